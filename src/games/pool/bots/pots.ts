// Pots by geometry alone: where to aim, and how much room there is for error.
import { CUE, type Layout } from '../balls.ts';
import { distance, lengthOf, type Point } from '../physics/arithmetic.ts';
import { DIAMETER, RADIUS } from '../physics/constants.ts';
import { POCKETS, type Pocket, REACH, SIDE_MOUTH, WIDTH } from '../physics/table.ts';
import type { Pot } from '../shot.ts';

/** An object ball's clear road to a pocket. */
export interface Road extends Pot {
  /** Where the cue ball must be as it touches the ball. */
  readonly ghost: Point;
  /** From the ball to the pocket, of length 1. */
  readonly way: Point;
  readonly length: number;
  /** How far the ball's direction may be out, in radians. */
  readonly margin: number;
}

export interface Chance extends Road {
  /** The cosine of the cut: 1 for a straight shot. */
  readonly fullness: number;
  /** How far the cue's aim may be out, in degrees. */
  readonly tolerance: number;
}

const THINNEST = 0.17;

/** Whether a ball can go straight between two points. The cue ball and `ball` are never in the way. */
export function isClear(layout: Layout, from: Point, to: Point, ball: number): boolean {
  const x = to.x - from.x;
  const y = to.y - from.y;
  const squared = x * x + y * y;
  for (let other = CUE + 1; other < layout.length; other++) {
    const point = layout[other];
    if (!point || other === ball) continue;
    const share = Math.min(1, ((point.x - from.x) * x + (point.y - from.y) * y) / squared);
    if (share > 0 && lengthOf(from.x + share * x - point.x, from.y + share * y - point.y) < DIAMETER) return false;
  }
  return true;
}

/** A corner takes a ball that runs along either cushion, so its target is where those two lines meet. */
function targetIn({ kind, axis }: Pocket): Point {
  return kind === 'side'
    ? { x: 0, y: (axis.y * WIDTH) / 2 }
    : { x: Math.sign(axis.x) * REACH.x, y: Math.sign(axis.y) * REACH.y };
}

export function roadsOf(layout: Layout, balls: readonly number[]): Road[] {
  const roads: Road[] = [];
  for (const ball of balls) {
    const at = layout[ball] as Point;
    POCKETS.forEach((hole, pocket) => {
      // A ball that hangs in the jaws is already past the target.
      const target = distance(at, hole) < hole.radius + DIAMETER ? hole : targetIn(hole);
      const length = distance(at, target);
      const way = { x: (target.x - at.x) / length, y: (target.y - at.y) / length };
      const squareness = way.x * hole.axis.x + way.y * hole.axis.y;
      const room = hole.kind === 'side' ? (SIDE_MOUTH / 2) * squareness - RADIUS : 0.035 * squareness;
      if (room < 0.005 || !isClear(layout, at, target, ball)) return;
      const ghost = { x: at.x - DIAMETER * way.x, y: at.y - DIAMETER * way.y };
      if (Math.abs(ghost.x) > REACH.x + 0.002 || Math.abs(ghost.y) > REACH.y + 0.002) return;
      roads.push({ ball, pocket, ghost, way, length, margin: room / (length + RADIUS) });
    });
  }
  return roads;
}

/** The roads that the cue ball can reach from a place, easiest first. */
export function chancesFrom(layout: Layout, cue: Point, roads: readonly Road[]): Chance[] {
  const chances: Chance[] = [];
  for (const road of roads) {
    const { ghost, way } = road;
    const reach = distance(cue, ghost);
    const fullness = ((ghost.x - cue.x) * way.x + (ghost.y - cue.y) * way.y) / reach;
    if (!(fullness > THINNEST) || !isClear(layout, cue, ghost, road.ball)) continue;
    // An error of aim grows on its way to the ball, and the thinner the cut, the more it turns that ball.
    const tolerance = ((road.margin * DIAMETER * fullness) / (reach + DIAMETER)) * (180 / Math.PI);
    chances.push({ ...road, fullness, tolerance });
  }
  return chances.sort((one, other) => other.tolerance - one.tolerance);
}

/** Whether the cue ball can touch any of these balls directly, full or on either edge. */
export function canSee(layout: Layout, cue: Point, balls: readonly number[]): boolean {
  return balls.some((ball) => {
    const at = layout[ball] as Point;
    const edge = (0.8 * DIAMETER) / distance(cue, at);
    return [0, edge, -edge].some((aside) =>
      isClear(layout, cue, { x: at.x - aside * (at.y - cue.y), y: at.y + aside * (at.x - cue.x) }, ball),
    );
  });
}
