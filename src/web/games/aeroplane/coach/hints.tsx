import '../../../locales/later/coaching.ts';
import './coach.css';
import { t } from 'i18next';
import { ArrowLeft } from 'lucide-react';
import { type KeyboardEvent, type ReactNode, useEffect, useEffectEvent, useMemo } from 'react';
import { percent } from '../../../../basics/text.ts';
import { numberOf, seatOf } from '../../../../games/aeroplane/board.ts';
import { reasonFor } from '../../../../games/aeroplane/coach/reasons.ts';
import type { State } from '../../../../games/aeroplane/state.ts';
import type { Advice } from '../../../../games/game.ts';
import { goodActions } from '../../../../games/review.ts';
import { language, sentences } from '../../../locales/language.ts';
import type { Comparison } from '../../../stage/game-view.ts';
import { IconButton } from '../../../ui/button.tsx';
import { lastInput, useOfferedFocus } from '../../../ui/focus.ts';
import { TokenIcon } from '../board/token.tsx';
import { type Chooser, hoverHandlers } from '../play/chooser.ts';
import { arithmeticOf } from '../play/options.ts';
import { optionName, pieceName } from '../words.ts';
import { coachView } from './coach-view.ts';

interface HintsProps {
  readonly chooser: Chooser;
  readonly advice: readonly Advice[];
  /** What the figures are: the chance of winning, of the next place once somebody has won, or the team's. */
  readonly chanceOf: 'chance' | 'placeChance' | 'teamChance';
  onClose(): void;
}

/** A good move is compared with the first weaker one against which it has a reason, and any other move with the best. */
function comparisonFor(state: State, action: string, advice: readonly Advice[]): Comparison | undefined {
  const good = goodActions(advice);
  if (!good.includes(action)) return { worse: action, better: good[0] as string, about: 'worse' };
  const weaker = advice.slice(good.length);
  const chosen = weaker.find((other) => reasonFor(state, other.action, action)) ?? weaker[0];
  return chosen && { worse: chosen.action, better: action, about: 'better' };
}

function explainHint(state: State, action: string, advice: readonly Advice[], comparison?: Comparison): string {
  if (!comparison) return t('hints.allEqual');
  const isAsGood = comparison.about === 'better' && action !== advice[0]?.action;
  return sentences([isAsGood ? t('hints.asGood') : '', coachView.explain(state, comparison)]);
}

function moveFocus(event: KeyboardEvent<HTMLElement>): void {
  const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
  if (!step) return;
  event.preventDefault();
  const rows = [...event.currentTarget.querySelectorAll<HTMLElement>('.hint')];
  rows[rows.indexOf(event.target as HTMLElement) + step]?.focus();
}

/** The same moves as the tray, listed from best to worst. */
export default function Hints({ chooser, advice, chanceOf, onClose }: HintsProps): ReactNode {
  const container = useOfferedFocus<HTMLDivElement>('.hint');
  const { cells } = chooser;
  const currentLanguage = language.get();
  // biome-ignore lint/correctness/useExhaustiveDependencies: the reasons are words, so they depend on the language
  const rows = useMemo(
    () =>
      advice.flatMap(({ action, chance }) =>
        cells.flatMap((cell) =>
          cell.options
            .filter(({ line }) => line === action)
            .map((option) => {
              const comparison = comparisonFor(option.before, action, advice);
              const why = explainHint(option.before, action, advice, comparison);
              return { cell, option, chance, comparison, why };
            }),
        ),
      ),
    [advice, cells, currentLanguage],
  );
  const awaitsSecondTap = chooser.pointedOption && lastInput() === 'touch';
  // The board must not keep a hint's marks once the list has gone.
  const stopPointing = useEffectEvent(() => chooser.point(null));
  useEffect(() => () => stopPointing(), []);

  return (
    <div ref={container} className="hints">
      <div className="row">
        <IconButton icon={ArrowLeft} label={t('hints.back')} onClick={onClose} />
        <h3 className="grow">{t('hints.best', { number: rows.length })}</h3>
        <span className="muted small">{t(awaitsSecondTap ? 'hints.tapAgain' : `hints.${chanceOf}`)}</span>
      </div>
      <ol onKeyDown={(event) => (event.key === 'Escape' ? onClose() : moveFocus(event))}>
        {rows.map(({ cell, option, chance, comparison, why }) => {
          const point: Chooser['point'] = (at) =>
            chooser.point(at, at ? option : undefined, at ? comparison : undefined);
          const previewed = chooser.pointedOption === option;
          const { stepCount } = cell;
          const countText =
            stepCount &&
            (stepCount.arithmetic
              ? arithmeticOf(stepCount)
              : t(option.before.dice.length === 1 ? 'hints.steps' : 'hints.oneDie', { steps: stepCount.count }));
          const needsName = cell.options.length > 1 || !stepCount;
          const title = [countText, needsName && optionName(option, cell.options)].filter(Boolean).join(' · ');
          return (
            <li key={option.line}>
              <button
                type="button"
                className={previewed ? 'hint current' : 'hint'}
                onClick={() => (previewed || lastInput() !== 'touch' ? chooser.play(option) : point(cell))}
                onFocus={() => lastInput() === 'keyboard' && point(cell)}
                {...hoverHandlers({ ...chooser, point }, cell, option)}
              >
                <TokenIcon seat={seatOf(cell.leader)} number={numberOf(cell.leader)} height={cell.planes.length} />
                <span className="grow">
                  <span className="unseen">{pieceName(cell.planes)}, </span>
                  <b className="signage">{title}</b>
                  <small>{why}</small>
                </span>
                <b className="signage">{percent(chance)}</b>
              </button>
            </li>
          );
        })}
      </ol>
    </div>
  );
}
