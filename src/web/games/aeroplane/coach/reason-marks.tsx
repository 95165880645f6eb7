import './reason-marks.css';
import { type ReactNode, useMemo } from 'react';
import { HANGAR, planesOf } from '../../../../games/aeroplane/board.ts';
import { type Line, rollsInAll } from '../../../../games/aeroplane/coach/next-roll.ts';
import { type Fact, reasonFor } from '../../../../games/aeroplane/coach/reasons.ts';
import { endOf } from '../../../../games/aeroplane/events.ts';
import { type State, squareOf } from '../../../../games/aeroplane/state.ts';
import type { Comparison } from '../../../stage/game-view.ts';
import { Lettering } from '../../../ui/flaps.tsx';
import { between, centreOf, distance, type Point, padOf, SIZE, translate } from '../board/geometry.ts';
import { type ActionResult, arc, MoveMarks, OutlinedPath, resultOf, Trail } from '../board/trail.tsx';

interface ReasonMarksProps {
  readonly state: State;
  readonly comparison: Comparison;
  /** Lines go under the planes, and labels over them. */
  readonly layer: 'under' | 'over';
}

/** What is drawn for one of the two moves. */
interface Marks {
  readonly side: Comparison['about'];
  readonly result: ActionResult;
  /** The place that its fact is about, the fact's figure, and the next rolls that were counted. */
  readonly place: Point;
  readonly figure: string;
  readonly lines: readonly Line[];
}

const ICONS = { better: 'M-.22 0l.16 .18l.3-.38', worse: 'M-.18-.18l.36 .36M.18-.18l-.36 .36' };
const LABEL = { height: 0.95, letterWidth: 0.33, away: 1.45 };

function figureOf(fact: Fact | undefined, state: State): string {
  if (!fact) return '';
  const { kind, count } = fact;
  switch (kind) {
    case 'finish':
      return '';
    case 'launch':
      return count.launches ? `${count.rolls}/${rollsInAll(state.rules)}` : '';
    case 'stack':
    case 'land':
      return count > 0 ? `×${count}` : '';
    case 'wall':
      return count.length > 0 ? `×${count.length}` : '';
    case 'capture':
    case 'crash':
      return count.planes > 0 ? `−${count.squares}` : '';
    case 'battle':
      return count ? `${count.ours}:${count.theirs}` : '';
    case 'distance':
    case 'lastPlane':
      return count < 0 ? `−${-count}` : `+${count}`;
    default:
      return `${count.rolls}/${rollsInAll(state.rules)}`;
  }
}

function placeOf(fact: Fact | undefined, { before, events }: ActionResult): Point {
  if (fact?.kind !== 'risk') return centreOf(before.turn, endOf(events));
  const { plane, square } = fact.count;
  return square === HANGAR ? padOf(plane) : centreOf(before.turn, square);
}

function marksOf(state: State, comparison: Comparison): Marks[] {
  const reason = reasonFor(state, comparison.worse, comparison.better);
  const sides = comparison.showsBoth ? (['worse', 'better'] as const) : [comparison.about];
  return sides.map((side) => {
    const [result, fact] = [resultOf(state, comparison[side]), reason?.[side]];
    const count = fact?.count;
    const lines = count && typeof count === 'object' && 'lines' in count ? count.lines : [];
    return { side, result, place: placeOf(fact, result), figure: figureOf(fact, state), lines };
  });
}

const widthOf = (figure: string): number => LABEL.height + figure.length * LABEL.letterWidth + (figure ? 0.15 : 0);

/** Puts each label beside its place, in the direction that is furthest from the planes and from the other marks. */
function placeLabels(state: State, marks: readonly Marks[]): Point[] {
  const planes = state.seats.flatMap((seat) => planesOf(seat).map((plane) => centreOf(seat, squareOf(state, plane))));
  const ends = marks.map(({ result }) => centreOf(state.turn, endOf(result.events)));
  const taken = [...planes, ...ends];
  return marks.map(({ place: [x, y], figure }) => {
    const half = widthOf(figure) / 2;
    const within = (value: number, margin: number): number => Math.max(margin, Math.min(SIZE - margin, value));
    const candidates = Array.from({ length: 8 }, (_, eighth): Point => {
      const angle = (eighth * Math.PI) / 4;
      const across = Math.cos(angle) * (LABEL.away + half - LABEL.height / 2);
      return [within(x + across, half), within(y + Math.sin(angle) * LABEL.away, LABEL.height / 2)];
    });
    const coveredBy = ([left, top]: Point): Point[] => [-0.7, 0, 0.7].map((share) => [left + share * half, top]);
    const roomAt = (point: Point): number =>
      Math.min(...coveredBy(point).flatMap((covered) => taken.map((other) => distance(covered, other))));
    const best = candidates.reduce((one, other) => (roomAt(other) > roomAt(one) ? other : one));
    taken.push(...coveredBy(best));
    return best;
  });
}

/** A move that a next roll could make. */
function NextMove({ line: { seat, from, to }, target }: { line: Line; target?: Point }): ReactNode {
  const [start, end] = [centreOf(seat, from), target ?? centreOf(seat, to)];
  const stroke = arc(start, between(start, end, Math.max(0.5, 1 - 0.45 / distance(start, end))), 0.22);
  return <OutlinedPath className="next-move" d={stroke} />;
}

function Label({ marks: { side, place, figure }, at }: { marks: Marks; at: Point }): ReactNode {
  const width = widthOf(figure);
  const leader = between(place, at, 0.5 / Math.max(0.5, distance(place, at)));
  return (
    <g className="reason-label">
      <path className="reason-leader" d={`M${leader}L${at}`} />
      <g transform={translate(at)}>
        <rect x={-width / 2} y={-LABEL.height / 2} width={width} height={LABEL.height} rx={LABEL.height / 2} />
        <path d={ICONS[side]} transform={translate([(LABEL.height - width) / 2, 0])} />
        <g transform={translate([0.32, 0])}>
          <Lettering size={0.74}>{figure}</Lettering>
        </g>
      </g>
    </g>
  );
}

/** Draws one or both moves of a comparison, each with the fact that tells them apart. */
export default function ReasonMarks({ state, comparison, layer }: ReasonMarksProps): ReactNode {
  const { worse, better, about, showsBoth } = comparison;
  const marks = useMemo(
    () => marksOf(state, { worse, better, about, showsBoth }),
    [state, worse, better, about, showsBoth],
  );
  const labels = layer === 'over' ? placeLabels(state, marks) : [];
  return marks.map((each, index) => (
    <g key={each.side} className="reason" data-side={each.side}>
      {layer === 'under' ? (
        <>
          {each.lines.map((line) => (
            <NextMove
              key={`${line.from} ${line.to}`}
              line={line}
              target={line.seat === state.turn ? undefined : each.place}
            />
          ))}
          <Trail {...each.result} />
        </>
      ) : (
        <>
          <MoveMarks {...each.result} />
          <Label marks={each} at={labels[index] as Point} />
        </>
      )}
    </g>
  ));
}
