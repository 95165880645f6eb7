import './tray.css';
import { t } from 'i18next';
import { Lightbulb, PlaneTakeoff, Wind } from 'lucide-react';
import { type KeyboardEvent, type ReactNode, useEffect } from 'react';
import { numberOf, seatOf } from '../../../../games/aeroplane/board.ts';
import type { StepCount } from '../../../../games/aeroplane/dice.ts';
import { sentBackBy } from '../../../../games/aeroplane/events.ts';
import { useWideLayout } from '../../../stage/table-layout.tsx';
import { ARROWS } from '../../../ui/arrows.ts';
import { Button, IconButton } from '../../../ui/button.tsx';
import { lastInput, offerFocus, useOfferedFocus } from '../../../ui/focus.ts';
import { TokenIcon } from '../board/token.tsx';
import { briefForecast, forecast, optionName, pieceName } from '../words.ts';
import { type Chooser, hoverHandlers } from './chooser.ts';
import { Die } from './dice.tsx';
import { arithmeticOf, bestHighlightOf, type Cell, highlightOf, type Option } from './options.ts';

interface TrayProps {
  readonly chooser: Chooser;
  readonly names: readonly string[];
}

/** More counts than this take two rows. A tailwind can offer fourteen. */
const COUNTS_IN_A_ROW = 7;

/** Every move of the roll. A phone shows the pieces and then the picked one's counts, and a large screen shows all. */
export function Tray({
  chooser,
  names,
  propBar,
  onHint,
}: TrayProps & { propBar: ReactNode; onHint?(): void }): ReactNode {
  const { cells, current, selected, picked } = chooser;
  const wide = useWideLayout();
  const tray = useOfferedFocus<HTMLFieldSetElement>(wide ? '.cell, .option' : '.piece, .cell, .option');
  const moves = cells.filter(({ stepCount }) => stepCount);
  const rows = [...new Set(moves.map(({ leader }) => leader))].map((leader) =>
    moves.filter((cell) => cell.leader === leader),
  );
  const isCrowded = rows.some((row) => row.length > COUNTS_IN_A_ROW);
  const hasCounts = rows.some((row) => row.length > 1);
  const showsAll = wide && !isCrowded;
  const launch = selected && !selected.stepCount ? selected : cells.find(({ stepCount }) => !stepCount);
  const pickedRow = moves.filter(({ leader }) => leader === picked);

  const asksForCount = hasCounts && (showsAll || pickedRow.length > 0);
  const asksForPlane = !hasCounts && rows.length > 0;
  const prompt = (asksForCount || asksForPlane) && (
    <p>{t(asksForCount ? 'aeroplane.tray.pickCount' : 'aeroplane.tray.pickPlane')}</p>
  );

  useEffect(() => {
    // The selected cell has several options, so keyboard focus moves to them.
    if (selected && selected.options.length > 1) offerFocus(tray.current?.querySelector<HTMLElement>('.option'));
  }, [selected, tray]);

  const deselect = (): void => {
    if (selected) chooser.pick(selected.leader);
    offerFocus(tray.current?.querySelector<HTMLElement>('.cell.current'));
  };
  const cellButton = (cell: Cell): ReactNode => (
    <CellButton key={cell.key} cell={cell} chooser={chooser} names={names} />
  );
  const pieceButton = (row: readonly Cell[]): ReactNode => (
    <PieceButton key={row[0]?.leader} row={row} chooser={chooser} />
  );
  const hintButton = onHint && (
    <IconButton icon={Lightbulb} label={t('coach.hint')} className="ask-coach" onClick={onHint} />
  );

  return (
    <fieldset
      ref={tray}
      className={`tray ${showsAll ? 'tray-all' : ''} ${isCrowded ? 'tray-crowded' : ''}`}
      aria-label={t('aeroplane.tray.title')}
      onKeyDown={(event) => (event.key === 'Escape' ? deselect() : moveFocus(event))}
    >
      {showsAll &&
        rows.map((row) => (
          <div key={row[0]?.leader} className="tray-row tray-counts">
            {pieceButton(row)}
            {row.map(cellButton)}
          </div>
        ))}
      <div className="tray-row tray-pieces">
        {!showsAll && rows.map(pieceButton)}
        {launch && cellButton(launch)}
        {propBar}
        {hintButton}
      </div>
      {!showsAll && hasCounts && (
        <div className="tray-row tray-counts">
          {pickedRow.length > 0 ? pickedRow.map(cellButton) : !current && <p>{t('aeroplane.tray.pickPlane')}</p>}
        </div>
      )}
      <div className="tray-row tray-options" data-options={current?.options.length}>
        {current?.options.map((option) => (
          <OptionButton key={option.line} cell={current} option={option} chooser={chooser} names={names} />
        )) ?? prompt}
      </div>
    </fieldset>
  );
}

