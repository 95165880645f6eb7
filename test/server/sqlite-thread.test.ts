import { sql } from 'kysely';
import { expect, test, vi } from 'vitest';
import { StoreUnavailable } from '../../src/room/dependencies.ts';
import { connectOnOwnThread } from '../../src/server/database/sqlite-connection.ts';

vi.mock('node:worker_threads', async (original) => {
  const threads = await original();
  class FailingWorker extends threads.Worker {
    constructor() {
      super('throw new Error("out of memory")', { eval: true });
    }
  }
  return { ...threads, Worker: FailingWorker };
});

test("when SQLite's thread dies, the statement that waits and all later ones fail with the cause", async () => {
  const { queries, close } = connectOnOwnThread(':memory:');
  for (const _ of ['waiting', 'later']) {
    const error = await sql`select 1`.execute(queries).catch((failure) => failure);
    expect(error).toBeInstanceOf(StoreUnavailable);
    expect(error.message).toContain('out of memory');
  }
  await close();
});
