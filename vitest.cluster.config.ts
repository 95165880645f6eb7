import { defineConfig } from 'vitest/config';

// The room's tests again on PostgreSQL and Redis, and the failover tests.
export default defineConfig({
  test: {
    include: ['test/cluster/*.test.ts', 'test/room/*.test.ts', 'test/server/host.test.ts'],
    provide: { throughServer: true },
    globalSetup: 'test/cluster/setup.ts',
    // Much of the time goes in waiting for timers and other processes.
    maxWorkers: 3,
    testTimeout: 120_000,
    hookTimeout: 60_000,
  },
});
