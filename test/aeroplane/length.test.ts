import { expect, test } from 'vitest';
import { rookie } from '../../src/games/aeroplane/bots/rookie.ts';
import { newGame } from '../../src/games/aeroplane/index.ts';
import { hasRealChoice } from '../../src/games/aeroplane/legal.ts';
import { aeroplaneRules } from '../../src/games/aeroplane/rules.ts';
import { FOR_SMALL_CHILDREN, USUAL_MINUTES, usualMinutes } from '../../src/web/games/aeroplane/game-length.ts';
import { playOut } from '../support/aeroplane.ts';

const GAMES = 200;
const ADULT = { throwMs: 1500, choiceMs: 4000 };
const SMALL_CHILD = { throwMs: 3000, choiceMs: 8000 };

/** People who choose like rookies, up to the winner or with `playOn` to the last place. The shortest game comes first. */
function minutesOfGames(options, people, { playOn = false, games = GAMES } = {}) {
  return Array.from({ length: games }, (_, seed) => {
    let ms = 0;
    const game = newGame({ ...options, rules: { ...options.rules, playOn } });
    for (const { before, events } of playOut(game, seed, rookie)) {
      const { throwMs, choiceMs } = people[before.turn];
      ms += aeroplaneRules.showTime(events);
      if (before.awaiting !== 'move') ms += throwMs;
      else if (hasRealChoice(before)) ms += choiceMs;
    }
    return ms / 60_000;
  }).sort((one, other) => one - other);
}

test.each(['two-dice', 'classic', 'family'])('set-up gives the median length of %s, to five minutes', (preset) => {
  const median = minutesOfGames({ rules: { preset } }, [ADULT, ADULT, ADULT, ADULT])[GAMES / 2];
  expect(USUAL_MINUTES[preset]).toBe(5 * Math.round(median / 5));
});

test('the game for small children takes two of them and two adults ten minutes, and hardly ever fifteen', () => {
  const { first, ...options } = FOR_SMALL_CHILDREN;
  const minutes = minutesOfGames(options, [SMALL_CHILD, ADULT, SMALL_CHILD, ADULT]);
  expect(USUAL_MINUTES['small-children']).toBe(5 * Math.round(minutes[GAMES / 2] / 5));
  expect(minutes[0.95 * GAMES]).toBeLessThan(15);
});

test.each(['two-dice', 'classic', 'family'])(
  "a party's estimate of a %s table is within a quarter of the median",
  (preset) => {
    for (const planes of [2, 4]) {
      for (const colours of [
        ['red', 'blue'],
        ['red', 'yellow', 'blue'],
        ['red', 'yellow', 'blue', 'green'],
      ]) {
        const setup = { rules: { preset }, planes };
        const median = minutesOfGames({ ...setup, colours }, Array(4).fill(ADULT), { playOn: true, games: 60 })[30];
        expect(Math.abs(usualMinutes(setup, colours.length) / median - 1), `${planes} ${colours}`).toBeLessThan(0.25);
      }
    }
  },
);
