import { defineConfig } from 'vitest/config';

// A ceiling for hung tests, not a speed target: speed is measured by `npm run bench`.
const patience = { testTimeout: 120_000, hookTimeout: 120_000 };
// The source keeps no global state, so test files can share loaded modules.
const sharedModules = { isolate: false, experimental: { fsModuleCache: true } };
// Most of a test's server is garbage a moment later, and with room it is never copied.
const roomyHeap = { execArgv: ['--min-semi-space-size=128', '--max-semi-space-size=128'] };

export default defineConfig({
  test: {
    maxWorkers: '100%',
    projects: [
      {
        // The example scripts import the library by its public name.
        resolve: { alias: { 'palenque/client': `${import.meta.dirname}/src/client/index.ts` } },
        test: {
          name: 'main',
          include: ['test/**/*.test.ts'],
          exclude: [
            'test/browser/**',
            'test/clients/**',
            'test/package/**',
            'test/records/**',
            '**/*.deep.test.ts',
          ],
          ...sharedModules,
          ...roomyHeap,
          ...patience,
        },
      },
      { test: { name: 'clients', include: ['test/clients/**/*.test.ts'], ...patience } },
      {
        test: {
          name: 'browser',
          include: ['test/browser/**/*.test.ts'],
          isolate: false,
          experimental: { fsModuleCache: true },
          ...patience,
        },
      },
      {
        test: {
          name: 'package',
          include: ['test/package/**/*.test.ts'],
          ...patience,
          // Each test installs and builds the whole project.
          testTimeout: 900_000,
        },
      },
      {
        test: {
          name: 'fuzz',
          include: ['test/fuzz/**/*.test.ts'],
          env: { FUZZ_INPUTS: '1000000' },
          testTimeout: 1_800_000,
        },
      },
      { test: { name: 'records', include: ['test/records/**/*.test.ts'], ...patience } },
      { test: { name: 'fixture', include: ['test/fixtures/write-home.ts'], ...patience } },
      {
        test: {
          name: 'deep',
          include: ['test/**/*.deep.test.ts'],
          ...sharedModules,
          ...roomyHeap,
          ...patience,
          testTimeout: 600_000,
        },
      },
    ],
  },
});
