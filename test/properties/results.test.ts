// Random people send random commands, go away, come back and restart. Whatever they do, the results must hold.
import { expect, test } from 'vitest';
import { pick, seededRandom } from '../../src/basics/random.ts';
import { findGame } from '../../src/games/registry.ts';
import { holds, statusOf } from '../../src/protocol/table-queries.ts';
import { loadTable } from '../../src/room/tables/save-record.ts';
import { BOT, EMPTY, HUMAN, OPEN } from '../support/client.ts';
import { checkPlacings, checkRules } from '../support/invariants.ts';
import { WELCOME } from '../support/results.ts';
import { openRoom } from '../support/room.ts';

const STEPS = 2500;
/** How many steps in a thousand are something other than a move. */
const DISRUPTIONS = 30;

async function playEvening(seed) {
  const random = seededRandom(seed);
  let room = await openRoom({ seed });
  let devices = [await room.device('Ann'), await room.device('Bo'), await room.device('Cy')];
  let tabs = [];
  const placingsSeen = new Map();
  const someone = () => random.int(devices.length);

  async function watchAll(id) {
    for (const tab of tabs) tab?.socket.close();
    tabs = await Promise.all(devices.map((device) => device.watch(id).catch(() => null)));
    if (!placingsSeen.has(id)) placingsSeen.set(id, []);
  }

  async function newTable() {
    const ranked = random.int(2) === 0;
    const second = random.int(4) === 0 ? BOT : OPEN;
    const flight = {
      game: 'aeroplane',
      seats: [HUMAN, second, pick(random, [OPEN, BOT, EMPTY]), pick(random, [BOT, EMPTY])],
      setup: { planes: ranked ? 4 : 1 },
    };
    const plan = random.int(4) === 0 ? { game: 'pool', seats: [HUMAN, second] } : flight;
    const owner = await devices[0].watch(
      (await devices[0].api('POST', '/tables', { ...plan, ranked, pace: 'instant' })).id,
    );
    for (const device of devices.slice(1)) await device.api('POST', '/join', { code: owner.table.code });
    owner.socket.close();
    await watchAll(owner.id);
  }

  function anyCommand(table, device) {
    const [seat, after] = [random.int(4), table.play?.seq ?? 0];
    return pick(random, [
      { type: 'leave' },
      { type: 'restart', successor: table.successor },
      { type: 'configure', changes: { paused: random.int(2) === 0 } },
      { type: 'stop' },
      { type: 'concede', seat: seat % 2 },
      { type: 'autopilot', seat, on: random.int(2) === 0 },
      { type: 'undo', after },
      { type: 'hint', after },
      { type: 'sit', seat, player: device.player },
      { type: 'stand', seat },
      { type: 'set-seat', seat, to: pick(random, [OPEN, BOT]) },
      { type: 'remove', player: devices[1 + random.int(2)].player },
    ]);
  }

  async function disrupt(id, table) {
    const [who, kind] = [someone(), random.int(12)];
    if (kind < 7) await tabs[who]?.send(anyCommand(table, devices[who]));
    else if (kind < 9) {
      tabs[who]?.socket.close();
      tabs[who] = null;
    } else if (kind < 10) await watchAll(pick(random, [...placingsSeen.keys()]));
    else if (kind < 11) await watchAll(id);
    else {
      await room.stop();
      room = await openRoom({ seed, dataFolder: room.dataFolder, clock: room.clock });
      devices = await Promise.all(devices.map(({ cookie }) => room.stranger(cookie).greet()));
      await watchAll(id);
    }
  }

  /** Does whatever moves the evening on. */
  async function proceed(table) {
    const game = findGame(table.game);
    const all = (command) => Promise.all(tabs.map((tab) => tab?.send(command)));
    if (table.successor && random.int(2) === 0) return watchAll(table.successor);
    if (statusOf(game, table) === 'over')
      return random.int(2) ? newTable() : all({ type: 'restart', successor: table.successor });
    if (!table.play) {
      for (const [seat, tab] of tabs.entries()) await tab?.send({ type: 'sit', seat, player: devices[seat].player });
      const replies = await all({ type: 'start' });
      return replies.some((reply) => reply?.ok) || newTable();
    }
    if (table.paused)
      return (await all({ type: 'configure', changes: { paused: false } })).some((reply) => reply?.ok) || newTable();
    if (!table.playOn && game.stopAction?.(table.play.state))
      return (await all({ type: 'play-on' })).some((reply) => reply?.ok) || newTable();
    const seat = table.seats[game.toAct(table.play.state)];
    const tab = tabs.find((each, index) => each && holds([devices[index].player], seat));
    const intent = game.choose(table.play.state, 'rookie', random, false);
    if (tab) return tab.send({ type: 'act', after: table.play.seq, intent });
    if (!table.seats.some((each) => tabs.some((open, index) => open && holds([devices[index].player], each))))
      return newTable();
    room.clock.advance(31_000);
    return new Promise(setImmediate);
  }

  await newTable();
  for (let step = 0; step < STEPS; step++) {
    const watcher = tabs.find((tab) => tab && tab.troubles.length === 0);
    if (!watcher) await newTable();
    else {
      const table = await watcher.settle();
      checkPlacings(table, placingsSeen);
      await (random.int(1000) < DISRUPTIONS ? disrupt(watcher.id, table) : proceed(table));
    }
  }
  for (const device of devices) device.close();
  await room.close();
  return { room, devices, placingsSeen };
}

