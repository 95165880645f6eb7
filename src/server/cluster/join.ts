import type { FastifyBaseLogger } from 'fastify';
import type { SocketServer } from '../sockets.ts';
import type { Database } from '../store/database.ts';
import { livingProcesses } from '../store/postgres.ts';
import { BEAT_MS, Peers } from './peers.ts';
import { connectRedis } from './redis.ts';

export interface Cluster {
  readonly peers: Peers;
  /** Whether Redis is connected, and every living process is heard through it. */
  isUp(): boolean;
  close(): void;
}

/** Puts this process in touch with the others, through Socket.IO's Redis adapter. */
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
      // Old news is worse than none, so nothing is queued for when Redis is back.
      send: (envelope) => isUp() && io.serverSideEmit('peer', envelope),
      living: () => livingProcesses(database.read),
    },
    log,
  );
  io.on('peer', (envelope) => peers.receive(envelope));

  let wasFailing = false;
  const beat = async (): Promise<void> => {
    try {
      await peers.beat();
      wasFailing = false;
    } catch (error) {
      if (!wasFailing) log.error(error);
      wasFailing = true;
    }
  };
  const heart = setInterval(beat, BEAT_MS);
  void beat();
  return {
    peers,
    isUp: () => isUp() && peers.isInTouch,
    close() {
      clearInterval(heart);
      close();
    },
  };
}
