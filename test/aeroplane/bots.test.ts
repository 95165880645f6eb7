// The thousands of games here are played by the built bots, which run several times faster than under the test runner.
import { statSync } from 'node:fs';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { BOTS } from '../../dist/games/aeroplane/bots/levels.js';
import { shippedEvaluator } from '../../dist/games/aeroplane/bots/network/weights.js';
import { initialWeights, Trainer } from '../../dist/games/aeroplane/bots/training/trainer.js';
import { seededRandom } from '../../src/basics/random.ts';
import { apply } from '../../src/games/aeroplane/apply.ts';
import { isFlying, planesOf } from '../../src/games/aeroplane/board.ts';
import { greedy } from '../../src/games/aeroplane/bots/baselines.ts';
import { dangerTo } from '../../src/games/aeroplane/bots/choose-prop.ts';
import { encode, Inputs, viewerOf } from '../../src/games/aeroplane/bots/network/inputs.ts';
import { INPUT_COUNT, INPUT_COUNTS } from '../../src/games/aeroplane/bots/network/layout.ts';
import { Network } from '../../src/games/aeroplane/bots/network/network.ts';
import { Reach, reachTableOf } from '../../src/games/aeroplane/bots/network/reach.ts';
import { pack, unpack } from '../../src/games/aeroplane/bots/network/weights.ts';
import { rollsIn, rollsUnder } from '../../src/games/aeroplane/bots/probabilities.ts';
import { coach } from '../../src/games/aeroplane/coach/coach.ts';
import { COLOURS, newGame } from '../../src/games/aeroplane/index.ts';
import { legalChoices, whyIllegal } from '../../src/games/aeroplane/legal.ts';
import { makeAction } from '../../src/games/aeroplane/notation.ts';
import { aeroplaneRules } from '../../src/games/aeroplane/rules.ts';
import { wallsAgainst } from '../../src/games/aeroplane/walls.ts';
import { anyGame, load, playOut, saveWith } from '../support/aeroplane.ts';
import { calibration } from '../support/calibration.ts';

const DONE = ['done', 'done', 'done'];
const choiceOf = (bot, save) => makeAction(bot(load(saveWith(save)), seededRandom(0)));

/** The share of wins of red, or its team, against `rival` in every other seat. The games are seeded, so this never varies. */
function winRate(bot, rival, games, { colours = COLOURS, rules } = {}) {
  let wins = 0;
  for (let seed = 0; seed < games; seed++) {
    const game = newGame({ colours, first: colours[seed % colours.length], rules: { ...rules, playOn: false } });
    const ours = rules?.teams ? [0, 2] : [0];
    const steps = [...playOut(game, seed, (state, random) => (ours.includes(state.turn) ? bot : rival)(state, random))];
    wins += Number(aeroplaneRules.standings(steps.at(-1).state).includes(0));
  }
  return wins / games;
}

describe('greedy', () => {
  test('breaks ties by the lowest plane, and declines a stack', () => {
    expect(choiceOf(greedy, { red: [3, 7, 11], actions: ['roll 2 2'] })).toBe('move 1 4');
  });

  test('counts a battle as its expected outcome', () => {
    // Attacking with 2 risks 25 to take a third of 49. With 1 it is a plain step.
    expect(choiceOf(greedy, { red: [11], blue: [39], actions: ['roll 1 1'] })).toBe('move 1 1');
    // Between two players the same 49 counts in full.
    expect(choiceOf(greedy, { red: [11], blue: [39], yellow: null, green: null, actions: ['roll 1 1'] })).toBe(
      'move 1 2',
    );
  });
});

