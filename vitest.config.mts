import { defineConfig } from 'vitest/config';

const minutes = (count: number) => count * 60_000;
const setupFiles = ['test/support/setup.ts'];
const slow = { setupFiles, fileParallelism: false, testTimeout: minutes(15), hookTimeout: minutes(20) };

export default defineConfig({
  test: {
    projects: [
      {
        test: {
          name: 'unit',
          include: ['test/**/*.test.ts'],
          setupFiles,
          // The default leaves one core idle, which doubles the time on a machine with two.
          maxWorkers: '100%',
          exclude: ['test/real/**', 'test/editor/**'],
          testTimeout: minutes(2),
          hookTimeout: minutes(2),
        },
      },
      { test: { name: 'real', include: ['test/real/**/*.test.ts'], ...slow } },
      { test: { name: 'editor', include: ['test/editor/**/*.test.ts'], ...slow } },
    ],
  },
});
