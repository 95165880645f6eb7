// A shot, from event to event. Each ball keeps its own clock and a forecast of the first thing in its way, so an event
// costs only a new look ahead for the one or two balls in it.
import { lengthOf, type Point } from './arithmetic.ts';
import { collideBalls, collideCushion, type Material, RESIN } from './collide.ts';
import { type Forecast, forecast } from './find.ts';
import { advance, type BallStart, firstLeg, halt, isTravelling, type Leg, type Motion, setOff } from './motion.ts';

/** `x` and `y` are where `ball` is at `time`. Balls go by their place in the list, and `speed` is that of the impact. */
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

export interface Conditions {
  readonly material?: Material;
  /** Hears of every ball at the start, and of each whose motion changes. The leg is only lent: copy it to keep it. */
  onLeg?(ball: number, leg: Readonly<Leg>): void;
}

/** A simulation gives up here, with the balls where they are. Strokes of a cue have been seen to need a twentieth of it. */
export const MAX_EVENTS = 50_000;

interface Plan extends Forecast {
  /** How many events there had been when this was forecast, and when the ball last changed its course. */
  made: number;
  changed: number;
}

/** The balls must lie on the table, clear of each other. */
export function simulate(balls: readonly BallStart[], { material = RESIN, onLeg }: Conditions = {}): Simulation {
  const legs = balls.map(firstLeg);
  const plans = legs.map(
    (leg): Plan => ({ time: leg.until, kind: 'motion', other: 0, at: { x: 0, y: 0 }, made: 0, changed: 0 }),
  );
  const events: ShotEvent[] = [];

  const lookAhead = (ball: number): void => {
    const plan = plans[ball] as Plan;
    forecast(legs, ball, plan);
    plan.made = events.length;
  };
  const changeCourse = (ball: number): void => {
    (plans[ball] as Plan).changed = events.length;
    onLeg?.(ball, legs[ball] as Leg);
    lookAhead(ball);
  };

  legs.forEach((leg, ball) => {
    onLeg?.(ball, leg);
    if (isTravelling(leg)) lookAhead(ball);
  });
  for (let ball = soonest(plans); ball >= 0 && events.length < MAX_EVENTS; ball = soonest(plans)) {
    const plan = plans[ball] as Plan;
    const { kind, other } = plan;
    advance(legs[ball] as Leg, plan.time);
    if (kind === 'ball' && (plans[other] as Plan).changed > plan.made) {
      // The other ball has been turned aside since.
      lookAhead(ball);
      continue;
    }
    events.push(resolve(legs, ball, plan, material));
    if (kind === 'ball') changeCourse(other);
    changeCourse(ball);
  }

  const duration = events.at(-1)?.time ?? 0;
  for (const leg of legs) advance(leg, duration);
  return { duration, balls: legs.map(({ x, y, motion }) => ({ x, y, pocketed: motion === 'pocketed' })), events };
}

function soonest(plans: readonly Plan[]): number {
  let ball = -1;
  let time = Infinity;
  for (let index = 0; index < plans.length; index++) {
    const plan = plans[index] as Plan;
    if (plan.time >= time) continue;
    time = plan.time;
    ball = index;
  }
  return ball;
}

function resolve(legs: readonly Leg[], ball: number, { kind, other, at }: Forecast, material: Material): ShotEvent {
  const leg = legs[ball] as Leg;
  const { time, x, y } = leg;
  switch (kind) {
    case 'motion':
      setOff(leg);
      return { type: 'motion', time, ball, x, y, motion: leg.motion };
    case 'pocket': {
      const speed = lengthOf(leg.vx, leg.vy);
      halt(leg, 'pocketed');
      return { type: 'pocket', time, ball, x, y, pocket: other, speed };
    }
    case 'ball': {
      const struck = legs[other] as Leg;
      advance(struck, time);
      const speed = collideBalls(leg, struck, material);
      setOff(leg);
      setOff(struck);
      // Either ball may have seen it coming. The lower is always named first, so that scripts can rely on the order.
      return ball < other
        ? { type: 'ball', time, ball, x, y, other, speed }
        : { type: 'ball', time, ball: other, x: struck.x, y: struck.y, other: ball, speed };
    }
    default: {
      const apart = lengthOf(at.x - x, at.y - y);
      const speed =
        kind === 'wall' ? collideCushion(leg, at.x, at.y) : collideCushion(leg, (at.x - x) / apart, (at.y - y) / apart);
      setOff(leg);
      return { type: 'cushion', time, ball, x, y, cushion: other, speed };
    }
  }
}
