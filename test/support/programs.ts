// Finds the outside programs that tests drive, and installs Debian's package of a missing one when the run is root's.
import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import which from 'which';

const windows = (...path: string[]) =>
  [process.env.PROGRAMFILES, process.env['PROGRAMFILES(X86)'], process.env.LOCALAPPDATA].flatMap((root) =>
    root ? [join(root, ...path)] : [],
  );

/** Each program by the name of its Debian package: its commands, its usual places off the PATH, and how to get it. */
const PROGRAMS = {
  chromium: {
    tests: 'browser',
    commands: ['chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable', 'chrome'],
    places: [
      '/Applications/Chromium.app/Contents/MacOS/Chromium',
      '/Applications/Google Chrome.app/Contents/MacOS/Google Chrome',
      '/opt/google/chrome/chrome',
      ...windows('Google', 'Chrome', 'Application', 'chrome.exe'),
      ...windows('Chromium', 'Application', 'chrome.exe'),
    ],
    remedy: 'install Chrome, or run `sudo apt-get install chromium`',
  },
  'redis-server': {
    tests: 'Redis',
    commands: ['redis-server'],
    places: ['/opt/homebrew/bin/redis-server', '/usr/local/bin/redis-server'],
    remedy: 'run `sudo apt-get install redis-server` or `brew install redis`',
  },
  tmux: {
    tests: 'real-terminal',
    commands: ['tmux'],
    places: ['/opt/homebrew/bin/tmux', '/usr/local/bin/tmux'],
    remedy: 'run `sudo apt-get install tmux` or `brew install tmux`',
  },
};

export type Program = keyof typeof PROGRAMS;

function locate(program: Program): string | undefined {
  const { commands, places } = PROGRAMS[program];
  return commands.map((command) => which.sync(command, { nothrow: true })).find(Boolean) ?? places.find(existsSync);
}

/** Installs packages under a lock, which the system frees even if its holder is killed, so workers take turns. */
function install(packages: Program[]): void {
  if (packages.length === 0 || process.getuid?.() !== 0 || !which.sync('apt-get', { nothrow: true })) return;
  console.error(`Installing ${packages.join(', ')} for the tests…`);
  const get = 'apt-get -qq -o DPkg::Lock::Timeout=300 install -y --no-install-recommends "$@"';
  const script = `${get} 2>/dev/null || { apt-get -qq update; ${get}; }`;
  spawnSync('flock', [join(tmpdir(), 'primetime-apt.lock'), 'sh', '-c', script, 'sh', ...packages], {
    env: { ...process.env, DEBIAN_FRONTEND: 'noninteractive' },
    stdio: ['ignore', 'ignore', 'inherit'],
  });
}

/** The path of a program. Without it, this says what is skipped and gives undefined; in CI it throws instead. */
export function findProgram(program: Program): string | undefined {
  if (!locate(program)) install([program]);
  const path = locate(program);
  if (path) return path;
  const { tests, remedy } = PROGRAMS[program];
  if (process.env.CI) throw new Error(`The ${tests} tests need ${program}, and CI skips nothing: ${remedy}.`);
  console.warn(`Skipping the ${tests} tests, which need ${program}: ${remedy}.`);
  return undefined;
}

/** Installs all that is missing in one go, before any test's clock starts. Vitest's `globalSetup` calls it by this name. */
export function setup(): void {
  install((Object.keys(PROGRAMS) as Program[]).filter((program) => !locate(program)));
}
