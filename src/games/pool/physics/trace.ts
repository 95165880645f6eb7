// A shot kept whole, for drawing it.
import type { Material } from './collide.ts';
import { advance, type BallStart, type Leg } from './motion.ts';
import { type Simulation, simulate } from './simulate.ts';

export interface Trace extends Simulation {
  /** For each ball, its legs in order. The last one never ends. */
  readonly paths: readonly (readonly Leg[])[];
}

export function trace(balls: readonly BallStart[], material?: Material): Trace {
  const paths = balls.map((): Leg[] => []);
  return { ...simulate(balls, { material, onLeg: (ball, leg) => paths[ball]?.push({ ...leg }) }), paths };
}

/** A ball at any moment of its path. */
export function ballAt(path: readonly Leg[], time: number): Leg {
  const leg = { ...((path.findLast((candidate) => candidate.time <= time) ?? path[0]) as Leg) };
  advance(leg, Math.max(time, leg.time));
  return leg;
}
