// Matches, doubles, conceding, stalemates and spotting.
import { describe, expect, test } from 'vitest';
import { seededRandom } from '../../src/basics/random.ts';
import { unwrap } from '../../src/basics/result.ts';
import { pool } from '../../src/games/pool/game.ts';
import { choicesOf } from '../../src/games/pool/legal.ts';
import { FOOT_SPOT } from '../../src/games/pool/physics/table.ts';
import { choose, midGame, nineBall, racked, resolve, shoot } from '../support/pool-rules.ts';

const opening = (setup) =>
  pool.open({ game: 'nine-ball', callShots: false, breaker: 0, ...setup }, [], seededRandom(1));
const start = (setup) => pool.begin(opening(setup));
const lowest = (state) => state.balls.findIndex((place, ball) => place && ball > 0);
const potNine = (state) => shoot(state, `first=${lowest(state)} crossed pots=9:2`);
const potLowest = (state) => shoot(state, `first=${lowest(state)} crossed pots=${lowest(state)}:2`);
const miss = (state) => shoot(state, `first=${lowest(state)} crossed cushions=5,6,7,8`);
const botChoice = (state) => pool.choose(state, 'rookie', seededRandom(0));

describe('a match', () => {
  test('goes on until a team has won enough racks, and the break alternates whoever wins', () => {
    const first = potNine(start({ raceTo: 2 }));
    expect(first).toMatchObject({ racksWon: [1, 0], winner: null, turn: 1 });
    expect(pool.standings(first)).toEqual([]);
    expect(resolve(first, 'shoot aim=0 speed=1').error).toBe('awaiting-choice');
    expect(botChoice(first)).toBe('choose next-rack');

    const second = choose(first, 'next-rack');
    expect(second).toMatchObject({ breaking: true, turn: 1, rackWinner: null, racksWon: [1, 0] });
    expect(second.balls.every(Boolean)).toBe(true);
    const decider = choose(potNine(second), 'next-rack');
    expect(decider).toMatchObject({ turn: 0, racksWon: [1, 1] });
    const end = potNine(miss(decider));
    expect([pool.toAct(end), pool.standings(end), end.racksWon]).toEqual([null, [1, 0], [1, 2]]);
    expect(pool.relativeLength(null, end)).toBe(0.75);
  });

  test("with winner's break, whoever won the rack breaks", () => {
    expect(potNine(start({ raceTo: 3, winnerBreaks: true })).turn).toBe(0);
    expect(potNine(miss(start({ raceTo: 3, winnerBreaks: true }))).turn).toBe(1);
  });

  test('a break that was taken over does not change whose break is next', () => {
    const weak = shoot(start({ game: 'eight-ball', raceTo: 2 }), 'first=1 crossed');
    const broken = shoot(choose(weak, 'rerack'), 'first=1 crossed pots=1:0');
    expect(shoot(broken, 'first=2 pots=8:0')).toMatchObject({ racksWon: [1, 0], turn: 1 });
  });

  test('fouls do not carry into the next rack', () => {
    const fouled = shoot(start({ raceTo: 2 }), 'crossed');
    expect(choose(potNine(fouled), 'next-rack').fouls).toEqual([0, 0]);
  });
});

describe('doubles', () => {
  test('partners alternate shot by shot, whether or not a ball drops', () => {
    let state = start({ doubles: true });
    const order = [potLowest, potLowest, miss, miss, miss, potLowest, miss].map((play) => {
      const seat = pool.toAct(state);
      state = play(state);
      return seat;
    });
    expect(order).toEqual([0, 2, 0, 1, 2, 3, 1]);
    expect(pool.standings(potNine(state))).toEqual([0, 2]);
    expect([0, 1, 2, 3].map((seat) => pool.partnerOf(state, seat))).toEqual([2, 3, 0, 1]);
  });

  test("a push-out that is handed back goes to the pusher's partner", () => {
    const pushed = shoot(potLowest(start({ doubles: true })), '', 'push-out');
    expect([pool.toAct(pushed), pool.toAct(choose(pushed, 'pass')), pool.toAct(choose(pushed, 'play'))]).toEqual([
      1, 0, 1,
    ]);
  });

  test('after an illegal break it is the same player who breaks again', () => {
    const weak = shoot(start({ game: 'eight-ball', doubles: true }), 'first=1 crossed');
    expect([pool.toAct(choose(weak, 'rerack-pass')), pool.toAct(choose(weak, 'rerack'))]).toEqual([0, 1]);
  });

  test.each([
    [false, [0, 1, 2, 3, 0]],
    [true, [0, 2, 0, 2, 0]],
  ])('partners take turns to break (winner breaks: %s)', (winnerBreaks, expected) => {
    let state = start({ doubles: true, raceTo: 9, winnerBreaks });
    const breakers = expected.map(() => {
      const seat = pool.toAct(state);
      state = choose(potNine(potLowest(state)), 'next-rack');
      return seat;
    });
    expect(breakers).toEqual(expected);
  });
});