const totals = { wins: 0, forfeits: 0, rated: 0, unrated: 0 };

test.each([1, 2, 3, 4, 5, 6])('places are valid and final, and are paid and rated once (seed %i)', async (seed) => {
  const { room, devices, placingsSeen } = await playEvening(seed);
  const db = room.database.read;
  const results = await db.selectFrom('results').selectAll().orderBy('at').execute();

  for (const { id } of await db.selectFrom('logs').select('id').execute()) {
    const table = await loadTable(db, id);
    checkPlacings(table, placingsSeen);
    await checkRules(db, id);
    const placings = table.play?.placings ?? [];
    const expected = devices.flatMap(({ player }) => {
      const own = placings.filter(({ occupant }) => holds([player], occupant));
      const isStillPlaying = table.seats.some(
        (seat, index) => holds([player], seat) && !placings.some((each) => each.seat === index),
      );
      if (own.length === 0 || isStillPlaying || !own.every(({ counts }) => counts)) return [];
      const { place, forfeit } = own.at(-1);
      return [[player, place, Number(forfeit), table.ranked === true]];
    });
    const stored = results.filter(({ table_id }) => table_id === id);
    expect(stored.map((row) => [row.player_id, row.place, row.forfeit, row.rating !== null]).sort()).toEqual(
      expected.sort(),
    );
    for (const { place, forfeit, coins, seats } of stored) {
      const behind = seats - place - (placings.filter((each) => each.place === place).length - 1);
      const inFull = forfeit ? 0 : (table.ranked ? 20 : 5) * (1 + behind);
      const wasFinished = table.game === 'aeroplane' && !placings.some((each) => each.forfeit);
      if (wasFinished) expect(coins).toBe(inFull);
      else expect(coins).toBeLessThanOrEqual(inFull);
    }
  }

  for (const { player } of devices) {
    const own = results.filter(({ player_id }) => player_id === player);
    const ledger = await db
      .selectFrom('ledger')
      .selectAll()
      .where('player_id', '=', player)
      .orderBy('number')
      .execute();
    expect(ledger.at(-1)?.balance ?? WELCOME).toBe(own.reduce((sum, { coins }) => sum + coins, WELCOME));
    const rated = own.filter(({ rating }) => rating !== null);
    const rows = await db.selectFrom('ratings').selectAll().where('player_id', '=', player).execute();
    for (const game of ['aeroplane', 'pool']) {
      const [row, ofGame] = [rows, rated].map((list) => list.filter((each) => each.game === game));
      expect([row[0]?.games ?? 0, row[0]?.rating ?? 1000]).toEqual([
        ofGame.length,
        ofGame.reduce((sum, { change }) => sum + change, 1000),
      ]);
    }
    expect(rated.filter(({ forfeit, change }) => forfeit && change > 0)).toEqual([]);
  }

  for (const { place, forfeit, rating } of results) {
    totals[rating === null ? 'unrated' : 'rated']++;
    if (forfeit) totals.forfeits++;
    else if (place === 1) totals.wins++;
  }
});

test('those evenings reached every kind of result', () => {
  expect(Math.min(...Object.values(totals))).toBeGreaterThan(5);
});
