// The server under load, through real sockets on loopback. docs/performance.md gives the method.
import { setTimeout as sleep } from 'node:timers/promises';
import { scratchFolder } from '../test/support/process.ts';
import { startLayover, startPeer } from './load/servers.ts';
import { LayoverTable, openAceTable, PeerTable } from './load/tables.ts';
import { quantile, requirePeer, whole } from './support.ts';

const SATURATION = { tables: 200, warmUp: 30, timed: 120, rounds: 3 };
const PACED = { everyMs: 2000, warmUpMs: 6000, timedMs: 40_000 };
const GIVE_UP_MS = 15 * 60_000;

async function openMany(count, open) {
  const tables = [];
  while (tables.length < count) tables.push(...(await Promise.all(Array.from({ length: 10 }, open))));
  return tables;
}

async function withLayover(use) {
  const folder = scratchFolder();
  const server = await startLayover(folder.path);
  return use(server).finally(() => server.stop().then(folder.remove));
}

async function withPeer(use) {
  const server = await startPeer();
  return use(server).finally(server.stop);
}

/** Every table plays its next action as soon as all four players have heard of the last. */
async function saturate(server, Kind) {
  const tables = await openMany(SATURATION.tables, () => Kind.open(server.port));
  let actions = 0;
  const race = (count) =>
    Promise.all(
      tables.map(async (table) => {
        for (let played = 0; played < count && !table.hasWinner; played++, actions++) await table.play();
      }),
    );
  await race(SATURATION.warmUp);
  actions = 0;
  const [before, began] = [await server.usage(), performance.now()];
  await race(SATURATION.timed);
  const ms = performance.now() - began;
  const busy = ((await server.usage()).cpuMs - before.cpuMs) / ms;
  for (const table of tables) table.close();
  return { rate: (1000 * actions) / ms, busy };
}

/** An action is timed from when it was due, so that a stall counts against every action that it holds up. */
async function paced(name, server, tables) {
  const { everyMs, warmUpMs, timedMs } = PACED;
  const [before, began, waits] = [await server.usage(), performance.now(), []];
  await Promise.all(
    tables.map(async (table) => {
      for (let due = Math.random() * everyMs; due < warmUpMs + timedMs && !table.hasWinner; due += everyMs) {
        await sleep(began + due - performance.now());
        const sent = Math.min(performance.now(), began + due);
        await table.play();
        if (due >= warmUpMs) waits.push(performance.now() - sent);
      }
    }),
  );
  const { peakMegabytes, cpuMs } = await server.usage();
  const [p50, p99, most] = [0.5, 0.99, 1].map((share) => quantile(waits, share).toFixed(1));
  const busy = whole((100 * (cpuMs - before.cpuMs)) / (performance.now() - began));
  console.log(
    `${name}: p50 ${p50} ms, p99 ${p99} ms, slowest ${most} ms of ${whole(waits.length)} actions; ` +
      `${busy}% of a core, ${whole(peakMegabytes)} MB at the peak`,
  );
}

async function grow(name, server, Kind) {
  const tables = [];
  for (const count of [100, 1000]) {
    tables.push(...(await openMany(count - tables.length, () => Kind.open(server.port))));
    await paced(`${name}, ${whole(count)} tables`, server, tables);
  }
  return tables;
}

const watchdog = setTimeout(() => {
  console.error('The load benchmark is stuck, and was given up.');
  process.exit(1);
}, GIVE_UP_MS);
requirePeer('boardgame.io/core');

const rounds = [];
for (let round = 0; round < SATURATION.rounds; round++) {
  rounds.push([
    await withLayover((server) => saturate(server, LayoverTable)),
    await withPeer((server) => saturate(server, PeerTable)),
  ]);
}
const [ours, theirs] = ['Layover, durable', 'boardgame.io, in memory'].map((name, side) => {
  const [rates, busy] = ['rate', 'busy'].map((figure) => rounds.map((round) => round[side][figure]));
  console.log(
    `${name}, at saturation: ${whole(quantile(rates, 0.5))} actions/s (${rates.map(whole).join('; ')}), ` +
      `using ${whole(100 * quantile(busy, 0.5))}% of a core`,
  );
  return quantile(rates, 0.5);
});
console.log(`Ratio: ${(ours / theirs).toFixed(2)}×`);

await withLayover(async (server) => {
  const tables = await grow('Layover', server, LayoverTable);
  for (const game of ['aeroplane', 'pool']) {
    const aces = await openMany(20, () => openAceTable(server.port, game));
    await paced(`Layover, 1,000 tables beside 20 of ${game} aces`, server, tables);
    console.log(`  The aces made ${whole(aces.reduce((total, { actions }) => total + actions, 0))} actions meanwhile.`);
    for (const table of aces) table.close();
  }
  for (const table of tables) table.close();
});
await withPeer(async (server) => {
  for (const table of await grow('boardgame.io', server, PeerTable)) table.close();
});
clearTimeout(watchdog);
