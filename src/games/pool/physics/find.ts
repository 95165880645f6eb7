// Finding what happens next to a ball. Nothing here changes a ball.
import type { Point } from './arithmetic.ts';
import { DIAMETER, RADIUS } from './constants.ts';
import { timeToClose, timeToReach } from './contact.ts';
import { isTravelling, type Leg } from './motion.ts';
import { CUSHIONS, type Cushion, FACES, POCKETS, type Pocket, REACH, type Wall } from './table.ts';

/**
 * Things meet only once they are this deep in each other, so that a ball can run along a cushion, or past a ball, that
 * it just touches. A wall gives twice as much as its ends, so that no ball slips in between the two.
 */
const GIVE = 1e-9;
/** A ball deeper than this behind a wall's line is somewhere else on the table, not in the wall. */
const BEHIND = 1e-4;

/** The first thing in a ball's way. It is written over for each search, because a shot makes thousands. */
export interface Forecast {
  time: number;
  /** `other` is the ball, the pocket or the cushion. */
  kind: 'motion' | 'ball' | 'pocket' | 'wall' | 'point';
  other: number;
  /** The wall's normal, or the point where a cushion and its jaw meet. */
  at: Point;
}

/** Looks ahead from the time of `legs[index]`, which must be the present. */
export function forecast(legs: readonly Leg[], index: number, next: Forecast): void {
  const leg = legs[index] as Leg;
  next.time = leg.until;
  next.kind = 'motion';
  if (leg.motion === 'pocketed') return;
  for (let other = 0; other < legs.length; other++) {
    if (other !== index) note(next, leg.time + timeToBall(leg, legs[other] as Leg, next.time), 'ball', other);
  }
  if (isTravelling(leg)) forecastEdges(leg, next);
}

function note(next: Forecast, time: number, kind: Forecast['kind'], other: number, at: Point = next.at): void {
  if (time >= next.time) return;
  next.time = time;
  next.kind = kind;
  next.other = other;
  next.at = at;
}

function timeToBall(leg: Leg, other: Leg, before: number): number {
  if (other.motion === 'pocketed') return Infinity;
  const since = leg.time - other.time;
  return timeToReach(
    leg.x - (other.x + (other.vx + (other.ax * since) / 2) * since),
    leg.y - (other.y + (other.vy + (other.ay * since) / 2) * since),
    leg.vx - (other.vx + other.ax * since),
    leg.vy - (other.vy + other.ay * since),
    leg.ax - other.ax,
    leg.ay - other.ay,
    DIAMETER - GIVE,
    Math.min(before, other.until) - leg.time,
  );
}

function forecastEdges(leg: Leg, next: Forecast): void {
  // Cushions, jaws and pockets all lie beyond the four lines of the cushions' noses, which are quick to rule out.
  const limit = next.time - leg.time;
  const foot = mayCross(leg.x, leg.vx, leg.ax, REACH.x, limit);
  const head = mayCross(-leg.x, -leg.vx, -leg.ax, REACH.x, limit);
  const left = mayCross(leg.y, leg.vy, leg.ay, REACH.y, limit);
  const right = mayCross(-leg.y, -leg.vy, -leg.ay, REACH.y, limit);
  if (!(foot || head || left || right)) return;

  for (let index = 0; index < CUSHIONS.length; index++) {
    const [, first, second] = CUSHIONS[index] as Cushion;
    const inTheWay = first.x === second.x ? (first.x > 0 ? foot : head) : first.y > 0 ? left : right;
    if (!inTheWay) continue;
    for (const wall of FACES[index] as readonly Wall[]) {
      note(next, leg.time + timeToWall(leg, wall), 'wall', index, wall.normal);
    }
    note(next, leg.time + timeToCircle(leg, first, RADIUS - GIVE, next.time), 'point', index, first);
    note(next, leg.time + timeToCircle(leg, second, RADIUS - GIVE, next.time), 'point', index, second);
  }
  for (let index = 0; index < POCKETS.length; index++) {
    const pocket = POCKETS[index] as Pocket;
    note(next, leg.time + timeToCircle(leg, pocket, pocket.radius, next.time), 'pocket', index);
  }
}

function mayCross(place: number, speed: number, acceleration: number, line: number, limit: number): boolean {
  return place >= line || timeToClose(line - place, -speed, -acceleration) < limit;
}

function timeToCircle(leg: Leg, centre: Point, radius: number, before: number): number {
  return timeToReach(leg.x - centre.x, leg.y - centre.y, leg.vx, leg.vy, leg.ax, leg.ay, radius, before - leg.time);
}

function timeToWall(leg: Leg, { from, normal, along, length }: Wall): number {
  const x = leg.x - from.x;
  const y = leg.y - from.y;
  let gap = -(x * normal.x + y * normal.y) - (RADIUS - 2 * GIVE);
  let rate = -(leg.vx * normal.x + leg.vy * normal.y);
  const acceleration = -(leg.ax * normal.x + leg.ay * normal.y);
  let time = 0;
  if (gap < 0 && rate > 0 && acceleration < 0) {
    // A ball in the mouth of a pocket can swerve out of it and into the wall. We take it up from the top of its curve.
    time = rate / -acceleration;
    gap += (rate * time) / 2;
    rate = 0;
  }
  if (gap < -BEHIND) return Infinity;
  time += timeToClose(gap, rate, acceleration);
  if (time === Infinity) return time;
  const reached =
    (x + (leg.vx + (leg.ax * time) / 2) * time) * along.x + (y + (leg.vy + (leg.ay * time) / 2) * time) * along.y;
  return reached >= 0 && reached <= length ? time : Infinity;
}
