import type { AddressInfo } from 'node:net';
import Fastify, { type FastifyInstance, LogController } from 'fastify';
import { Server } from 'socket.io';
import { reasonOf } from '../basics/system-errors.ts';
import { refusal } from '../protocol/refusals.ts';
import { guestAddresses, ownAddress } from './addresses.ts';
import type { Cluster } from './cluster/join.ts';
import { SECURITY_HEADERS, turnAway } from './guards.ts';
import { api } from './http/api.ts';
import { healthRoute } from './http/health.ts';
import { pages } from './http/pages.ts';
import { refusalFor, sendRefusal } from './http/replies.ts';
import { Devices } from './players/devices.ts';
import { Profiles } from './players/profiles.ts';
import type { Room } from './room.ts';
import type { Settings } from './settings.ts';
import { type SocketServer, serveSockets } from './sockets.ts';
import { StartupError } from './startup-error.ts';
import { Database } from './store/database.ts';
import { LiveTables } from './tables/live-tables.ts';
import { Thinkers } from './thinking/thinkers.ts';
import { Throttle } from './throttle.ts';

export interface RunningServer {
  readonly room: Room;
  /** Where the person who started it should browse. */
  readonly address: string;
  /** Finishes the writes that are under way, then closes everything. */
  stop(): Promise<void>;
}

/** A phone that has gone to sleep says nothing, so this is how soon its absence is noticed. */
const HEARTBEAT = { pingInterval: 8000, pingTimeout: 8000, connectTimeout: 8000 };

export async function startServer(settings: Settings): Promise<RunningServer> {
  const { limits, host } = settings;
  const database = await Database.open(settings.databaseUrl ?? settings.dataFolder);
  const app = Fastify({
    bodyLimit: limits.messageBytes,
    forceCloseConnections: true,
    logger: { level: settings.logLevel ?? 'warn', stream: process.stderr },
    // Addresses hold tables' ids and claims' codes, which are nobody's business.
    logController: new LogController({ disableRequestLogging: true }),
  });
  const throttle = new Throttle(limits);
  const io: SocketServer = new Server(app.server, {
    ...HEARTBEAT,
    serveClient: false,
    transports: ['websocket'],
    maxHttpBufferSize: limits.messageBytes,
    async allowRequest({ headers, socket }, answer) {
      const paced = await throttle.allows('socketsPerAddress', socket.remoteAddress ?? '');
      const code = paced ? turnAway(settings, headers) : 'too-fast';
      answer(code, code === null);
    },
  });

  const { redisUrl } = settings;
  const cluster = redisUrl ? await reachOthers(io, redisUrl, database, app) : null;

  const port = (): number => (app.server.address() as AddressInfo).port;
  const report = (error: unknown): undefined => void app.log.error(error);
  const thinkers = new Thinkers(report);
  const room: Room = {
    thinkers,
    settings,
    database,
    cluster,
    report,
    devices: new Devices(database),
    profiles: new Profiles(database, limits),
    throttle,
    tables: new LiveTables({
      thinkers,
      database,
      limits,
      report,
      peers: cluster?.peers ?? null,
      // Only to this process's own sockets: each of the others tells its own, once it has caught up itself.
      broadcast: (name, ...event) => io.local.to(event[0]).emit(name, ...(event as never)),
    }),
    guestAddresses: () => (settings.publicUrl ? [settings.publicUrl.origin] : guestAddresses(host, port())),
  };
  serveSockets(io, room);
  await serveHttp(app, room);

  const stop = async (): Promise<void> => {
    await room.tables.close();
    // Closing the transports, rather than the sockets, tells browsers to keep trying until the server is back.
    io.engine.close();
    await app.close();
    cluster?.close();
    await thinkers.close();
    await database.close();
  };
  try {
    await app.listen({ host, port: settings.port });
  } catch (error) {
    await stop();
    throw listenError(error, settings);
  }
  return { room, address: ownAddress(host, port()), stop };
}

async function reachOthers(io: SocketServer, url: URL, database: Database, app: FastifyInstance): Promise<Cluster> {
  try {
    return await (await import('./cluster/join.ts')).joinCluster(io, url, database, app.log);
  } catch (error) {
    await database.close();
    throw error;
  }
}

async function serveHttp(app: FastifyInstance, room: Room): Promise<void> {
  app.addHook('onRequest', async (request, reply) => {
    reply.headers(SECURITY_HEADERS);
    const code = turnAway(room.settings, request.headers);
    return code ? sendRefusal(reply, refusal(code)) : undefined;
  });
  app.setErrorHandler((error, _request, reply) => {
    const answer = refusalFor(error);
    if (answer.code === 'server-error' || answer.code === 'write-failed') room.report(error);
    return sendRefusal(reply, answer);
  });
  healthRoute(app, room);
  await app.register(async (routes) => api(routes, room), { prefix: '/api' });
  await pages(app, room.settings.webFolder);
}

function listenError(error: unknown, { host, port }: Settings): StartupError {
  switch ((error as NodeJS.ErrnoException).code) {
    case 'EADDRINUSE':
      return new StartupError(`port ${port} is already in use; stop the other program or choose another with --port`);
    case 'EACCES':
      return new StartupError(`not allowed to listen on port ${port}; choose one above 1023 with --port`);
    case 'EADDRNOTAVAIL':
    case 'ENOTFOUND':
    case 'EAI_AGAIN':
      return new StartupError(`${host} is not an address of this machine; choose another with --host`);
    default:
      return new StartupError(`cannot listen on ${host} port ${port}: ${reasonOf(error)}`);
  }
}
