import type { FastifyInstance } from 'fastify';
import type { Room } from '../room.ts';

/** For a load balancer: 503 when nobody could play here. Without Redis they still can, only more slowly. */
export function healthRoute(app: FastifyInstance, { database, cluster }: Room): void {
  app.get('/health', async (_request, reply) => {
    const condition = await database.condition();
    const redis = cluster && { redis: cluster.isUp() ? 'ok' : 'unreachable' };
    const status = condition !== 'ok' ? 'down' : redis?.redis === 'unreachable' ? 'degraded' : 'ok';
    return reply
      .code(status === 'down' ? 503 : 200)
      .header('cache-control', 'no-store')
      .send({ status, database: condition, ...redis });
  });
}
