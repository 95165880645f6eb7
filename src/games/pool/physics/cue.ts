import { heading, type Point } from './arithmetic.ts';
import { RADIUS } from './constants.ts';
import type { Ball } from './motion.ts';

/** One stroke of a level cue. */
export interface Stroke {
  /** In degrees, anticlockwise from the x axis. */
  readonly aim: number;
  /** Of the cue ball as it leaves the tip, in m/s. */
  readonly speed: number;
  /** Where the tip strikes, in radii from the centre: to the player's right, and upwards. */
  readonly side: number;
  readonly top: number;
}

/** The cue ball as it leaves the tip. It goes where it is aimed: side does not make it squirt. */
export function strike({ x, y }: Point, { aim, speed, side, top }: Stroke): Ball {
  const way = heading(aim);
  const spin = (2.5 * speed) / RADIUS;
  return {
    x,
    y,
    vx: speed * way.x,
    vy: speed * way.y,
    wx: -spin * top * way.y,
    wy: spin * top * way.x,
    wz: spin * side,
  };
}