test('any seat may concede the whole game, which counts only for what was played', () => {
  const concede = (state, seat) => pool.apply(state, pool.conceding.actionFor(seat)).state;
  expect(pool.standings(concede(start({ raceTo: 5 }), 1))).toEqual([0, 1]);
  expect(pool.standings(concede(start({ doubles: true }), 2))).toEqual([1, 3]);
  expect(pool.relativeLength(null, concede(start({ raceTo: 5 }), 1))).toBe(0);
  expect(pool.relativeLength(null, concede(potNine(start({ raceTo: 5 })), 1))).toBe(0.25);
  expect(resolve(start({}), 'concede 2').error).toBe('not-an-action');
});

describe('a stalemate', () => {
  const tap = (state) => shoot(state, 'first=1 cushions=0');
  const afterTaps = (count) => Array.from({ length: count }).reduce(tap, midGame('nine-ball', [1, 9], { turn: 1 }));

  test('is warned of after three idle turns each, and may be claimed after three more', () => {
    expect([5, 6, 11, 12].map((count) => choicesOf(afterTaps(count)))).toEqual([
      [],
      ['offer-stalemate'],
      ['offer-stalemate'],
      ['stalemate'],
    ]);
    expect([5, 6, 7].map((count) => afterTaps(count).told)).toEqual([[], ['no-progress'], []]);
    expect(resolve(afterTaps(11), 'choose stalemate').error).toBe('no-such-choice');
    expect(choose(afterTaps(12), 'stalemate')).toMatchObject({
      breaking: true,
      turn: 0,
      idleShots: 0,
      racksWon: [0, 0],
    });
  });

  test('is not imposed, and a ball that moves or drops starts the count again', () => {
    expect(resolve(afterTaps(12), 'shoot aim=0 speed=1').ok).toBe(true);
    expect(choicesOf(shoot(afterTaps(12), 'first=1 cushions=1 1=0.6,0.3'))).toEqual([]);
    expect(choicesOf(shoot(afterTaps(12), 'first=1 pots=1:0'))).toEqual([]);
  });

  test('is wanted by a bot only when the table is bad for it', () => {
    const easy = nineBall({ 0: [0.5, 0.1], 9: [0.8, 0.35] }, { idleShots: 12 });
    const snookered = nineBall({ 0: [-0.3, 0.1], 1: [0.4, 0.1], 9: [-0.22, 0.1] }, { idleShots: 12 });
    expect([botChoice(easy).split(' ')[0], botChoice(snookered)]).toEqual(['shoot', 'choose stalemate']);
    const answerTo = (state) => botChoice(choose({ ...state, idleShots: 6 }, 'offer-stalemate'));
    expect([answerTo(easy), answerTo(snookered)]).toEqual(['choose stalemate', 'choose decline']);
  });

  test('may be agreed after the warning, and offered once a turn', () => {
    const offered = choose(afterTaps(6), 'offer-stalemate');
    expect([offered.turn, choicesOf(offered)]).toEqual([0, ['stalemate', 'decline']]);
    expect(choose(offered, 'stalemate')).toMatchObject({ breaking: true, turn: 0 });
    const declined = choose(offered, 'decline');
    expect([declined.turn, choicesOf(declined), choicesOf(tap(declined))]).toEqual([1, [], ['offer-stalemate']]);
  });
});

test('with every ball that is on behind the head string, the one nearest to it may be spotted', () => {
  const withBalls = (places) => {
    const balls = racked('eight-ball').balls.map((_, ball) =>
      places[ball] ? { x: places[ball], y: ball / 40 } : null,
    );
    return { ...racked('eight-ball'), balls, breaking: false };
  };
  const behind = withBalls({ 0: -0.6, 3: -0.9, 8: 0.2, 11: -0.7 });
  expect(botChoice(behind)).toBe('choose spot');
  const spotted = choose(behind, 'spot');
  expect(spotted).toMatchObject({ turn: 0, inHand: 'kitchen', balls: behind.balls.with(11, FOOT_SPOT) });
  expect(choicesOf(spotted)).toEqual([]);
  expect(choicesOf({ ...behind, inHand: 'table' })).toEqual([]);
  expect(choicesOf(withBalls({ 0: -0.6, 3: -0.9, 8: 0.2, 11: -0.4 }))).toEqual([]);
});

test('every kind of game is saved as version 2, and loads again', () => {
  const versionOf = (setup, actions = []) => {
    const occupants = Array.from({ length: pool.seatsNeeded(setup) }, () => ({ kind: 'human' }));
    const text = pool.writeSave({ opening: opening(setup), actions, occupants });
    expect(unwrap(pool.readSave(text)).actions).toEqual(actions);
    return JSON.parse(text).version;
  };
  expect(versionOf({ raceTo: 1, doubles: false, winnerBreaks: true })).toBe(2);
  expect([versionOf({ raceTo: 2 }), versionOf({ doubles: true }), versionOf({}, ['concede 2'])]).toEqual([2, 2, 2]);
});
