// Runs the built `primetime serve`, and Redis, on free loopback ports.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { createServer } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { BINARY, ENV } from './binary.ts';

export async function freePort() {
  const probe = createServer().listen(0, '127.0.0.1');
  await once(probe, 'listening');
  const { port } = probe.address();
  await once(probe.close(), 'close');
  return port;
}

/** Starts a program and waits until it prints `ready`. It can be killed, and started again with the same arguments. */
export async function keepRunning(command: string, args: string[], ready: RegExp, options = {}) {
  const reap = () => running.child.kill('SIGKILL');
  const running = {
    child: undefined,
    output: '',
    async start() {
      const child = spawn(command, args, { stdio: ['ignore', 'pipe', 'pipe'], env: ENV, ...options });
      running.child = child;
      running.output = '';
      process.once('exit', reap);
      child.once('exit', () => process.off('exit', reap));
      await new Promise((resolve, reject) => {
        const hear = (text) => {
          running.output += text;
          if (ready.test(running.output)) resolve(undefined);
        };
        child.stdout.on('data', hear);
        child.stderr.on('data', hear);
        child.on('error', reject).on('close', () => reject(new Error(`${command} ended: ${running.output}`)));
      });
    },
    /** Gives the exit status. */
    async kill(signal = 'SIGKILL') {
      const { child } = running;
      if (child.exitCode === null && child.signalCode === null && child.kill(signal)) await once(child, 'exit');
      return child.exitCode;
    },
  };
  await running.start();
  return running;
}

/** Starts a program with a folder of its own, which `stop` removes. */
export async function withFolder(start) {
  const folder = mkdtempSync(join(tmpdir(), 'primetime-'));
  const running = await start(folder);
  const stop = async () => {
    await running.kill();
    rmSync(folder, { recursive: true, force: true });
  };
  return Object.assign(running, { folder, stop });
}

/** Gives `{ url, port, folder, child, output, kill(signal), start(), stop() }`. `stop` also removes its data. */
export async function startServer({ redis = '', args = [], node = [], under = [], binary = BINARY, ...options } = {}) {
  const port = await freePort();
  const server = await withFolder((folder) => {
    const flags = ['--port', String(port), ...(redis ? ['--redis', redis] : ['--data', folder]), ...args];
    const [command, ...words] = [...under, process.execPath, ...node, binary, 'serve', ...flags];
    return keepRunning(command, words, /Ctrl-C stops it/, options);
  });
  return Object.assign(server, { port, url: `http://127.0.0.1:${port}/` });
}

/** The same for a Redis of its own, which keeps its data across a kill. `program` comes from `findProgram`. */
export async function startRedis(program: string, args = ['--appendonly', 'yes', '--appendfsync', 'everysec']) {
  const port = await freePort();
  const redis = await withFolder((folder) => {
    const flags = ['--port', String(port), '--bind', '127.0.0.1', '--dir', folder, '--save', '', ...args];
    return keepRunning(program, flags, /Ready to accept connections/);
  });
  return Object.assign(redis, { port, url: `redis://127.0.0.1:${port}` });
}
