// What a long history costs: start-up, the ranking and My games, with a fifth of the stored games and then with all.
import { randomBytes } from 'node:crypto';
import { statSync } from 'node:fs';
import { join } from 'node:path';
import Libsql from 'libsql';
import { seededRandom } from '../dist/basics/random.js';
import { aeroplane } from '../dist/games/aeroplane/game.js';
import { makeRow } from '../src/room/store/logs.ts';
import { scratchFolder } from '../test/support/process.ts';
import { startLayover } from './load/servers.ts';
import { newDevice } from './load/tables.ts';
import { quantile, whole } from './support.ts';

const GAMES = Number(process.env.GAMES ?? 10_000);
const GAMES_A_DAY = 200;
const GAMES_A_PLAYER = 10;
/** The device that asks has played in one game of so many. */
const OWN_SHARE = 100;
const DAY_MS = 86_400_000;

const folder = scratchFolder();
const file = join(folder.path, 'layover.db');
const random = seededRandom(1);

/** One real table, played to its winner. Every stored game is a copy of its log. */
async function makeModel() {
  const server = await startLayover(folder.path);
  const device = await newDevice(server.port);
  const seats = [{ kind: 'human' }, ...Array(3).fill({ kind: 'bot', level: 'rookie' })];
  const { id } = await device.call('POST', '/tables', { game: 'aeroplane', seats });
  const { records } = await device.call('GET', `/tables/${id}`);
  await server.stop();

  const db = new Libsql(file);
  const insert = db.prepare('insert into records values (?, ?, ?, ?, ?)');
  let state = aeroplane.begin(records[1].opening);
  let seq = records.length;
  db.exec('begin');
  for (; state.ranking.length === 0; seq++) {
    const { action } = aeroplane.resolve(state, aeroplane.choose(state, 'rookie', random), random).value;
    const row = makeRow(id, { type: 'act', action, by: state.turn ? 'bot' : 'person', seq, at: Date.now() });
    insert.run([id, seq, row.at, row.body, row.checksum]);
    state = aeroplane.apply(state, action).state;
  }
  db.exec('commit');
  db.close();
  return { id, length: seq, ...device };
}

/** Games go back in time at a steady rate, each with two rated players from a crowd that grows with the history. */
function store(model, from, to) {
  const db = new Libsql(file);
  db.exec('pragma synchronous = off; pragma cache_size = -500000');
  const run = (text) => {
    const statement = db.prepare(text);
    return (...values) => statement.run(values);
  };
  const addPlayer = run('insert into players (id, name, name_key, created_at) values (?, ?, ?, 0)');
  const addRating = run("insert into ratings values ('aeroplane', ?, 25, 3, ?, 20, 10)");
  const addTable = run("insert into logs (id, code, created_at, kind, started) values (?, ?, ?, 'game', 1)");
  const addRow = run('insert into records values (?, ?, ?, ?, ?)');
  const modelRows = db.prepare('select seq, body from records where log_id = ?').all([model.id]);
  const addLog = (id, at) => {
    for (const { seq, body } of modelRows) {
      const row = makeRow(id, { ...JSON.parse(body.replaceAll(model.id, id)), seq, at });
      addRow(id, seq, at, row.body, row.checksum);
    }
  };
  const addMember = run("insert into members values (?, ?, 1, '', ?)");
  const addResult = run("insert into results values (?, ?, 'aeroplane', ?, 2, 0, 20, 1000, ?, ?)");

  db.exec('begin');
  for (let game = from; game < to; game++) {
    const [id, at] = [randomBytes(9).toString('hex'), Math.round(Date.now() - (game / GAMES_A_DAY) * DAY_MS)];
    const newest = Math.floor(game / GAMES_A_PLAYER);
    if (game % GAMES_A_PLAYER === 0) {
      addPlayer(`p${newest}`, `Player ${newest}`, `player ${newest}`);
      addRating(`p${newest}`, 700 + random.int(600));
    }
    addTable(id, id, at);
    addLog(id, at);
    const other = game % OWN_SHARE === 0 || newest === 0 ? model.player : `p${random.int(newest)}`;
    for (const [place, player] of [`p${newest}`, other].entries()) {
      addMember(id, player, at);
      addResult(id, player, place + 1, place ? -10 : 10, at);
    }
    if (game % 1000 === 999) db.exec('commit; begin');
  }
  db.exec('commit; pragma wal_checkpoint(truncate)');
  db.close();
}

async function median(times, task) {
  const spent = [];
  for (let time = 0; time < times; time++) {
    const began = performance.now();
    const tidy = await task();
    spent.push(performance.now() - began);
    await tidy?.stop?.();
  }
  return quantile(spent, 0.5);
}

async function measure(model) {
  const figures = { 'start-up': await median(7, () => startLayover(folder.path)) };
  const server = await startLayover(folder.path);
  const { call } = await newDevice(server.port, model.cookie);
  const paths = {
    ranking: '/ranking?game=aeroplane',
    "the week's ranking": '/ranking?game=aeroplane&period=week',
    'My games': '/my-games',
  };
  // The copies were never at a live table, so their summaries are made by this first request.
  figures['My games, folding every log'] = await median(1, () => call('GET', paths['My games']));
  for (const [name, path] of Object.entries(paths)) {
    const answer = await call('GET', path);
    if ((answer.rows ?? answer.games).length === 0) throw new Error(`${path} is empty`);
    figures[name] = await median(101, () => call('GET', path));
  }
  await server.stop();
  return figures;
}

try {
  const model = await makeModel();
  store(model, 0, GAMES / 5);
  const small = await measure(model);
  store(model, GAMES / 5, GAMES);
  const db = new Libsql(file);
  db.exec('delete from summaries');
  db.close();
  const large = await measure(model);
  console.log(`Games of ${model.length} records. ${whole(GAMES)} of them take ${whole(statSync(file).size / 1e6)} MB.`);
  console.log(`My games takes ${(large['My games'] / large.ranking).toFixed(1)}× as long as the ranking.`);
  for (const name of Object.keys(small)) {
    const ratio = (large[name] / small[name]).toFixed(2);
    console.log(
      `${name}: ${small[name].toFixed(1)} ms with ${whole(GAMES / 5)} games, ${large[name].toFixed(1)} ms with ${whole(GAMES)} (${ratio}×)`,
    );
  }
} finally {
  folder.remove();
}
