// Runs the benchmarks, or those named: `npm run bench -- moves simulate`. The peers are installed in this folder alone.
import { execSync, spawnSync } from 'node:child_process';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { availableParallelism, cpus } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

const folder = fileURLToPath(new URL('.', import.meta.url));
const names = readdirSync(folder).flatMap((file) => (file.endsWith('.ts') ? [file.slice(0, -3)] : []));
const wanted = process.argv.slice(2);

const unknown = wanted.find((name) => !names.includes(name));
if (unknown !== undefined) {
  console.error(`There is no benchmark called "${unknown}"; choose from ${names.join(', ')}.`);
  process.exit(2);
}

const { dependencies } = JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8'));
if (!Object.keys(dependencies).every((name) => existsSync(join(folder, 'node_modules', name)))) {
  console.error('Installing the peers…');
  execSync('npm ci --ignore-scripts --no-audit --no-fund', { cwd: folder, stdio: ['ignore', 2, 2] });
}

console.log(
  `Node ${process.versions.node} on ${availableParallelism()} cores of ${cpus()[0]?.model ?? 'this machine'}`,
);
for (const name of wanted.length > 0 ? wanted : names) {
  console.log(`\n== ${name} ==`);
  const { status } = spawnSync(process.execPath, ['--import', 'tsx', join(folder, `${name}.ts`)], {
    cwd: join(folder, '..'),
    stdio: 'inherit',
  });
  if (status !== 0) process.exitCode = 1;
}
