// A shot, and its outcome: the facts from the simulation that the rules need.
import { CUE, type Layout, rounded } from './balls.ts';
import { distance, type Point } from './physics/arithmetic.ts';
import { RADIUS } from './physics/constants.ts';
import { type Stroke, strike } from './physics/cue.ts';
import { distanceToWall } from './physics/layout.ts';
import type { BallStart } from './physics/motion.ts';
import { type ShotEvent, simulate } from './physics/simulate.ts';
import { FACES, HEAD_STRING } from './physics/table.ts';

export interface Pot {
  readonly ball: number;
  readonly pocket: number;
}

export interface Shot extends Stroke {
  /** Where the cue ball is put, when it is in hand. */
  readonly from?: Point;
  /** What the player declares beforehand. */
  readonly call?: Pot | 'safety' | 'push-out';
}

/** Stored with its shot, so that a game replays as it was played even if the physics improves. */
export interface Outcome {
  /** The first ball that the cue ball touched. */
  readonly first: number | null;
  /** Whether the cue ball was beyond the head string before that. */
  readonly crossed: boolean;
  /** The balls that reached a cushion after the first touch. */
  readonly cushioned: readonly number[];
  /** In the order in which they dropped. */
  readonly pots: readonly Pot[];
  /** The time until the last ball stopped travelling. A ball may spin in place for much longer. */
  readonly seconds: number;
  /** Where the balls that moved came to rest. */
  readonly moved: readonly (Point & { readonly ball: number })[];
}

export interface ShotStart {
  readonly starts: readonly BallStart[];
  /** The number of each ball in `starts`. The cue ball is first. */
  readonly numbers: readonly number[];
}

export function shotStart(layout: Layout, shot: Shot): ShotStart {
  const starts: BallStart[] = [strike(shot.from ?? (layout[CUE] as Point), shot)];
  const numbers = [CUE];
  layout.forEach((point, ball) => {
    if (!point || ball === CUE) return;
    starts.push(point);
    numbers.push(ball);
  });
  return { starts, numbers };
}

export function outcomeOf(layout: Layout, shot: Shot): Outcome {
  const { starts, numbers } = shotStart(layout, shot);
  const { events, balls } = simulate(starts);
  const numberOf = (index: number): number => numbers[index] as number;

  const touch = events.findIndex((event) => event.type === 'ball');
  const touched = events[touch];
  const before = touch < 0 ? events : events.slice(0, touch + 1);
  const cushioned = new Set<number>();
  const pots: Pot[] = [];
  const movedBalls = new Set([CUE]);
  events.forEach((event, index) => {
    if (event.type === 'ball') movedBalls.add(event.ball).add(event.other);
    if (event.type === 'pocket') pots.push({ ball: numberOf(event.ball), pocket: event.pocket });
    if (event.type === 'cushion' && touched && index > touch && !wasFrozen(starts[event.ball] as Point, event))
      cushioned.add(numberOf(event.ball));
  });

  return {
    first: touched?.type === 'ball' ? numberOf(touched.other) : null,
    crossed: before.some(({ x }) => x > HEAD_STRING),
    cushioned: [...cushioned].sort((one, other) => one - other),
    pots,
    seconds: Math.ceil(100 * travelTime(events)) / 100,
    moved: balls.flatMap((end, index) =>
      movedBalls.has(index) && !end.pocketed ? [{ ball: numberOf(index), ...rounded(end) }] : [],
    ),
  };
}

/** Whether the ball was already touching this cushion. Pressing it into the cushion does not count as reaching one. */
function wasFrozen(start: Point, event: ShotEvent & { type: 'cushion' }): boolean {
  const walls = FACES[event.cushion] ?? [];
  return distance(start, event) < 0.001 && walls.some((wall) => distanceToWall(start, wall) < RADIUS + 1e-5);
}

/** When the last ball stops travelling. The end of a spin in place does not count. */
function travelTime(events: readonly ShotEvent[]): number {
  const spinning = new Set<number>();
  let time = 0;
  for (const event of events) {
    if (event.type === 'ball') spinning.delete(event.other);
    const wasSpinning = spinning.delete(event.ball);
    if (event.type !== 'motion' || !wasSpinning) time = event.time;
    if (event.type === 'motion' && event.motion === 'spinning') spinning.add(event.ball);
  }
  return time;
}

export function layoutAfter(layout: Layout, { moved, pots }: Outcome): Layout {
  const balls = [...layout];
  for (const { ball, x, y } of moved) balls[ball] = { x, y };
  for (const { ball } of pots) balls[ball] = null;
  return balls;
}
