import { basename } from 'node:path';
import { fileURLToPath } from 'node:url';
import { inject, onTestFinished } from 'vitest';
import { startServer } from '../../src/server/server.ts';
import { DEFAULT_LIMITS } from '../../src/server/settings.ts';
import { Client, EMPTY, HUMAN, OPEN } from './client.ts';
import { scratchFolder } from './process.ts';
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

/** A server in this process, on a spare loopback port, that is cleared away when the test ends. */
export async function openRoom({ limits, dataFolder = testFolder(), ...settings } = {}) {
  const env = await environmentFor(dataFolder);
  const server = await startServer({
    ...(env.DATABASE_URL && { databaseUrl: new URL(env.DATABASE_URL), redisUrl: new URL(env.REDIS_URL) }),
    host: '127.0.0.1',
    port: 0,
    dataFolder,
    webFolder: fileURLToPath(new URL('../../dist/web', import.meta.url)),
    allowedHosts: [],
    publicUrl: null,
    limits: { ...DEFAULT_LIMITS, ...limits },
    ...settings,
  });
  const port = Number(new URL(server.address).port);
  const clients = [];
  let stopped = null;
  const stop = () => {
    for (const client of clients) client.close();
    stopped ??= server.stop();
    return stopped;
  };
  onTestFinished(stop);

  const stranger = (cookie = '') => {
    clients.push(Object.assign(new Client(port), { cookie }));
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
  return { ...server.room, port, dataFolder, env, stop, stranger, device, pair };
}
