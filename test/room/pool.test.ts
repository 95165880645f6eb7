// Pool gets the whole room through the contract, and the server has no word of it.
import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { seededRandom } from '../../src/basics/random.ts';
import { pool } from '../../src/games/pool/game.ts';
import { BOT, HUMAN, OPEN, until } from '../support/client.ts';
import { getUnderWay, soloUnderWay } from '../support/results.ts';
import { openRoom } from '../support/room.ts';

async function poolTable(device, seats, options) {
  const table = { game: 'pool', seats, pace: 'instant', setup: { game: 'nine-ball', breaker: 0 }, ...options };
  return device.watch((await device.api('POST', '/tables', table)).id);
}

test('two devices play a ranked rack before a spectator, and it pays, rates, survives a restart and exports', async () => {
  const room = await openRoom({ limits: { requests: 1e6 } });
  const devices = [await room.device('Ann'), await room.device('Bo')];
  const first = await poolTable(devices[0], [HUMAN, OPEN], { ranked: true });
  const tabs = [first, await devices[1].join(first, 1)];
  const spectator = await (await room.device('Cy')).join(first);
  await first.must({ type: 'start' });

  for (const intent of ['shoot aim=NaN speed=1', 'shoot aim=0 speed=12', 'shoot aim=0 speed=1 from=0,0'])
    expect(await first.refusal(first.intent(intent))).toBe('illegal');
  expect(await tabs[1].refusal(first.intent('shoot aim=0 speed=1'))).toBe('not-your-turn');

  const random = seededRandom(0);
  for (await first.settle(); first.state.winner === null; await first.settle()) {
    await tabs[first.state.turn].must(first.intent(pool.choose(first.state, 'pilot', random)));
  }
  expect((await spectator.settle()).play.state).toEqual(first.state);
  const { cookie } = devices[first.state.winner];
  await room.stop();

  const winner = await (await openRoom({ dataFolder: room.dataFolder })).stranger(cookie).greet();
  expect((await winner.api('GET', '/ranking?game=pool')).rows[0]).toMatchObject({ player: winner.player, wins: 1 });
  expect((await winner.api('GET', '/ranking?game=aeroplane')).rows).toEqual([]);
  expect(await winner.api('GET', `/players/${winner.player}/career?game=pool`)).toMatchObject({ coins: 10 });

  const { text } = await winner.http('GET', `/api/tables/${first.id}/save`);
  const loaded = await winner.watch((await winner.api('POST', '/saves', text)).id);
  expect(loaded.state).toEqual(first.state);
});

test('bots play a rack out by themselves', async () => {
  const tab = await poolTable(await (await openRoom()).device(), [BOT, { kind: 'bot', level: 'ace' }]);
  await until(() => tab.state.winner !== null);
  expect(tab.troubles).toEqual([]);
});

test.each([
  ['before the break, and it counts for nothing', false],
  ['once both have played, and it is a rated loss', true],
])('a player concedes out of turn %s', async (_, isUnderWay) => {
  const room = await openRoom();
  const [ann, bo] = [await room.device('Ann'), await room.device('Bo')];
  const first = await poolTable(ann, [HUMAN, OPEN], { ranked: true });
  const second = await bo.join(first, 1);
  expect(await second.refusal({ type: 'concede', seat: 1 })).toBe('not-now');
  await first.must({ type: 'start' });
  if (isUnderWay) await getUnderWay(first, second);
  expect(await first.refusal({ type: 'concede', seat: 1 })).toBe('not-yours');
  await second.must({ type: 'concede', seat: 1 });
  expect(await first.refusal({ type: 'concede', seat: 0 })).toBe('not-now');
  const results = await ann.api('GET', `/tables/${first.id}/results`);
  const rated = [
    { player: ann.player, place: 1, forfeit: false, rating: 1105 },
    { player: bo.player, place: 2, forfeit: false, rating: 895 },
  ];
  expect(results.toSorted((one, other) => one.place - other.place)).toMatchObject(isUnderWay ? rated : []);
  expect(results.filter(({ coins }) => coins > 2)).toEqual([]);
});

