// Makes a fresh or an updated clone ready to run: installs what is missing, then builds what is out of date.
// Name parts to build only those, as with build.js.
import { execSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';

const read = (path) => JSON.parse(readFileSync(path, 'utf8'));
const { packages } = read('package-lock.json');
const { dependencies, devDependencies } = packages[''];

function installed(name) {
  const folder = `node_modules/${name}`;
  return existsSync(`${folder}/package.json`) && read(`${folder}/package.json`).version === packages[folder].version;
}

if (!Object.keys({ ...dependencies, ...devDependencies }).every(installed)) {
  console.error('Installing dependencies…');
  execSync('npm ci --include=dev --ignore-scripts --no-audit --no-fund', { stdio: ['ignore', 2, 2] });
}
await import('./build.js');
