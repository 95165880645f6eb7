import { defineConfig } from 'vitest/config';

export default defineConfig({
  // The time-outs only end a hung run. No test measures speed.
  test: {
    include: ['test/**/*.test.ts'],
    exclude: ['test/cluster/**'],
    maxWorkers: 2,
    testTimeout: 120_000,
    hookTimeout: 60_000,
  },
});