/** Says the most notable thing that the piece can do, so that nobody has to try each piece in turn. */
function PieceButton({ row, chooser }: { row: readonly Cell[]; chooser: Chooser }): ReactNode {
  const { leader, planes } = row[0] as Cell;
  const highlight = bestHighlightOf(row);
  return (
    <button
      type="button"
      className="piece"
      data-highlight={highlight}
      aria-label={pieceName(planes)}
      aria-pressed={chooser.picked === leader}
      onClick={() => chooser.pick(leader)}
    >
      <TokenIcon seat={seatOf(leader)} number={numberOf(leader)} height={planes.length} />
      {highlight && <small aria-hidden="true">{t(`aeroplane.highlight.${highlight}`)}</small>}
    </button>
  );
}

function sumOf({ count, arithmetic, tailwind }: StepCount): ReactNode {
  if (tailwind)
    return (
      <>
        <Wind />
        {tailwind}
      </>
    );
  return arithmetic?.join(' ') ?? <Die face={count} />;
}

/** Focus previews a move only when it comes from the keyboard, and not from the tap that selects it. */
function previewOnFocus(chooser: Chooser, cell: Cell, option?: Option): () => void {
  return () => void (lastInput() === 'keyboard' && chooser.point(cell, option));
}

function CellButton({ cell, chooser, names }: TrayProps & { cell: Cell }): ReactNode {
  const highlight = highlightOf(cell);
  const what = cell.stepCount
    ? `${pieceName(cell.planes)}, ${arithmeticOf(cell.stepCount)}`
    : t('aeroplane.tray.launch', { number: numberOf(cell.leader) });
  const forecasts = cell.options.map((option) => forecast(option, names)).join(t('aeroplane.tray.or'));
  return (
    <button
      type="button"
      className={chooser.current === cell ? 'cell current' : 'cell'}
      data-highlight={highlight}
      data-strikes={cell.options.some(({ events }) => sentBackBy(events).length > 0)}
      data-move={cell.key}
      aria-label={`${what}: ${forecasts}`}
      onClick={() => chooser.activate(cell)}
      onFocus={previewOnFocus(chooser, cell)}
      {...hoverHandlers(chooser, cell)}
    >
      {cell.stepCount ? (
        <>
          <span className="cell-sum">{sumOf(cell.stepCount)}</span>
          <b>{cell.stepCount.count}</b>
          <small>{highlight && t(`aeroplane.highlight.${highlight}`)}</small>
        </>
      ) : (
        <span className="launch">
          <PlaneTakeoff />
          {t('aeroplane.option.launch')}
        </span>
      )}
    </button>
  );
}

function OptionButton({ cell, option, chooser, names }: TrayProps & { cell: Cell; option: Option }): ReactNode {
  return (
    <Button
      className="primary option"
      data-option={option.line}
      onClick={() => chooser.play(option)}
      onFocus={previewOnFocus(chooser, cell, option)}
      {...hoverHandlers(chooser, cell, option)}
    >
      <b>{optionName(option, cell.options)}</b>
      <small>{cell.options.length > 1 ? briefForecast(option) : forecast(option, names)}</small>
    </Button>
  );
}

function moveFocus(event: KeyboardEvent<HTMLElement>): void {
  const step = ARROWS[event.key];
  if (!step) return;
  event.preventDefault();
  const grid = [...event.currentTarget.querySelectorAll('.tray-row')]
    .map((row) => [...row.querySelectorAll<HTMLElement>('.tray-pieces > .piece, .cell, .option')])
    .filter((row) => row.length > 0);
  const from = Math.max(
    0,
    grid.findIndex((row) => row[0]?.parentElement?.contains(event.target as Node)),
  );
  const column = grid[from]?.indexOf(event.target as HTMLElement) ?? 0;
  const row = grid[from + step.y] ?? [];
  row[Math.max(0, Math.min(row.length - 1, column + step.x))]?.focus();
}
