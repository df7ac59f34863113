import { defineConfig } from 'vitest/config';

// Generous, because a timeout here only guards against a hang; speed is the benchmark's business.
const timeouts = { testTimeout: 120_000, hookTimeout: 600_000 };

// Each starts the command some dozens of times.
const SLOW = ['output', 'reach', 'shelves', 'since', 'strings'].map((name) => `test/cli/${name}.test.ts`);

export default defineConfig({
  oxc: { jsx: { runtime: 'classic', development: false } },
  test: {
    projects: [
      {
        extends: true,
        test: {
          name: 'unit',
          include: ['test/**/*.test.ts'],
          exclude: ['test/e2e/**', 'test/wide/**', ...SLOW],
          // Loading the engine afresh for each file would be a third of the run.
          isolate: false,
          ...timeouts,
        },
      },
      { extends: true, test: { name: 'wide', include: ['test/wide/*.test.ts', ...SLOW], ...timeouts } },
      { extends: true, test: { name: 'e2e', include: ['test/e2e/*.test.ts'], ...timeouts } },
    ],
  },
});
