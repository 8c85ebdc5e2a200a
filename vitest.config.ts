// Unit tests sit beside their source; tests that drive a built interface are in test/.
import { defineConfig } from 'vitest/config';
import { BaseSequencer, type TestSpecification } from 'vitest/node';

/** The browser's files take longest, so they go first, and the short ones fill in at the end. */
class BrowserFirst extends BaseSequencer {
  override async sort(files: TestSpecification[]) {
    const rank = ({ moduleId }: TestSpecification) =>
      ['/web/screens.test', '/test/web/', '/test/', ''].findIndex((part) => moduleId.includes(part));
    return (await super.sort(files)).sort((a, b) => rank(a) - rank(b));
  }
}

export default defineConfig({
  test: {
    include: ['src/**/*.test.ts', 'test/**/*.test.ts'],
    exclude: ['test/systems/**'],
    globalSetup: ['test/support/programs.ts'],
    setupFiles: ['test/support/seed.ts'],
    sequence: { sequencer: BrowserFirst },
    // No module holds state, so a worker keeps what it has loaded from one file to the next.
    isolate: false,
    maxWorkers: 3,
    testTimeout: 60_000,
    hookTimeout: 60_000,
  },
});
