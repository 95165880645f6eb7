import { defineConfig } from 'vitest/config';

// The server's tests again on PostgreSQL and Redis, but for those about SQLite's file, and then the failover tests.
export default defineConfig({
  test: {
    include: ['test/cluster/*.test.ts', 'test/server/{store,tables,players,rewards,saves,pool}.test.ts'],
    globalSetup: 'test/cluster/setup.ts',
    // Much of the time goes in waiting for timers and other processes.
    maxWorkers: 3,
    testTimeout: 120_000,
    hookTimeout: 60_000,
  },
});
