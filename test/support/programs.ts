// Finds the outside programs that tests drive, and installs a missing one: from Debian as root, or from conda-forge.
import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import which from 'which';

const windows = (...path: string[]) =>
  [process.env.PROGRAMFILES, process.env['PROGRAMFILES(X86)'], process.env.LOCALAPPDATA].flatMap((root) =>
    root ? [join(root, ...path)] : [],
  );

const fromConda = (...path: string[]) => join(import.meta.dirname, '../../node_modules/.cache/programs', ...path);

const debian = (tests: string, name: string, command = name) => ({
  tests,
  commands: [command],
  places: [`/usr/sbin/${command}`],
  remedy: `run \`sudo apt-get install ${name}\``,
});

/**
 * Each program by the name of its Debian package: its commands, its usual places off the PATH, and how to get it.
 * One that Debian lacks has `conda`, which is what to ask micromamba for.
 */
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
  // The same engine with no browser window round it, which opens a page in half the time.
  'chromium-headless-shell': debian('browser', 'chromium-headless-shell'),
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
  'webkit2gtk-driver': debian('WebKit', 'webkit2gtk-driver', 'WebKitWebDriver'),
  xvfb: debian('WebKit', 'xvfb', 'Xvfb'),
  'firefox-esr': { ...debian('Firefox', 'firefox-esr'), commands: ['firefox-esr', 'firefox'] },
  geckodriver: {
    tests: 'Firefox',
    commands: ['geckodriver'],
    places: [fromConda('geckodriver', 'bin', 'geckodriver')],
    conda: ['geckodriver'],
    remedy: 'put geckodriver on the PATH, or micromamba, which will fetch it',
  },
  iproute2: debian('network', 'iproute2', 'ip'),
  wine: debian('Windows', 'wine'),
  'binutils-mingw-w64-x86-64': debian('Windows', 'binutils-mingw-w64-x86-64', 'x86_64-w64-mingw32-ld'),
  'windows-node': {
    tests: 'Windows',
    commands: [],
    places: [fromConda('windows-node', 'node.exe')],
    conda: ['--platform', 'win-64', 'nodejs=22'],
    remedy: 'put micromamba on the PATH, which will fetch it',
  },
};

export type Program = keyof typeof PROGRAMS;

export function locate(program: Program): string | undefined {
  const { commands, places } = PROGRAMS[program];
  return commands.map((command) => which.sync(command, { nothrow: true })).find(Boolean) ?? places.find(existsSync);
}

/** Installs packages under a lock, which the system frees even if its holder is killed, so workers take turns. */
function installFromDebian(packages: Program[]): void {
  if (packages.length === 0 || process.getuid?.() !== 0 || !which.sync('apt-get', { nothrow: true })) return;
  console.error(`Installing ${packages.join(', ')} for the tests…`);
  const get = 'apt-get -qq -o DPkg::Lock::Timeout=300 install -y --no-install-recommends "$@"';
  const script = `${get} 2>/dev/null || { apt-get -qq update; ${get}; }`;
  spawnSync('flock', [join(tmpdir(), 'primetime-apt.lock'), 'sh', '-c', script, 'sh', ...packages], {
    env: { ...process.env, DEBIAN_FRONTEND: 'noninteractive' },
    stdio: ['ignore', 'ignore', 'inherit'],
  });
}

function installFromConda(program: Program): void {
  if (!which.sync('micromamba', { nothrow: true })) return;
  console.error(`Installing ${program} for the tests…`);
  const create = ['create', '--yes', '--quiet', '--prefix', fromConda(program), '--channel', 'conda-forge'];
  spawnSync('micromamba', [...create, ...PROGRAMS[program].conda], { stdio: ['ignore', 'ignore', 'inherit'] });
}

/** Installs those that are missing, in one go. */
export function install(programs: Program[]): void {
  const missing = programs.filter((program) => !locate(program));
  installFromDebian(missing.filter((program) => !PROGRAMS[program].conda));
  for (const program of missing.filter((program) => PROGRAMS[program].conda)) installFromConda(program);
}

/** The path of a program. Without it, this says what is skipped and gives undefined; in CI it throws instead. */
export function findProgram(program: Program): string | undefined {
  install([program]);
  const path = locate(program);
  if (path) return path;
  const { tests, remedy } = PROGRAMS[program];
  if (process.env.CI) throw new Error(`The ${tests} tests need ${program}, and CI skips nothing: ${remedy}.`);
  console.warn(`Skipping the ${tests} tests, which need ${program}: ${remedy}.`);
  return undefined;
}

/** Installs what `npm test` needs, before any test's clock starts. Vitest's `globalSetup` calls it by this name. */
export function setup(): void {
  install(['chromium-headless-shell', 'redis-server', 'tmux']);
}
