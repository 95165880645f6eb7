import './marks.css';
import type { ReactNode } from 'react';
import { unwrap } from '../../../../basics/result.ts';
import { play } from '../../../../games/aeroplane/apply.ts';
import { type Plane, seatOf, TAKEOFF } from '../../../../games/aeroplane/board.ts';
import { type Event, endOf, sentBackBy } from '../../../../games/aeroplane/events.ts';
import { squaresWalked } from '../../../../games/aeroplane/path.ts';
import { type State, squareOf } from '../../../../games/aeroplane/state.ts';
import { between, centreOf, type Point, padOf, pointsAttribute, SIZE, translate } from './geometry.ts';
import { Token } from './token.tsx';

/** The effect of an action, either played or previewed. */
export interface ActionResult {
  readonly before: State;
  readonly after: State;
  readonly events: readonly Event[];
}

export function resultOf(before: State, action: string): ActionResult {
  const { state: after, events } = unwrap(play(before, action));
  return { before, after, events };
}

/** A line that is drawn twice, so that the first can be the outline of the second. */
export function OutlinedPath({ d, ...group }: { d: string; className: string; transform?: string }): ReactNode {
  return (
    <g {...group}>
      <path d={d} />
      <path d={d} />
    </g>
  );
}

/** A curve that bends toward the middle of the board. */
export function arc(from: Point, to: Point, bow: number): string {
  const [x, y] = between(from, to, 0.5);
  const [nx, ny] = [(from[1] - to[1]) * bow, (to[0] - from[0]) * bow];
  const inward = Math.sign(nx * (SIZE / 2 - x) + ny * (SIZE / 2 - y)) || 1;
  return `M${pointsAttribute([from])}Q${pointsAttribute([[x + nx * inward, y + ny * inward], to])}`;
}

function strokeOf({ turn }: State, event: Event): string | null {
  switch (event.type) {
    case 'launch':
      return arc(padOf(event.plane), centreOf(turn, TAKEOFF), 0.25);
    case 'move':
      return `M${pointsAttribute([event.from, ...squaresWalked(event)].map((square) => centreOf(turn, square)))}`;
    case 'jump':
    case 'fly':
      return arc(centreOf(turn, event.from), centreOf(turn, event.to), event.type === 'jump' ? 0.4 : 0);
    default:
      return null;
  }
}

/** The line that a move takes. It is drawn under the planes. */
export function Trail({ before, events }: ActionResult): ReactNode {
  return events.map((event) => {
    const stroke = strokeOf(before, event);
    return stroke && <OutlinedPath key={event.type} className={`trail ${event.type}`} d={stroke} />;
  });
}

/** Marks where a move ends and the planes that it sends back. It is drawn over the planes. */
export function MoveMarks({ before, after, events }: ActionResult): ReactNode {
  const transformOf = (plane: Plane): string => translate(centreOf(seatOf(plane), squareOf(before, plane)));
  const sentBack = sentBackBy(events);
  const meets = events.some(({ type }) => type === 'battle' || type === 'stack' || type === 'crash');
  const end = translate(centreOf(before.turn, endOf(events)));
  return (
    <g className="consequences">
      {!meets && (
        <g className="ghost" transform={`${end} scale(.9)`}>
          <Token seat={before.turn} />
        </g>
      )}
      {[...new Set(sentBack.map(transformOf))].map((transform) => (
        <OutlinedPath key={transform} className="strike" transform={transform} d="M-.4-.4L.4 .4M.4-.4L-.4 .4" />
      ))}
      {meets && (
        <TargetRing transform={end} hostile={after.battle !== null || events.some(({ type }) => type === 'crash')} />
      )}
    </g>
  );
}

export function TargetRing({ transform, hostile }: { transform: string; hostile: boolean }): ReactNode {
  // A battle's ring is wide enough to surround both sides without hiding either.
  const radius = hostile ? 1.08 : 0.72;
  const ring = `M${-radius} 0a${radius} ${radius} 0 1 0 ${2 * radius} 0a${radius} ${radius} 0 1 0 ${-2 * radius} 0`;
  const outline = hostile ? `${ring}M-1-1l.24 .24M1 1l-.24-.24M1-1l-.24 .24M-1 1l.24-.24` : ring;
  return <OutlinedPath className="strike" transform={transform} d={outline} />;
}
