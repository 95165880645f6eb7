import { expect, test } from 'vitest';
import { seededRandom } from '../../src/basics/random.ts';
import { unwrap } from '../../src/basics/result.ts';
import { poolCoach } from '../../src/games/pool/coach/coach.ts';
import { purposeOf } from '../../src/games/pool/coach/purpose.ts';
import { pool } from '../../src/games/pool/game.ts';
import { makeIntent, parseAction } from '../../src/games/pool/notation.ts';
import { calibrate, playRack } from '../support/pool-calibration.ts';
import { nineBall, racked } from '../support/pool-rules.ts';

const EASY_EIGHT = nineBall({ 0: [0.4, 0.1], 8: [0.8, 0.35], 9: [0.5, -0.3] });
const actionFor = (state, shot) =>
  unwrap(pool.resolve(state, makeIntent({ type: 'shoot', shot }), seededRandom(0))).action;
const purposeIn = (state, { action }) => purposeOf(state, parseAction(action).shot, parseAction(action).outcome);

test.each(['eight-ball', 'nine-ball'])(
  'in %s every hint is legal, goes as it is drawn, and differs from the others',
  (game) => {
    const states = playRack({ game, callShots: true }, 'pilot', 3).states.slice(1, 9);
    for (const state of states.filter(({ question, breaking }) => !question && !breaking)) {
      const advice = poolCoach.advise(state);
      expect(advice.length).toBeGreaterThan(0);
      expect(advice).toEqual(advice.toSorted((one, other) => other.chance - one.chance));
      for (const { action } of advice) expect(actionFor(state, parseAction(action).shot)).toBe(action);
      expect(new Set(advice.map((one) => JSON.stringify(purposeIn(state, one)))).size).toBe(advice.length);
    }
  },
);

test('the best hint is the easy pot, the same each time, and a break has none', () => {
  const [best] = poolCoach.advise(EASY_EIGHT);
  expect(purposeIn(EASY_EIGHT, best)).toEqual({ ball: 8, pocket: 2 });
  expect(best.success).toBeGreaterThan(0.9);
  expect(poolCoach.advise(EASY_EIGHT)[0]).toEqual(best);
  expect(poolCoach.advise(racked('nine-ball'))).toEqual([]);
});

test('a snookered player is shown a shot that is no foul', () => {
  const state = nineBall({ 0: [-0.3, 0.1], 1: [0.4, 0.1], 9: [-0.22, 0.1] });
  expect(pool.apply(state, poolCoach.advise(state)[0].action).state.inHand).toBeNull();
});

test('a good shot badly aimed is an error of execution, and a needless safety an error of choice', () => {
  const { shot } = parseAction(poolCoach.advise(EASY_EIGHT)[0].action);
  const judge = (changes) => poolCoach.assess(EASY_EIGHT, actionFor(EASY_EIGHT, { ...shot, ...changes })).decision;

  const missed = judge({ aim: shot.aim + 2 });
  expect(purposeIn(EASY_EIGHT, missed.stroke.intended)).toEqual({ ball: 8, pocket: 2 });
  expect(missed.loss).toBeLessThan(0.05);
  expect(missed.stroke.execution).toBeLessThan(-0.2);

  const wasted = judge({ aim: 180, speed: 0.3 });
  expect(wasted.loss).toBeGreaterThan(0.5);
  expect(Math.abs(wasted.stroke.execution)).toBeLessThan(0.02);
});

test('chances are for the match, and partners share theirs', () => {
  const rules = { ...EASY_EIGHT.rules, raceTo: 2, doubles: true };
  const [rack] = poolCoach.chances(EASY_EIGHT);
  const chances = poolCoach.chances({ ...EASY_EIGHT, rules, racksWon: [1, 0] });
  expect(chances[0]).toBeCloseTo(rack + (1 - rack) / 2, 9);
  expect(chances).toEqual([chances[0], 1 - chances[0], chances[0], 1 - chances[0]]);
});

test('the stated chances agree with racks that were played out', () => {
  const racks = Array.from({ length: 24 }, (_, seed) => playRack({ game: 'nine-ball' }, 'ace', seed));
  const ratings = racks.map(({ states, winner }) =>
    states.map((state) => ({ stated: poolCoach.chances(state)[state.turn], happened: winner === state.turn })),
  );
  const bins = calibrate(ratings, [0, 0.75]);
  for (const { stated, happened, margin } of bins) expect(Math.abs(stated - happened)).toBeLessThan(margin + 0.02);
  expect(bins[1].happened).toBeGreaterThan(bins[0].happened + 0.15);
});

test('a shot that the tutor asks about is rated beside the best, and anything else is left out', async () => {
  const coach = await pool.loadCoach();
  const opening = pool.open({ game: 'nine-ball', breaker: 0 }, [0, 1], seededRandom(1));
  const broken = 'shoot aim=0 speed=9 => first=1 pots=1:0,2:0,3:0,4:0,5:0,6:0,7:0,8:0 seconds=1 0=0.3,0.2 9=0.8,0.3';
  const { state } = pool.apply(pool.begin(opening), broken);
  const wild = 'shoot aim=180 speed=0.3';
  const advice = coach.advise(state, wild);
  expect(advice[0].chance - advice.find(({ isAsked }) => isAsked).chance).toBeGreaterThan(0.5);
  for (const asked of ['shoot aim=0 speed=900', 'roll'])
    expect(coach.advise(state, asked)).toEqual(coach.advise(state));
  const { decision } = coach.assess(state, pool.resolve(state, wild).value.action);
  expect(decision.loss / decision.stake).toBeCloseTo(1, 1);
});
