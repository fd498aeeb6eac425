import { defineConfig } from 'vitest/config';

// A ceiling for hung tests, not a speed target: speed is measured by `npm run bench`.
const patience = { testTimeout: 120_000, hookTimeout: 120_000 };

export default defineConfig({
  test: {
    maxWorkers: '100%',
    projects: [
      {
        test: {
          name: 'main',
          include: ['test/**/*.test.ts'],
          exclude: ['test/clients/**', 'test/records/**', '**/*.deep.test.ts'],
          // The source keeps no global state, so test files can share loaded modules.
          isolate: false,
          experimental: { fsModuleCache: true },
          ...patience,
        },
      },
      { test: { name: 'clients', include: ['test/clients/**/*.test.ts'], ...patience } },
      { test: { name: 'records', include: ['test/records/**/*.test.ts'], ...patience } },
      { test: { name: 'deep', include: ['test/**/*.deep.test.ts'], ...patience } },
    ],
  },
});
