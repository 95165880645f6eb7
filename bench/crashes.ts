// Kills the server again and again in the middle of games, purchases and parties, and checks all that it acknowledged.
import assert from 'node:assert/strict';
import { EventEmitter, once } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import { seededRandom } from '../src/basics/random.ts';
import { aeroplane } from '../src/games/aeroplane/game.ts';
import { Client } from '../test/support/client.ts';
import { expectWholeLeague, playEvening } from '../test/support/evening.ts';
import { gatherParty } from '../test/support/party.ts';
import { scratchFolder, serveProcess } from '../test/support/process.ts';
import { whole } from './support.ts';

const KILLS = Number(process.env.KILLS ?? 1000);
const SHOPPERS = 2;
const PARTY = { people: 7, rounds: 1 };
const ITEM = 'tailwind';
/** Each shopper plays these before the first kill, to have coins to spend. */
const GAMES_AT_FIRST = 100;

const random = seededRandom(1);
const folder = scratchFolder();
const limits = ['requests', 'tablesPerDevice', 'tableChanges'].flatMap((name) => ['--limit', `${name}=1000000`]);
const start = () => serveProcess(['--port', '0', '--host', '127.0.0.1', '--data', folder.path, ...limits]);
let server = await start();
let kills = 0;
let purchasesCutOff = 0;
const purchaseEvents = new EventEmitter();

/** It always talks to the server that runs now, and remembers every table that it has watched. */
class Witness extends Client {
  static tabs = [];

  get port() {
    return server.port;
  }

  set port(_ignored) {}

  async watch(...words) {
    const tab = await super.watch(...words);
    Witness.tabs.push({ client: this, tab });
    return tab;
  }
}

/** Tries again until the server answers. A refusal is an answer, and a fault. */
async function persist(ask) {
  for (;;) {
    try {
      return await ask();
    } catch (error) {
      if (/"error"|Unexpected refusal/.test(error.message)) throw error;
      await sleep(40);
    }
  }
}

async function playToTheEnd(client, id) {
  const tab = await client.watch(id);
  while (tab.state.awaiting !== 'over') {
    assert(tab.socket.connected, 'The server has gone');
    if (tab.state.turn !== 0) await sleep(4);
    else await tab.must(tab.intent(aeroplane.choose(tab.state, 'rookie', random, false)));
  }
  tab.socket.close();
}

async function playShortGame({ client, games }) {
  const seats = [{ kind: 'human' }, { kind: 'bot', level: 'rookie' }, { kind: 'empty' }, { kind: 'empty' }];
  const table = { game: 'aeroplane', seats, pace: 'instant', setup: { planes: 2 } };
  const { id } = await persist(() => client.api('POST', '/tables', table));
  await persist(() => playToTheEnd(client, id));
  games.push(id);
}

/** A purchase that gets no answer is sent again under the same key. */
async function buy({ client, purchases }) {
  const key = `purchase-${purchases.length}`;
  let attempts = 0;
  purchaseEvents.emit('purchase');
  await persist(() => {
    attempts++;
    return client.api('POST', `/players/${client.player}/purchases`, { item: ITEM, key });
  });
  if (attempts > 1) purchasesCutOff++;
  purchases.push(key);
}

const walletOf = (client) => persist(() => client.api('GET', `/players/${client.player}/wallet`));

/** Spends whatever the games have paid, and plays another whenever the coins run out. */
async function shop(shopper) {
  while (kills < KILLS) {
    const { coins } = await walletOf(shopper.client);
    await (coins >= aeroplane.props.prices[ITEM] ? buy(shopper) : playShortGame(shopper));
  }
}

async function holdParties() {
  const parties = [];
  while (kills < KILLS) {
    const plan = { rounds: PARTY.rounds, final: true };
    const party = await persist(() => gatherParty((name) => new Witness().greet(name), PARTY.people, plan));
    await playEvening(party, { actions: 0, portFor: () => server.port });
    parties.push(party);
  }
  return parties;
}

/** A purchase is over too soon to be met by chance, so one that is sent brings the kill forward. */
async function untilNextKill() {
  const waiting = new AbortController();
  const purchase = once(purchaseEvents, 'purchase', { signal: waiting.signal }).then(() => sleep(random.int(40)));
  await Promise.race([sleep(60 + random.int(400)), purchase]);
  waiting.abort();
}

async function killRepeatedly() {
  for (; kills < KILLS; kills++) {
    await untilNextKill();
    await server.stop('SIGKILL');
    server = await start();
  }
}

async function auditRecords() {
  const [logs, heard] = [new Map(), new Set()];
  for (const { client, tab } of Witness.tabs) {
    if (!logs.has(tab.id)) logs.set(tab.id, (await client.api('GET', `/tables/${tab.id}`)).records);
    for (const record of tab.records.filter(Boolean)) {
      assert.deepEqual(logs.get(tab.id)[record.seq], record);
      heard.add(`${tab.id} ${record.seq}`);
    }
  }
  return `${whole(heard.size)} records at ${whole(logs.size)} tables`;
}

async function auditCoins({ client, games, purchases }, coinsAtFirst) {
  let earned = 0;
  for (const id of games) {
    const results = await client.api('GET', `/tables/${id}/results`);
    assert.equal(results.length, 1);
    earned += results[0].coins;
  }
  const { coins, items } = await walletOf(client);
  assert.equal(coins, coinsAtFirst + earned - purchases.length * aeroplane.props.prices[ITEM]);
  assert.equal(items[ITEM], purchases.length);
}

try {
  const clients = await Promise.all(
    Array.from({ length: SHOPPERS }, (_, index) => new Witness().greet(`Shopper ${index}`)),
  );
  const { coins } = await walletOf(clients[0]);
  const shoppers = clients.map((client) => ({ client, games: [], purchases: [] }));
  for (let game = 0; game < GAMES_AT_FIRST; game++) await Promise.all(shoppers.map(playShortGame));
  const [parties] = await Promise.all([holdParties(), killRepeatedly(), ...shoppers.map(shop)]);

  const records = await auditRecords();
  for (const shopper of shoppers) await auditCoins(shopper, coins);
  for (const party of parties) await expectWholeLeague(party, PARTY.rounds);
  const total = (list) => whole(shoppers.flatMap((shopper) => shopper[list]).length);
  console.log(
    `${whole(kills)} kills lost or doubled nothing: ${records}, ${total('games')} paid games, ${total('purchases')} purchases and ${parties.length} parties.`,
  );
  console.log(`A kill cut off ${whole(purchasesCutOff)} of the purchases before they were answered.`);
} finally {
  await server.stop();
  folder.remove();
}