describe('the levels', () => {
  test('each beats the one before', () => {
    // One against three, where 0.25 is even and 0.33 is three standard errors above it.
    expect(winRate(BOTS.pilot, BOTS.rookie, 300)).toBeGreaterThan(0.33);
    expect(winRate(BOTS.ace, BOTS.pilot, 300)).toBeGreaterThan(0.33);
  });

  test.each([
    ['four seats', {}, 0.7],
    ['three', { colours: ['red', 'yellow', 'blue'] }, 0.7],
    ['two', { colours: ['red', 'blue'] }, 0.75],
    ['classic', { rules: { preset: 'classic' } }, 0.36],
    ['family', { rules: { preset: 'family' } }, 0.33],
    ['teams', { rules: { teams: true } }, 0.75],
  ])('ace is well ahead of greedy: %s', (_, options, least) => {
    expect(winRate(BOTS.ace, greedy, 120, options)).toBeGreaterThan(least);
  });

  test('all play legally under any options, to the last place', () => {
    const bots = Object.values(BOTS);
    fc.assert(
      fc.property(anyGame, ({ game, seed }) => {
        for (const { before, action } of playOut(game, seed, (state, random) =>
          bots[(state.turn + seed) % 3](state, random),
        )) {
          expect(whyIllegal(before, action)).toBeNull();
        }
      }),
      { seed: 8, numRuns: 25 },
    );
  });

  test('two aces beat two pilots', () => {
    // 0.61 is two standard errors above even.
    expect(winRate(BOTS.ace, BOTS.pilot, 80, { rules: { teams: true } })).toBeGreaterThan(0.61);
  });

  test('a partner plays for the team', () => {
    // Yellow has finished, and green's last plane is nearly in its lane. Red gives up a landing to send it back.
    const position = { red: [51, 31, 'done', 'done'], yellow: [...DONE, 'done'], green: [...DONE, 49] };
    const rules = { preset: 'classic', teams: true };
    expect(choiceOf(BOTS.ace, { ...position, rules, dice: [1], actions: ['roll 5'] })).toBe('move 2 5');
  });

  test('ace takes a win, and still tries when only a place is left', () => {
    expect(choiceOf(BOTS.ace, { red: [...DONE, 48], actions: ['roll 2 4'] })).toBe('move 4 8');
    expect(choiceOf(BOTS.ace, { red: [15, 3], yellow: [...DONE, 'done'], blue: [53], actions: ['roll 1 2'] })).toBe(
      'move 1 3 fly',
    );
  });
});

describe('the network', () => {
  test('evaluating by differences gives what a plain sum gives', () => {
    const weights = initialWeights({ seed: 1, hidden: 6 });
    const [network, inputs] = [new Network(weights), new Inputs()];
    for (const { state } of playOut(newGame(), 3)) {
      if (state.awaiting !== 'roll') continue;
      encode(state, viewerOf(state), inputs);
      network.evaluate(inputs);
      const plain = [0, 0, 0, 0];
      for (let unit = 0; unit < 6; unit++) {
        const sum = inputs.values
          .slice(0, inputs.count)
          .reduce((total, value, at) => total + value * weights[inputs.indices[at] * 6 + unit], 0);
        for (const seat of plain.keys()) plain[seat] += Math.max(0, sum) * weights[INPUT_COUNT * 6 + unit * 4 + seat];
      }
      expect([...network.scores]).toEqual(plain.map((score) => expect.closeTo(score, 9)));
    }
  });

  test('weights survive packing, and the shipped ones are at most 500 kB', () => {
    const weights = initialWeights({ seed: 1, hidden: 2 });
    expect([...unpack(pack(weights))]).toEqual([...weights].map((weight) => expect.closeTo(weight, 4)));
    expect(
      statSync(new URL('../../src/games/aeroplane/bots/network/weights.json', import.meta.url)).size,
    ).toBeLessThanOrEqual(500_000);
  });

  test('weights for version 1 of the inputs ignore the newer ones, and are otherwise unchanged', () => {
    const old = Float32Array.from({ length: (INPUT_COUNTS[1] + 4) * 2 }, (_, index) => (index % 7) - 3);
    const added = Array.from({ length: (INPUT_COUNT - INPUT_COUNTS[1]) * 2 }, () => 0);
    const expected = [...old.slice(0, -8), ...added, ...old.slice(-8)];
    expect([...unpack({ ...pack(old), inputs: 1 })]).toEqual(expected.map((weight) => expect.closeTo(weight, 3)));
  });

  test('its threat counts agree with playing every move of every roll', () => {
    const check = ({ game, seed }) => {
      for (const { state } of [...playOut(game, seed)].filter((_, index) => index % 25 === 0)) {
        if (state.awaiting !== 'roll') continue;
        const table = reachTableOf(state.rules);
        const walls = wallsAgainst(state, state.turn);
        const ends = new Map();
        for (const [bit, { action }] of rollsUnder(state.rules).entries()) {
          const rolled = { ...state, props: null, awaiting: 'move', dice: action.dice };
          for (const choice of legalChoices(rolled).filter(({ type }) => type === 'move')) {
            const { events } = apply(rolled, choice);
            const key = `${events[0].from} ${events.findLast((event) => 'to' in event).to}`;
            ends.set(key, (ends.get(key) ?? 0) | (1 << bit));
          }
        }
        const froms = planesOf(state.turn)
          .map((plane) => state.squares[plane])
          .filter(isFlying);
        const counted = froms.flatMap((from) =>
          [...table.reachFrom(from, walls, new Reach()).stops].flatMap((rolls, to) =>
            rolls ? [[`${from} ${to}`, rolls]] : [],
          ),
        );
        expect(new Map(counted)).toEqual(ends);
      }
    };
    fc.assert(fc.property(anyGame, check), { seed: 4, numRuns: 60 });
  });

  test('a little self-play already beats greedy', () => {
    const plan = { seed: 2, hidden: 16, games: 3000 };
    const trainer = new Trainer(plan, initialWeights(plan));
    const bot = (state) => trainer.evaluator.best(state, 0).choice;
    expect(winRate(bot, greedy, 40)).toBeLessThan(0.2);
    for (let played = 0; played < plan.games; played += 25) trainer.runBatch(played);
    expect(winRate(bot, greedy, 200)).toBeGreaterThan(0.4);
  });
});

