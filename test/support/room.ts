import { basename } from 'node:path';
import { fileURLToPath } from 'node:url';
import { inject, onTestFinished } from 'vitest';
import { seededRandom } from '../../src/basics/random.ts';
import { botTasks } from '../../src/room/bots.ts';
import { idsFrom } from '../../src/room/ids.ts';
import { openRoom as openBareRoom } from '../../src/room/room.ts';
import { Database } from '../../src/server/database/database.ts';
import { startServer } from '../../src/server/server.ts';
import { DEFAULT_LIMITS } from '../../src/server/settings.ts';
import { Client, EMPTY, HUMAN, OPEN } from './client.ts';
import { TestClock } from './clock.ts';
import { DirectClient } from './direct-client.ts';
import { scratchFolder } from './process.ts';
import { getUnderWay } from './results.ts';
import { schemaAt } from './services.ts';

export function testFolder() {
  const folder = scratchFolder();
  onTestFinished(folder.remove);
  return folder.path;
}

/** Under `npm run test:cluster`, each data folder stands for a schema of its own in PostgreSQL. */
export async function environmentFor(dataFolder) {
  const services = inject('services');
  return services
    ? { DATABASE_URL: await schemaAt(services.postgres, basename(dataFolder)), REDIS_URL: services.redis }
    : {};
}

/** Rates are counted on the room's clock, which stands still while a test plays a whole game. */
const UNHURRIED = { requests: 1e6, tableChanges: 1e6 };

let roomsOpened = 0;

/**
 * A room with seeded dice, a clock that the test moves, and bots on the test's own thread. It needs no build. Under
 * `npm run test:cluster` it is a server on PostgreSQL.
 */
export async function openRoom({
  seed = 1,
  dice = seededRandom(seed),
  clock = new TestClock(),
  bots = botTasks(seededRandom(seed)),
  ...options
} = {}) {
  const replaced = {
    clock,
    random: dice,
    ids: idsFrom(seededRandom(++roomsOpened)),
    bots,
  };
  options.limits = { ...UNHURRIED, ...options.limits };
  const room = inject('throughServer')
    ? await openServer({ webFolder: testFolder(), ...options }, replaced)
    : await openDirect(options, replaced);
  return { ...room, clock };
}

async function openDirect({ limits, dataFolder = testFolder() }, replaced) {
  const database = await Database.open(dataFolder);
  const listeners = new Map();
  const room = openBareRoom({
    store: database,
    peers: null,
    isOpen: true,
    limits: { ...DEFAULT_LIMITS, ...limits },
    addresses: () => [],
    send(connections, [name, ...event]) {
      for (const id of connections) listeners.get(id)(name, event);
    },
    report: (error) => void process.stderr.write(`${error.stack}\n`),
    ...replaced,
  });
  const stop = () => room.close().then(() => database.close());
  return { ...room, database, dataFolder, ...withClients(() => new DirectClient(room, listeners), stop) };
}

/** A server in this process, on a spare loopback port, that is cleared away when the test ends. */
export async function openServer(
  { limits, dataFolder = testFolder(), sqliteUser = 'command', ...settings } = {},
  replaced = {},
) {
  const env = await environmentFor(dataFolder);
  const server = await startServer(
    {
      ...(env.DATABASE_URL && { databaseUrl: new URL(env.DATABASE_URL), redisUrl: new URL(env.REDIS_URL) }),
      listenOn: '127.0.0.1',
      port: 0,
      dataFolder,
      webFolder: fileURLToPath(new URL('../../dist/web', import.meta.url)),
      allowedHosts: [],
      publicUrl: null,
      proxies: [],
      isOpen: true,
      limits: { ...DEFAULT_LIMITS, ...limits },
      ...settings,
    },
    await Database.open(env.DATABASE_URL ? new URL(env.DATABASE_URL) : dataFolder, sqliteUser),
    replaced,
  );
  const port = Number(new URL(server.address).port);
  return {
    ...server.room,
    database: server.database,
    port,
    dataFolder,
    env,
    ...withClients(() => new Client(port), server.stop),
  };
}

function withClients(newClient, stopRoom) {
  const clients = [];
  let stopped = null;
  const stop = () => {
    for (const client of clients) client.close();
    stopped ??= stopRoom();
    return stopped;
  };
  onTestFinished(stop);

  const stranger = (cookie = '') => {
    clients.push(Object.assign(newClient(), { cookie }));
    return clients.at(-1);
  };
  const device = (name) => stranger().greet(name);

  /** Ann owns the table and plays red. Bo plays yellow on another device. */
  async function pair(options) {
    const [ann, bo] = [await device('Ann'), await device('Bo')];
    const red = await ann.setUp([HUMAN, OPEN, EMPTY, EMPTY], options);
    const yellow = await bo.join(red, 1);
    await red.must({ type: 'start' });
    await yellow.settle();
    return { ann, bo, red, yellow };
  }

  /** The same two in a ranked game that is under way. */
  async function rankedPair(options) {
    const players = await pair({ ranked: true, ...options });
    await getUnderWay(players.red, players.yellow);
    return players;
  }
  return { stop, stranger, device, pair, rankedPair };
}
