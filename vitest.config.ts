import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    include: ['test/**/*.test.ts'],
    exclude: ['test/{cluster,system}/**'],
    maxWorkers: 2,
    // The build is loaded by Node itself.
    server: { deps: { external: [/\/dist\//] } },
    // The time-outs only end a hung run. No test measures speed.
    testTimeout: 120_000,
    hookTimeout: 60_000,
  },
});
