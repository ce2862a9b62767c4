import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    include: ['{engine,src,build,configs}/**/*.test.ts'],
    maxWorkers: '100%',
    // Files share their imports, so the evaluator's tables are built once for each worker.
    isolate: false,
    // Generous, because tests check results and never speed.
    testTimeout: 180_000,
    hookTimeout: 180_000,
    expect: { poll: { timeout: 120_000 } },
  },
});
