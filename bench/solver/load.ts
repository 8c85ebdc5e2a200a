// Times loading the solver from the built library, in a process that has done nothing else.
import { execFileSync } from 'node:child_process';

const LIBRARY = new URL('../../dist/lib/index.js', import.meta.url).href;
const SCRIPT = `
  const { loadSolver } = await import(${JSON.stringify(LIBRARY)});
  const start = performance.now();
  await loadSolver(process.argv[1]);
  console.log((performance.now() - start).toFixed(0));`;

/** The milliseconds that each load took. */
export function loadTimes(language: string, runs: number): number[] {
  const once = () =>
    Number(execFileSync(process.execPath, ['--input-type=module', '-e', SCRIPT, language], { encoding: 'utf8' }));
  return Array.from({ length: runs }, once);
}
