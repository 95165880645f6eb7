import type { FastifyBaseLogger } from 'fastify';
import { HEARTBEAT_MS, Peers } from '../../room/peers.ts';
import type { Database } from '../database/database.ts';
import { liveProcesses } from '../database/postgres.ts';
import type { SocketServer } from '../sockets.ts';
import { connectRedis } from './redis.ts';

export interface Cluster {
  readonly peers: Peers;
  /** Whether Redis is connected, and every live process is heard through it. */
  isUp(): boolean;
  close(): void;
}

/** Connects this process to the others, through Socket.IO's Redis adapter. */
export async function joinCluster(
  io: SocketServer,
  url: URL,
  database: Database,
  log: FastifyBaseLogger,
): Promise<Cluster> {
  const { adapter, isUp, close } = await connectRedis(url, database.roomId, log);
  io.adapter(adapter);
  const peers = new Peers(
    {
      id: database.processName,
      // Nothing is queued while Redis is down, because a late message would be out of date.
      send: (envelope) => isUp() && io.serverSideEmit('peer', envelope),
      liveProcesses: () => liveProcesses(database.read),
    },
    log,
  );
  io.on('peer', (envelope) => peers.receive(envelope));

  let wasFailing = false;
  let isClosed = false;
  const heartbeat = async (): Promise<void> => {
    try {
      await peers.heartbeat();
      wasFailing = false;
    } catch (error) {
      // A heartbeat that is under way when the server stops finds the database closed.
      if (!wasFailing && !isClosed) log.error(error);
      wasFailing = true;
    }
  };
  const interval = setInterval(heartbeat, HEARTBEAT_MS);
  void heartbeat();
  return {
    peers,
    isUp: () => isUp() && peers.hearsAll,
    close() {
      isClosed = true;
      clearInterval(interval);
      close();
    },
  };
}
