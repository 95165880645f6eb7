// What ten times the records, tables and spectators cost a server. docs/performance.md gives the method.
import { Client, HUMAN } from '../test/support/client.ts';
import { scratchFolder } from '../test/support/process.ts';
import { openMany } from './load/measure.ts';
import { startLayover } from './load/servers.ts';
import { LayoverTable } from './load/tables.ts';
import { spread } from './support.ts';

const ROUNDS = 3;
const USUAL = { records: 400, tables: 100, spectators: 10 };
/** One table would be too little to measure. */
const TABLES_AT_ONCE = 10;
const ACTIONS = { ofEachTable: 10, beforeSpectators: 100 };

/** It launches no plane, so the game never ends. */
const WASTED_ROLL = 'roll 1 2';

async function openCheatingTable(port) {
  const client = await new Client(port).greet();
  const tab = await client.setUp([HUMAN, HUMAN, HUMAN, HUMAN]);
  await tab.configure({ cheat: true });
  return { client, tab };
}

async function playLog({ tab }, length) {
  let after = tab.table.play.seq;
  for (let played = 0; played < length; played++) {
    after = (await tab.must({ type: 'act', after, intent: WASTED_ROLL })).seq;
  }
}

/** Has the server compile its busy code, which would otherwise count against the smaller size. */
async function warmUp({ port }) {
  const tables = await openMany(TABLES_AT_ONCE, () => openCheatingTable(port));
  await Promise.all(tables.map((table) => playLog(table, USUAL.records)));
  for (const { client } of tables) client.close();
  return tables;
}

/** The processor time that the server spends on `work`, and the heap that it holds afterwards. */
async function costOf(server, work) {
  const [bytesBefore, { cpuMs }] = [await server.retainedBytes(), await server.usage()];
  const connections = await work();
  const ms = (await server.usage()).cpuMs - cpuMs;
  const megabytes = ((await server.retainedBytes()) - bytesBefore) / 1e6;
  for (const connection of connections) connection.close();
  return { ms, megabytes };
}

async function inFolder(use) {
  const folder = scratchFolder();
  const withServer = async (work) => {
    const server = await startLayover(folder.path);
    return work(server).finally(server.stop);
  };
  return use(withServer).finally(folder.remove);
}

function onWarmServer(work) {
  return inFolder((withServer) =>
    withServer((server) => warmUp(server).then(() => costOf(server, () => work(server)))),
  );
}

/** Plays long logs, then opens them on a new server, which must read and fold them. */
function costsOfRecords(length) {
  return inFolder(async (withServer) => {
    let [practice, tables] = [[], []];
    const playing = await withServer(async (server) => {
      practice = await warmUp(server);
      tables = await openMany(TABLES_AT_ONCE, () => openCheatingTable(server.port));
      return costOf(server, () =>
        Promise.all(tables.map(async (table) => playLog(table, length).then(() => table.client))),
      );
    });
    const opening = await withServer(async (server) => {
      const reopen = async ({ client, tab }) => {
        await Object.assign(client, { port: server.port }).watch(tab.id);
        return client;
      };
      for (const client of await Promise.all(practice.map(reopen))) client.close();
      return costOf(server, () => Promise.all(tables.map(reopen)));
    });
    return { 'Playing the records': playing, 'Opening the records': opening };
  });
}

async function playTables({ port }, count) {
  const tables = await openMany(count, () => LayoverTable.open(port));
  for (let played = 0; played < ACTIONS.ofEachTable; played++) await Promise.all(tables.map((table) => table.play()));
  return tables;
}

async function playBeforeSpectators({ port }, count) {
  const clients = await openMany(TABLES_AT_ONCE, async () => {
    const table = await openCheatingTable(port);
    const spectators = [];
    while (spectators.length < count) {
      spectators.push(await new Client(port).greet());
      await spectators.at(-1).join(table.tab);
    }
    await playLog(table, ACTIONS.beforeSpectators);
    return [table.client, ...spectators];
  });
  return clients.flat();
}

async function costsAt(times) {
  return {
    ...(await costsOfRecords(times * USUAL.records)),
    Tables: await onWarmServer((server) => playTables(server, times * USUAL.tables)),
    Spectators: await onWarmServer((server) => playBeforeSpectators(server, times * USUAL.spectators)),
  };
}

const rounds = [];
for (let round = 0; round < ROUNDS; round++) rounds.push([await costsAt(1), await costsAt(10)]);

for (const name of Object.keys(rounds[0][0])) {
  for (const unit of ['ms', 'megabytes']) {
    const pairs = rounds.map((round) => round.map((costs) => costs[name][unit]));
    const [usual, tenfold] = [0, 1].map((side) => pairs.map((pair) => pair[side]));
    const ratios = pairs.map(([small, large]) => large / small);
    console.log(`${name}, ${unit}: ${spread(usual, 1)}, then ${spread(tenfold, 1)}: ${spread(ratios, 1)} times`);
  }
}
