// The rollouts here use the build, which runs several times faster than the source does under the test runner.
import { expect, test } from 'vitest';
import { shippedEvaluator } from '../../dist/games/aeroplane/bots/network/weights.js';
import { coach } from '../../dist/games/aeroplane/coach/coach.js';
import { minePuzzles } from '../../dist/games/aeroplane/coach/mining.js';
import { leadOver } from '../../dist/games/aeroplane/coach/play-out.js';
import { seededRandom } from '../../src/basics/random.ts';
import { HABIT_NAMES } from '../../src/games/aeroplane/coach/habits.ts';
import { DIFFICULTIES, stateOfPuzzle } from '../../src/games/aeroplane/coach/puzzle.ts';
import { reasonFor, THEMES, themeOf } from '../../src/games/aeroplane/coach/reasons.ts';
import { dailyPuzzle, lessonPuzzles, PUZZLES } from '../../src/games/aeroplane/coach/shipped-puzzles.ts';
import { parseAction } from '../../src/games/aeroplane/notation.ts';
import { goodActions } from '../../src/games/review.ts';

test('there are at least 200 different puzzles, of every difficulty and theme', () => {
  expect(new Set(PUZZLES.map(({ id }) => id)).size).toBeGreaterThanOrEqual(200);
  for (const level of DIFFICULTIES)
    expect(PUZZLES.filter(({ difficulty }) => difficulty === level).length).toBeGreaterThan(25);
  // A career links to the puzzles of any theme but this one.
  expect(new Set(PUZZLES.map(({ theme }) => theme))).toEqual(new Set(THEMES.filter((theme) => theme !== 'judgement')));
});

test('in each, the game is open, the coach agrees that one move is right, and the reason gives the theme', () => {
  for (const puzzle of PUZZLES) {
    const state = stateOfPuzzle(puzzle);
    const advice = coach.advise(state);
    const why = reasonFor(state, puzzle.tempting, puzzle.best);
    expect([goodActions(advice), why.worse.kind, themeOf(why)], puzzle.id).toEqual([
      [puzzle.best],
      puzzle.reason,
      puzzle.theme,
    ]);
    expect(advice[0].chance).toBeGreaterThan(0.15);
    expect(advice[0].chance).toBeLessThan(0.8);
  }
});

test('in whole games with new dice, the best moves win clearly more often than the second best', () => {
  const plan = { random: seededRandom(3), games: 20, throws: Number.POSITIVE_INFINITY };
  const leads = PUZZLES.filter(({ preset }) => preset === 'two-dice').map((puzzle) => {
    const state = stateOfPuzzle(puzzle);
    const [best, second] = coach.advise(state).map(({ action }) => parseAction(action));
    return leadOver(shippedEvaluator(), state, best, second, plan).mean;
  });
  expect(leads.reduce((sum, lead) => sum + lead, 0) / leads.length).toBeGreaterThan(0.04);
});

test('the default seed mines the shipped puzzles', () => {
  const [first, second] = minePuzzles(shippedEvaluator(), { seed: 1, count: PUZZLES.length });
  expect([first, second]).toEqual(PUZZLES.slice(0, 2));
});

test('the daily puzzle depends only on the date, and repeats only after all the others', () => {
  const days = PUZZLES.map((_, day) => dailyPuzzle(2027, 0, 1 + day));
  expect(new Set(days).size).toBe(PUZZLES.length);
  expect(dailyPuzzle(2027, 1, 1)).toBe(days[31]);
});

test.each(HABIT_NAMES)('the lesson on %s has an example and three positions', (habit) => {
  expect(lessonPuzzles(habit)).toHaveLength(4);
});
