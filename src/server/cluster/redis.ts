import type { FastifyBaseLogger } from 'fastify';
import { Redis } from 'ioredis';
import { reasonOf } from '../../basics/system-errors.ts';
import { withoutSecrets } from '../addresses.ts';
import { StartupError } from '../startup-error.ts';

export interface RedisLink {
  /** Nothing is queued while Redis is down, because a late message would be out of date. */
  send(message: object): void;
  /** Every process hears every message, its own too. */
  listen(hear: (message: never) => void): void;
  isUp(): boolean;
  close(): void;
}

const RETRY_MS = 500;

/** The room's id is in the channel's name, so that two rooms can use one Redis. */
export async function connectRedis(url: URL, roomId: string, log: FastifyBaseLogger): Promise<RedisLink> {
  const options = { lazyConnect: true, connectTimeout: 5000, keepAlive: 5000, retryStrategy: () => RETRY_MS };
  const [publisher, subscriber] = [new Redis(url.href, options), new Redis(url.href, options)];
  const clients = [publisher, subscriber];
  const channel = `layover-${roomId}`;
  const close = (): void => {
    for (const client of clients) client.disconnect();
  };

  let failure: unknown = null;
  for (const client of clients) {
    client.on('error', (error) => {
      failure = error;
    });
  }
  try {
    await Promise.all(clients.map((client) => client.connect()));
    await subscriber.subscribe(channel);
  } catch (error) {
    close();
    throw new StartupError(`cannot reach Redis at ${withoutSecrets(url)}: ${reasonOf(failure ?? error)}`);
  }

  let wasUp = true;
  publisher.on('reconnecting', () => {
    if (wasUp) log.warn('lost Redis, and trying again');
    wasUp = false;
  });
  publisher.on('ready', () => {
    log.warn('Redis is back');
    wasUp = true;
  });
  const isUp = (): boolean => clients.every(({ status }) => status === 'ready');
  return {
    send: (message) => void (isUp() && publisher.publish(channel, JSON.stringify(message)).catch(() => {})),
    listen: (hear) => void subscriber.on('message', (_, text) => hear(JSON.parse(text) as never)),
    isUp,
    close,
  };
}
