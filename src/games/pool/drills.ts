// Drills: one pot each, and a place where the cue ball should stop. docs/pool.md lists what they teach.
import { BALL_COUNT, CUE, type Layout } from './balls.ts';
import { isPotted } from './fouls.ts';
import { distance, type Point } from './physics/arithmetic.ts';
import { type Spin, type Stroke, spinsOf } from './physics/cue.ts';
import { layoutAfter, type Outcome } from './shot.ts';

export interface Zone extends Point {
  readonly radius: number;
}

export interface Drill {
  /** Where the cue ball lies, the 1 which is to be pocketed, and the 2 if there is one. */
  readonly cue: Point;
  readonly ball: Point;
  readonly next?: Point;
  readonly pocket: number;
  /** Where the cue ball's centre must stop. A drill without one is a bank shot. */
  readonly zone?: Zone;
  /** The spin that it teaches, which a shot must have. */
  readonly spin?: Spin;
  readonly solution: Stroke;
}

export const DRILL_BALL = 1;

export const DRILLS = {
  stop: {
    cue: { x: 0, y: -0.3 },
    ball: { x: 0, y: 0.1 },
    pocket: 1,
    zone: { x: 0, y: 0.04, radius: 0.08 },
    solution: { aim: 90, speed: 2.862, side: 0, top: -0.15 },
  },
  stun: {
    cue: { x: -0.13, y: -0.1 },
    ball: { x: 0, y: 0.25 },
    pocket: 1,
    zone: { x: 0.3, y: 0.35, radius: 0.13 },
    solution: { aim: 65.92, speed: 1.193, side: 0, top: -0.35 },
  },
  follow: {
    cue: { x: 0, y: -0.4 },
    ball: { x: 0, y: -0.12 },
    pocket: 1,
    zone: { x: 0, y: 0.27, radius: 0.12 },
    spin: 'follow',
    solution: { aim: 90, speed: 1.062, side: 0, top: 0.4 },
  },
  'follow-off-cushion': {
    cue: { x: 0.4, y: 0.22 },
    ball: { x: 0.72, y: 0.3 },
    pocket: 2,
    zone: { x: 0.28, y: -0.26, radius: 0.18 },
    spin: 'follow',
    solution: { aim: 10.09, speed: 1.556, side: 0, top: 0.4 },
  },
  draw: {
    cue: { x: 0.35, y: 0.15 },
    ball: { x: 0.65, y: 0.305 },
    pocket: 2,
    zone: { x: 0.23, y: 0.13, radius: 0.16 },
    spin: 'draw',
    solution: { aim: 27.57, speed: 1.8, side: 0, top: -0.45 },
  },
  'long-draw': {
    cue: { x: 0.25, y: 0.1 },
    ball: { x: 0.72, y: 0.34 },
    pocket: 2,
    zone: { x: -0.19, y: 0, radius: 0.22 },
    spin: 'draw',
    solution: { aim: 27.3, speed: 2.251, side: 0, top: -0.5 },
  },
  'right-side': {
    cue: { x: 0.35, y: -0.05 },
    ball: { x: 0.85, y: 0.2 },
    pocket: 2,
    zone: { x: 0.16, y: -0.34, radius: 0.15 },
    spin: 'right',
    solution: { aim: 22.67, speed: 1.332, side: 0.4, top: 0.2 },
  },
  'left-side': {
    cue: { x: 0.35, y: -0.05 },
    ball: { x: 0.85, y: 0.2 },
    pocket: 2,
    zone: { x: 0.08, y: 0.33, radius: 0.16 },
    spin: 'left',
    solution: { aim: 22.42, speed: 1.479, side: -0.4, top: 0.2 },
  },
  'side-bank': {
    cue: { x: 0.38, y: -0.03 },
    ball: { x: 0.25, y: 0.2 },
    pocket: 4,
    solution: { aim: 125.13, speed: 2.446, side: 0, top: 0 },
  },
  'corner-bank': {
    cue: { x: 0.32, y: -0.02 },
    ball: { x: 0.45, y: 0.22 },
    pocket: 5,
    solution: { aim: 60.56, speed: 2.65, side: 0, top: 0 },
  },
  pace: {
    cue: { x: -0.2, y: -0.15 },
    ball: { x: 0.02, y: 0.32 },
    next: { x: 0.8, y: 0.3 },
    pocket: 1,
    zone: { x: 0.45, y: 0.37, radius: 0.12 },
    solution: { aim: 61.32, speed: 0.828, side: 0, top: 0 },
  },
  'round-the-table': {
    cue: { x: 0.5, y: -0.3 },
    ball: { x: 0.78, y: 0.22 },
    next: { x: 0.86, y: -0.3 },
    pocket: 2,
    zone: { x: 0.8, y: 0.05, radius: 0.16 },
    solution: { aim: 62.55, speed: 1.886, side: 0, top: 0.3 },
  },
} as const satisfies Record<string, Drill>;

export type DrillName = keyof typeof DRILLS;
export const DRILL_NAMES = Object.keys(DRILLS) as DrillName[];

export function layoutOf({ cue, ball, next }: Drill): Layout {
  return Array.from({ length: BALL_COUNT['nine-ball'] }, (_, number) => [cue, ball, next][number] ?? null);
}

export type DrillResult = 'solved' | 'scratch' | 'missed' | 'out-of-zone' | 'wrong-spin';

export function judgeDrill(drill: Drill, stroke: Stroke, outcome: Outcome): DrillResult {
  if (isPotted(outcome, CUE)) return 'scratch';
  const isMade = outcome.pots.some(({ ball, pocket }) => ball === DRILL_BALL && pocket === drill.pocket);
  if (!isMade || outcome.first !== DRILL_BALL) return 'missed';
  if (drill.spin && !spinsOf(stroke).includes(drill.spin)) return 'wrong-spin';
  const cue = layoutAfter(layoutOf(drill), outcome)[CUE] as Point;
  return drill.zone && distance(cue, drill.zone) > drill.zone.radius ? 'out-of-zone' : 'solved';
}
