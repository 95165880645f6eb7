// A shot's animation: every ball at any moment. The shot is simulated again here, but only for drawing. Where each
// ball ends, and when, comes from the stored outcome.
import { CUE, type Layout } from '../../../../games/pool/balls.ts';
import { distance, type Point } from '../../../../games/pool/physics/arithmetic.ts';
import { isTravelling, type PathSegment } from '../../../../games/pool/physics/motion.ts';
import type { ShotEvent } from '../../../../games/pool/physics/simulate.ts';
import { POCKETS, type Pocket } from '../../../../games/pool/physics/table.ts';
import { ballAt, trace } from '../../../../games/pool/physics/trace.ts';
import { layoutAfter, type Outcome, type Shot, shotStart } from '../../../../games/pool/shot.ts';
import { compose, NO_ROTATION, type Rotation, rotationAbout, scaleRotation } from './sprites.ts';

export interface DrawnBall extends Point {
  readonly ball: number;
  readonly rotation: Rotation;
  /** From 0 on the cloth to 1 at the bottom of a pocket. */
  readonly sunk: number;
}

/** A shot to show, with the table as it was before. */
export interface Playback {
  readonly balls: Layout;
  readonly shot: Shot;
  readonly outcome: Outcome;
  /** Multiplies the duration. Less than 1 is faster than real time. */
  readonly factor: number;
}

export interface ShotAnimation {
  readonly cue: Point;
  readonly events: readonly ShotEvent[];
  at(time: number): DrawnBall[];
}

export const FALL_SECONDS = 0.28;
const STEP = 1 / 120;
/** In metres. A simulated ball drops on the pocket's circle, give or take a rounding error. */
const AT_POCKET = 1e-5;

export function atRest(layout: Layout): DrawnBall[] {
  return layout.flatMap((point, ball) => (point ? [{ ...point, ball, rotation: NO_ROTATION, sunk: 0 }] : []));
}

export function animationOf({ balls, shot, outcome }: Playback): ShotAnimation {
  const { starts, numbers } = shotStart(balls, shot);
  const { paths, events } = trace(starts);
  const stored = layoutAfter(balls, outcome);
  const tracks = paths.map((path, index) => {
    const ball = numbers[index] as number;
    const pot = outcome.pots.find((each) => each.ball === ball);
    return trackOf(ball, path, outcome.seconds, stored[ball] ?? null, pot && POCKETS[pot.pocket]);
  });
  return {
    cue: starts[CUE] as Point,
    events,
    at: (time) => tracks.map((track) => track(time)).filter(({ sunk }) => sunk < 1),
  };
}

function trackOf(
  ball: number,
  path: readonly PathSegment[],
  seconds: number,
  stored: Point | null,
  hole?: Pocket,
): (time: number) => DrawnBall {
  // A ball that the simulation leaves alone has the whole shot to reach its stored place.
  const stops = Math.min(seconds, path[path.findLastIndex(isTravelling) + 1]?.time || seconds);
  const end = ballAt(path, stops);
  const target = stored ?? (hole && distance(end, hole) > hole.radius + AT_POCKET ? hole : end);
  const samples = [{ rotation: NO_ROTATION, travelled: 0 }];
  for (let time = 0; time < stops; time += STEP) {
    const { rotation, travelled } = samples.at(-1) as (typeof samples)[number];
    const { vx, vy, wx, wy, wz } = ballAt(path, time + STEP / 2);
    samples.push({
      rotation: compose(rotation, rotationAbout(wx * STEP, wy * STEP, wz * STEP)),
      travelled: travelled + Math.hypot(vx, vy) * STEP,
    });
  }
  const last = samples.at(-1) as (typeof samples)[number];

  return (time) => {
    const simulated = ballAt(path, Math.min(time, stops));
    const { rotation, travelled } = samples[Math.round(time / STEP)] ?? last;
    const share = last.travelled === 0 ? time / stops : travelled / last.travelled;
    const done = time >= stops ? 1 : share;
    // Two corrections are applied gradually as the ball rolls, so that they are not noticed. The ball stops where the
    // stored outcome says, even if other physics or an editor wrote that, and with its number facing up.
    const x = simulated.x + done * (target.x - end.x);
    const y = simulated.y + done * (target.y - end.y);
    if (hole) {
      const sunk = Math.max(0, (time - stops) / FALL_SECONDS);
      const slide = 0.6 * Math.min(1, 2.5 * sunk);
      return { ball, x: x + slide * (hole.x - x), y: y + slide * (hole.y - y), rotation, sunk };
    }
    const upright = done === 1 || done === 0 ? NO_ROTATION : compose(scaleRotation(last.rotation, -done), rotation);
    return { ball, x, y, rotation: upright, sunk: 0 };
  };
}
