import type { FastifyBaseLogger } from 'fastify';
import type { SocketServer } from '../sockets.ts';
import { BEAT_MS, Peers } from './peers.ts';
import { connectRedis } from './redis.ts';

export interface Cluster {
  readonly peers: Peers;
  isUp(): boolean;
  close(): void;
}

/** Puts this process in touch with the others, through Socket.IO's Redis adapter. */
export async function joinCluster(
  io: SocketServer,
  url: URL,
  roomId: string,
  log: FastifyBaseLogger,
): Promise<Cluster> {
  const { adapter, isUp, close } = await connectRedis(url, roomId, log);
  io.adapter(adapter);
  const peers = new Peers({ isUp, send: (envelope) => io.serverSideEmit('peer', envelope) }, log);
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
    isUp,
    close() {
      clearInterval(heart);
      close();
    },
  };
}
