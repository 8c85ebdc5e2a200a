// The tests in other browsers, on other systems and across a network, which need more programs than `npm test` does.
import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    include: ['test/systems/*.test.ts'],
    maxWorkers: 2,
    testTimeout: 120_000,
    hookTimeout: 180_000,
    expect: { poll: { timeout: 30_000 } },
  },
});
