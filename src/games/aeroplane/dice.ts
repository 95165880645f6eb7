import type { Random } from '../../basics/random.ts';
import type { Rules } from './options.ts';

export const FACES = [1, 2, 3, 4, 5, 6] as const;

/** Two faces, or one in `classic`. */
export type Dice = readonly number[];

/** The high roll that recalls instead of being played. */
export const RECALLING_ROLL = 3;

export function isFace(value: number): boolean {
  return Number.isInteger(value) && value >= 1 && value <= 6;
}

export function throwDie(random: Random): number {
  return random.int(6) + 1;
}

export function isHigh(dice: Dice): boolean {
  return dice.length === 1 ? dice[0] === 6 : (dice[0] as number) + (dice[1] as number) >= 10;
}

export function canLaunch(rules: Rules, dice: Dice): boolean {
  return dice.some((face) => rules.launch.includes(face));
}

/** One way to make a step count: a single die, or both with an operator between them. */
export interface Sum {
  readonly count: number;
  readonly working: readonly [left: number, operator: '+' | '−' | '×' | '÷', right: number] | null;
  /** How much of the count is a tailwind's. */
  readonly wind?: number;
}

/** The step counts that a roll offers, smallest first, each with the simplest arithmetic that gives it. */
export function sumsOf(rules: Rules, dice: Dice): Sum[] {
  const sums: Sum[] = dice.map((count) => ({ count, working: null }));
  const [a, b] = dice;
  if (a !== undefined && b !== undefined) {
    const [larger, smaller] = a > b ? [a, b] : [b, a];
    sums.push(
      { count: a + b, working: [a, '+', b] },
      { count: larger - smaller, working: [larger, '−', smaller] },
      { count: a * b, working: [a, '×', b] },
      { count: larger / smaller, working: [larger, '÷', smaller] },
    );
  }
  return simplestOfEach(sums.filter(({ count }) => Number.isInteger(count) && count >= 1 && count <= rules.maxStep));
}

// Every roll and move asks for these, and there are fewer than 300 different answers.
const knownCounts = new Map<number, readonly number[]>();

export function stepCounts(rules: Rules, dice: Dice): readonly number[] {
  const key = rules.maxStep * 100 + (dice[0] as number) * 10 + (dice[1] ?? 0);
  let counts = knownCounts.get(key);
  if (!counts) {
    counts = sumsOf(rules, dice).map((sum) => sum.count);
    knownCounts.set(key, counts);
  }
  return counts;
}

/** With a tailwind, each count may also go one to three further, past `maxStep` if need be. */
export function withTailwind(sums: readonly Sum[]): Sum[] {
  const blown = [1, 2, 3].flatMap((wind) =>
    sums.map(({ count }): Sum => ({ count: count + wind, working: null, wind })),
  );
  return simplestOfEach([...sums, ...blown]);
}

function simplestOfEach(sums: readonly Sum[]): Sum[] {
  return sums
    .filter(({ count }, index) => sums.findIndex((other) => other.count === count) === index)
    .sort((one, other) => one.count - other.count);
}
