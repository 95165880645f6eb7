// One ball on the cloth. Until its motion changes, its path is a parabola in closed form (Leckie and Greenspan, 2006).
import { lengthOf, type Point } from './arithmetic.ts';
import { MASS, RADIUS, ROLLING_DRAG, SLIDING_DRAG, SPIN_DRAG } from './constants.ts';

/** Position, velocity, and angular velocity with z up. */
export interface Ball {
  x: number;
  y: number;
  vx: number;
  vy: number;
  wx: number;
  wy: number;
  wz: number;
}

/** A ball of which only the position must be given. */
export type BallStart = Point & Readonly<Partial<Ball>>;

export type Motion = 'sliding' | 'rolling' | 'spinning' | 'resting' | 'pocketed';

/** A ball as it is at `time`, and how it goes on from there if nothing is in its way. */
export interface Leg extends Ball {
  time: number;
  motion: Motion;
  ax: number;
  ay: number;
  /** When the motion changes. */
  until: number;
}

/** Slower than this, in m/s, is only what rounding left behind. */
const STILL = 1e-10;

export function firstLeg({ x, y, vx = 0, vy = 0, wx = 0, wy = 0, wz = 0 }: BallStart): Leg {
  const leg: Leg = { x, y, vx, vy, wx, wy, wz, time: 0, motion: 'resting', ax: 0, ay: 0, until: Infinity };
  setOff(leg);
  return leg;
}

/** Works out the motion that follows from a ball's velocity and spin. */
export function setOff(leg: Leg): void {
  const slipX = leg.vx - RADIUS * leg.wy;
  const slipY = leg.vy + RADIUS * leg.wx;
  const slip = lengthOf(slipX, slipY);
  if (slip > STILL) {
    const drag = SLIDING_DRAG / slip;
    begin(leg, 'sliding', -drag * slipX, -drag * slipY, (2 * slip) / (7 * SLIDING_DRAG));
    return;
  }
  const speed = lengthOf(leg.vx, leg.vy);
  if (speed > STILL) {
    const drag = ROLLING_DRAG / speed;
    begin(leg, 'rolling', -drag * leg.vx, -drag * leg.vy, speed / ROLLING_DRAG);
    return;
  }
  const { wz } = leg;
  halt(leg, 'resting');
  if (RADIUS * Math.abs(wz) <= STILL) return;
  leg.wz = wz;
  begin(leg, 'spinning', 0, 0, Math.abs(wz) / SPIN_DRAG);
}

export function halt(leg: Leg, motion: 'resting' | 'pocketed'): void {
  leg.vx = leg.vy = leg.wx = leg.wy = leg.wz = 0;
  begin(leg, motion, 0, 0, Infinity);
}

function begin(leg: Leg, motion: Motion, ax: number, ay: number, seconds: number): void {
  leg.motion = motion;
  leg.ax = ax;
  leg.ay = ay;
  leg.until = leg.time + seconds;
}

/** Moves a ball on to a time no later than `until`. */
export function advance(leg: Leg, time: number): void {
  const seconds = time - leg.time;
  const gainX = leg.ax * seconds;
  const gainY = leg.ay * seconds;
  leg.time = time;
  leg.x += (leg.vx + gainX / 2) * seconds;
  leg.y += (leg.vy + gainY / 2) * seconds;
  leg.vx += gainX;
  leg.vy += gainY;
  // The friction that slows a sliding ball spins it up. A rolling ball's spin keeps step with its speed.
  const turn = (leg.motion === 'sliding' ? -2.5 : 1) / RADIUS;
  leg.wx -= turn * gainY;
  leg.wy += turn * gainX;
  leg.wz = Math.sign(leg.wz) * Math.max(0, Math.abs(leg.wz) - SPIN_DRAG * seconds);
}

export function isTravelling({ motion }: Leg): boolean {
  return motion === 'sliding' || motion === 'rolling';
}

/** In joules. */
export function energyOf({ vx, vy, wx, wy, wz }: Ball): number {
  return (MASS / 2) * (vx * vx + vy * vy + 0.4 * RADIUS * RADIUS * (wx * wx + wy * wy + wz * wz));
}
