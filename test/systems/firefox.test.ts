// The scenarios in Firefox.
import { describe } from 'vitest';
import { findProgram } from '../support/programs.ts';
import { scenarios } from './scenarios.ts';

const [binary, program] = [findProgram('firefox-esr'), findProgram('geckodriver')];

describe.runIf(binary && program)('Firefox', () => {
  // Every name leads to loopback, so that Firefox's own services reach nothing.
  const prefs = { 'network.dns.forceResolve': '127.0.0.1', 'network.proxy.type': 0, 'network.trr.mode': 5 };
  scenarios('Firefox', () => ({
    program,
    capabilities: { browserName: 'firefox', 'moz:firefoxOptions': { binary, args: ['-headless'], prefs } },
  }));
});
