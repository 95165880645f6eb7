// Simulates a shot from event to event, after Leckie and Greenspan (2006). Each ball i has its own current time and a
// predicted next event at time Tᵢ, in seconds. Until every Tᵢ is infinite:
//
//   1. take the ball with the smallest Tᵢ, and advance it to that time (motion.ts)
//   2. resolve the event (collide.ts). At the corner q of a cushion, the normal is n = (q − p) / |q − p|
//   3. predict again (next-event.ts), only for the balls in the event
//
// When two balls meet with a third close by, all that push on each other are resolved together (cluster.ts).
// Hack: a simulation stops at MAX_EVENTS.
import { magnitude, type Point } from './arithmetic.ts';
import { collideCluster, reachOf } from './cluster.ts';
import {
  BALL_MATERIAL,
  closingSpeed,
  collideBalls,
  collideCushion,
  directionBetween,
  type Material,
} from './collide.ts';
import { DIAMETER } from './constants.ts';
import {
  advance,
  type BallStart,
  firstSegment,
  isTravelling,
  type Motion,
  type PathSegment,
  stopBall,
  updateMotion,
} from './motion.ts';
import { findNextEvent, type NextEvent } from './next-event.ts';

/** `x` and `y` are where `ball` is at `time`. Balls are numbered by list index. `speed` is the speed of impact. */
export type ShotEvent = { readonly time: number; readonly ball: number; readonly x: number; readonly y: number } & (
  | { readonly type: 'ball'; readonly other: number; readonly speed: number }
  | { readonly type: 'cushion'; readonly cushion: number; readonly speed: number }
  | { readonly type: 'pocket'; readonly pocket: number; readonly speed: number }
  | { readonly type: 'motion'; readonly motion: Motion }
);

export interface Simulation {
  /** In seconds, until the last ball has stopped moving and spinning. */
  readonly duration: number;
  /** A pocketed ball is where it dropped. */
  readonly balls: readonly (Point & { readonly pocketed: boolean })[];
  readonly events: readonly ShotEvent[];
}

export interface SimulateOptions {
  readonly material?: Material;
  /** Called for each ball at the start, and whenever its motion changes. The segment is reused: copy it to keep it. */
  onSegment?(ball: number, segment: Readonly<PathSegment>): void;
}

/** A simulation stops here, with the balls where they are. The most seen for a cue stroke is a twentieth of this. */
export const MAX_EVENTS = 50_000;

interface Prediction extends NextEvent {
  /** The number of events so far when this prediction was made, and when the ball's path last changed. */
  madeAt: number;
  changedAt: number;
}

/** The balls must lie on the table, clear of each other. */
export function simulate(
  balls: readonly BallStart[],
  { material = BALL_MATERIAL, onSegment }: SimulateOptions = {},
): Simulation {
  const segments = balls.map(firstSegment);
  const predictions = segments.map(
    (segment): Prediction => ({
      time: segment.until,
      kind: 'motion',
      other: 0,
      at: { x: 0, y: 0 },
      madeAt: 0,
      changedAt: 0,
    }),
  );
  const events: ShotEvent[] = [];

  const predict = (ball: number): void => {
    const prediction = predictions[ball] as Prediction;
    findNextEvent(segments, ball, prediction);
    prediction.madeAt = events.length;
  };
  const onPathChanged = (ball: number): void => {
    (predictions[ball] as Prediction).changedAt = events.length;
    onSegment?.(ball, segments[ball] as PathSegment);
    predict(ball);
  };

  segments.forEach((segment, ball) => {
    onSegment?.(ball, segment);
    if (isTravelling(segment)) predict(ball);
  });
  for (
    let ball = earliestBall(predictions);
    ball >= 0 && events.length < MAX_EVENTS;
    ball = earliestBall(predictions)
  ) {
    const prediction = predictions[ball] as Prediction;
    const { kind, other } = prediction;
    advance(segments[ball] as PathSegment, prediction.time);
    if (kind === 'ball' && (predictions[other] as Prediction).changedAt > prediction.madeAt) {
      // The prediction is stale: the other ball's path has changed since it was made.
      predict(ball);
      continue;
    }
    const together = kind === 'ball' ? resolveCluster(segments, ball, other, material) : null;
    if (together) {
      events.push(...together);
      for (const pushed of new Set(together.flatMap((event) => [event.ball, event.other]))) onPathChanged(pushed);
      continue;
    }
    events.push(resolve(segments, ball, prediction, material));
    if (kind === 'ball') onPathChanged(other);
    onPathChanged(ball);
  }

  const duration = events.at(-1)?.time ?? 0;
  for (const segment of segments) advance(segment, duration);
  return { duration, balls: segments.map(({ x, y, motion }) => ({ x, y, pocketed: motion === 'pocketed' })), events };
}