describe('the coach', () => {
  const state = load(saveWith({ red: [15, 3], yellow: [9], blue: [53, 20], green: [30] }));

  test.each([{}, { preset: 'family' }, { teams: true }])(
    'its chances come true about as often as they say: %j',
    (rules) => {
      const bins = calibration(shippedEvaluator(), 1200, rules).filter(({ rated }) => rated > 0.1 && rated < 0.9);
      expect(bins).toHaveLength(8);
      for (const { rated, won } of bins) expect(Math.abs(won - rated)).toBeLessThan(0.05);
    },
  );

  test("it gives both partners their team's chance, until the game is over and not just one of them", () => {
    const position = { red: [...DONE, 55], yellow: [20], blue: [30], rules: { teams: true } };
    const [red, yellow, blue, green] = coach.assess(
      load(saveWith({ ...position, actions: ['roll 1 1'] })),
      'move 4 1',
    ).chances;
    expect([blue, green, red + yellow]).toEqual([red, yellow, expect.closeTo(1, 9)]);
    expect(red).toBeGreaterThan(0.5);
    expect(red).toBeLessThan(1);
  });

  test('luck averages to nothing over all rolls, and belongs to the roller', () => {
    const lucks = rollsIn(state).map(({ action, chance }) => ({
      chance,
      luck: coach.assess(state, makeAction(action)).luck,
    }));
    expect(lucks.reduce((sum, { chance, luck }) => sum + chance * luck[0], 0)).toBeCloseTo(0, 9);
    expect(Math.max(...lucks.map(({ luck }) => luck[0]))).toBeGreaterThan(0.02);
    expect(lucks.flatMap(({ luck }) => luck.slice(1)).every((luck) => luck === 0)).toBe(true);
  });

  test('a duel is luck for both sides, and a tie is none', () => {
    const battle = load(saveWith({ red: [11], blue: [39], actions: ['roll 1 1', 'move 1 2'] }));
    expect(coach.assess(battle, 'duel 6 1').luck.map(Math.sign)).toEqual([1, 0, -1, 0]);
    expect(coach.assess(battle, 'duel 2 2').luck).toEqual([0, 0, 0, 0].map((luck) => expect.closeTo(luck, 9)));
  });

  test('only an unforced move can lose anything', () => {
    const choosing = load(saveWith({ red: [15, 3], blue: [53], actions: ['roll 1 2'] }));
    const advice = coach.advise(choosing);
    const [best, worst] = [advice[0], advice.at(-1)];
    expect(coach.assess(choosing, best.action).decision).toEqual({
      seat: 0,
      best: best.action,
      loss: 0,
      stake: expect.any(Number),
    });
    expect(coach.assess(choosing, worst.action).decision.loss).toBeCloseTo(best.chance - worst.chance, 9);
    expect(coach.assess(load(saveWith({ actions: ['roll 6 1'] })), 'launch 3').decision).toBeNull();
  });

  test('danger is the share of rolls that reach a plane', () => {
    // Only 5 and 6 make 11, and no jump passes red's square 25.
    expect(dangerTo(load(saveWith({ red: [25], yellow: [1] })), 0)).toBeCloseTo(2 / 36, 9);
    expect(dangerTo(load(saveWith({ red: [52], yellow: [1] })), 0)).toBe(0);
  });
});
