// The scenarios in WebKit, which is Safari's engine: WebKitGTK, on a virtual display.
import { afterAll, beforeAll, describe } from 'vitest';
import { findProgram, install } from '../support/programs.ts';
import { keepRunning } from '../support/server.ts';
import { scenarios } from './scenarios.ts';

install(['webkit2gtk-driver', 'xvfb']);
const [program, xvfb] = [findProgram('webkit2gtk-driver'), findProgram('xvfb')];

describe.runIf(program && xvfb)('WebKit', () => {
  let display = null;
  beforeAll(async () => {
    display = await keepRunning(xvfb, ['-displayfd', '1', '-nolisten', 'tcp', '-screen', '0', '1400x900x24'], /^\d+$/m);
  });
  afterAll(() => display?.kill('SIGTERM'));

  scenarios('WebKit', () => ({
    program,
    // With no GPU, compositing would draw each frame in software twice.
    env: { DISPLAY: `:${display.output.match(/^\d+$/m)}`, WEBKIT_DISABLE_COMPOSITING_MODE: '1', NO_AT_BRIDGE: '1' },
    capabilities: { browserName: 'MiniBrowser' },
  }));
});