function earliestBall(predictions: readonly Prediction[]): number {
  let ball = -1;
  let time = Infinity;
  for (let index = 0; index < predictions.length; index++) {
    const prediction = predictions[index] as Prediction;
    if (prediction.time >= time) continue;
    time = prediction.time;
    ball = index;
  }
  return ball;
}

type BallEvent = Extract<ShotEvent, { type: 'ball' }>;

/** Either ball may have predicted the collision. The lower index is always first, so scripts can rely on the order. */
function ballEvent(segments: readonly PathSegment[], one: number, other: number, speed: number): BallEvent {
  const ball = Math.min(one, other);
  const { time, x, y } = segments[ball] as PathSegment;
  return { type: 'ball', time, ball, x, y, other: Math.max(one, other), speed };
}

function isWithin(segment: PathSegment, time: number, { x, y }: Point, distance: number): boolean {
  const since = time - segment.time;
  const dx = segment.x + (segment.vx + (segment.ax * since) / 2) * since - x;
  const dy = segment.y + (segment.vy + (segment.ay * since) / 2) * since - y;
  return dx * dx + dy * dy < distance * distance;
}

/** Null, with nothing changed, if the two balls push on no other. */
function resolveCluster(segments: PathSegment[], ball: number, other: number, material: Material): BallEvent[] | null {
  const { time } = segments[ball] as PathSegment;
  const copyAt = (index: number): PathSegment => {
    const copy = { ...(segments[index] as PathSegment) };
    advance(copy, time);
    return copy;
  };
  const [one, struck] = [copyAt(ball), copyAt(other)];
  const closing = closingSpeed(one, struck, directionBetween(one, struck));
  const reach = reachOf(closing);
  const isOther = (segment: PathSegment, index: number): boolean =>
    index !== ball && index !== other && segment.motion !== 'pocketed';
  const isNear = (segment: PathSegment): boolean =>
    isWithin(segment, time, one, DIAMETER + reach) || isWithin(segment, time, struck, DIAMETER + reach);
  if (reach === 0 || !segments.some((segment, index) => isOther(segment, index) && isNear(segment))) return null;

  const indices = [ball, other, ...segments.flatMap((segment, index) => (isOther(segment, index) ? [index] : []))];
  const copies = indices.map(copyAt);
  const touches = collideCluster(copies, closing, material);
  if (touches.length < 2) return null;
  for (const pushed of new Set(touches.flatMap((touch) => [touch.one, touch.other]))) {
    updateMotion(copies[pushed] as PathSegment);
    segments[indices[pushed] as number] = copies[pushed] as PathSegment;
  }
  return touches.map((touch) =>
    ballEvent(segments, indices[touch.one] as number, indices[touch.other] as number, touch.speed),
  );
}

function resolve(
  segments: readonly PathSegment[],
  ball: number,
  { kind, other, at }: NextEvent,
  material: Material,
): ShotEvent {
  const segment = segments[ball] as PathSegment;
  const { time, x, y } = segment;
  switch (kind) {
    case 'motion':
      updateMotion(segment);
      return { type: 'motion', time, ball, x, y, motion: segment.motion };
    case 'pocket': {
      const speed = magnitude(segment.vx, segment.vy);
      stopBall(segment, 'pocketed');
      return { type: 'pocket', time, ball, x, y, pocket: other, speed };
    }
    case 'ball': {
      const struck = segments[other] as PathSegment;
      advance(struck, time);
      const speed = collideBalls(segment, struck, material);
      updateMotion(segment);
      updateMotion(struck);
      return ballEvent(segments, ball, other, speed);
    }
    default: {
      const apart = magnitude(at.x - x, at.y - y);
      const speed =
        kind === 'wall'
          ? collideCushion(segment, at.x, at.y)
          : collideCushion(segment, (at.x - x) / apart, (at.y - y) / apart);
      updateMotion(segment);
      return { type: 'cushion', time, ball, x, y, cushion: other, speed };
    }
  }
}