test.each([true, false])(
  'conceding loses even after a stand-in has played for the opponent (ranked: %s)',
  async (ranked) => {
    const room = await openRoom();
    const [ann, bo] = [await room.device('Ann'), await room.device('Bo')];
    const first = await poolTable(ann, [HUMAN, OPEN], { ranked, setup: { raceTo: 5 } });
    const second = await bo.join(first, 1);
    await first.must({ type: 'start' });
    const [away, conceding] = first.state.turn === 0 ? [first, second] : [second, first];
    const awaySeat = first.state.turn;
    await away.must({ type: 'autopilot', seat: awaySeat, on: true });
    await until(() => first.table.play.actions.length > 0);
    // It works during a pause too, which only a casual game can have.
    if (!ranked) await first.configure({ paused: true });
    await conceding.must({ type: 'concede', seat: 1 - awaySeat });
    expect((await first.settle()).play.placings.map(({ seat }) => seat)).toEqual([awaySeat, 1 - awaySeat]);
  },
);

test('a game that cannot be conceded refuses it', async () => {
  const tab = await (await (await openRoom()).device('Ann')).setUp([HUMAN, BOT, BOT, BOT]);
  expect(await tab.refusal({ type: 'concede', seat: 0 })).toBe('not-now');
});

test('a doubles match has four seats, is never ranked, and partners share their place', async () => {
  const ann = await (await openRoom()).device('Ann');
  const table = { game: 'pool', setup: { game: 'nine-ball', doubles: true, raceTo: 2 } };
  expect(await ann.refusal('POST', '/tables', { ...table, seats: [BOT, BOT] })).toBe('bad-request');
  expect(await ann.refusal('POST', '/tables', { ...table, seats: [HUMAN, BOT, BOT, BOT], ranked: true })).toBe(
    'not-rankable',
  );
  const pilot = { kind: 'bot', level: 'pilot' };
  const tab = await poolTable(ann, [pilot, pilot, pilot, pilot], table);
  await until(() => tab.state.winner !== null);
  const { play } = await tab.settle();
  expect(Math.max(...play.state.racksWon)).toBe(2);
  const winners = play.placings.filter(({ place }) => place === 1).map(({ seat }) => seat);
  expect([winners, play.placings.length]).toEqual([[play.state.winner, play.state.winner + 2], 4]);
});

test('a rack gives hints, and is reviewed a few shots at a time', async () => {
  const ann = await (await openRoom()).device('Ann');
  const tab = await poolTable(ann, [HUMAN, HUMAN], { practice: true });
  const random = seededRandom(4);
  for (let shots = 0; shots < 4; shots++) {
    await tab.must(tab.intent(pool.choose(tab.state, 'rookie', random)));
    await tab.settle();
  }
  const advice = await ann.api('POST', `/tables/${tab.id}/hint`, { after: tab.table.play.seq });
  expect(advice[0]).toEqual({
    action: expect.stringMatching(/^shoot/),
    chance: expect.any(Number),
    success: expect.any(Number),
  });
  const parts = [
    await ann.api('GET', `/tables/${tab.id}/review?from=0`),
    await ann.api('GET', `/tables/${tab.id}/review?from=3`),
  ];
  expect(parts.map(({ steps, more }) => [steps.length, more])).toEqual([
    [3, true],
    [1, false],
  ]);
});

test('a ranked rack does not forfeit a ranked game of Aeroplane Chess', async () => {
  const ann = await (await openRoom()).device('Ann');
  const flight = await soloUnderWay(ann, [HUMAN, BOT, BOT, BOT], { ranked: true });
  await poolTable(ann, [HUMAN, BOT], { ranked: true });
  expect(await ann.api('GET', `/tables/${flight.id}/results`)).toEqual([]);
});

test('the room, the server, the protocol and the web shell name no game', () => {
  for (const layer of [
    'room',
    'server',
    'protocol',
    ...['connection', 'ui', 'stage', 'table', 'party', 'screens'].map((area) => `web/${area}`),
  ]) {
    const folder = new URL(`../../src/${layer}/`, import.meta.url);
    const naming = readdirSync(folder, { recursive: true }).filter(
      (name) =>
        /\.tsx?$/.test(name) && /['"`/](aeroplane|pool)['"`/.]/.test(readFileSync(new URL(name, folder), 'utf8')),
    );
    expect(naming).toEqual([]);
  }
});
