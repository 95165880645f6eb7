import { startPostgres, startRedis } from '../support/services.ts';

export default async function setUp(project) {
  const postgres = await startPostgres();
  const redis = await startRedis().catch(async (error) => {
    await postgres.remove();
    throw error;
  });
  project.provide('services', { postgres: postgres.url, redis: redis.url });
  return async () => void (await Promise.all([postgres.remove(), redis.remove()]));
}
