// `primetime serve`: starts the server, says where it is, and stops it cleanly.
import { spawn } from 'node:child_process';
import { resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import { cleanText } from '../../core/text.ts';
import { botsOnThread } from '../../server/bots.ts';
import { messageOf } from '../../server/errors.ts';
import { type ServerOptions, startServer } from '../../server/server.ts';
import { styleOf } from '../../terminal/style.ts';
import { UsageError } from '../errors.ts';

export interface ServeFlags {
  readonly port: number;
  readonly lan?: boolean;
  readonly data?: string;
  readonly redis?: string;
  readonly proxy?: string;
  readonly open?: boolean;
}

const print = (lines: string[]) => process.stdout.write(`${lines.join('\n')}\n`);
const warn = (sentence: string) => process.stderr.write(`primetime: ${cleanText(sentence)}\n`);

export async function serve(flags: ServeFlags): Promise<void> {
  const server = await startServer({
    port: flags.port,
    lan: flags.lan,
    proxy: flags.proxy === undefined ? undefined : proxyAddress(flags.proxy),
    app: fileURLToPath(new URL(/* @vite-ignore */ '../web', import.meta.url)),
    store: await storeFor(flags),
    bots: botsOnThread(new URL(/* @vite-ignore */ 'bot-worker.cjs', import.meta.url)),
    warn,
    onLan: async (addresses) => print(await forPhones(addresses, { lan: true })),
  });
  // Rooms are in the store, so a fault in one connection's handling is no reason to drop every other.
  process.removeAllListeners('uncaughtException');
  process.on('uncaughtException', (error) => warn(`A fault was passed over: ${messageOf(error)}`));
  // Nor is a log that can no longer be written.
  for (const stream of [process.stdout, process.stderr]) stream.on('error', () => {});
  const stop = (status: number) => () => server.close().finally(() => process.exit(status));
  // To a service manager, a stop that it asked for is a success.
  process.once('SIGINT', stop(130)).once('SIGTERM', stop(0));
  // A terminal that is closed may send this twice, and the second must not cut the stop short.
  process.on('SIGHUP', () => {}).once('SIGHUP', stop(129));
  const address = `http://localhost:${server.port}/`;
  const phones = server.hasRooms ? await forPhones(server.addresses(), flags) : server.addresses().map(alsoAt);
  print([`Primetime is on at ${address}`, ...phones, 'Ctrl-C stops it.']);
  if (flags.open ?? process.stdout.isTTY) openBrowser(address);
}

const alsoAt = (address: string) => `  and at ${address}`;

function urlOf(text: string, schemes: string[], usage: string): URL {
  if (URL.canParse(text) && schemes.includes(new URL(text).protocol)) return new URL(text);
  throw new UsageError(usage);
}

function proxyAddress(text: string): URL {
  const url = urlOf(text, ['http:', 'https:'], '--proxy takes an address such as https://school.example/quiz/.');
  return new URL(url.origin + url.pathname.replace(/\/?$/, '/'));
}

async function storeFor({ redis, data }: ServeFlags): Promise<ServerOptions['store']> {
  const usage = '--redis takes an address such as redis://localhost:6379.';
  if (redis !== undefined) return { redis: urlOf(redis, ['redis:', 'rediss:'], usage).href };
  const { default: envPaths } = await import('env-paths');
  return { folder: resolve(data ?? envPaths('primetime', { suffix: '' }).data) };
}

/** How phones get in, with a QR code where the terminal can show one in its own black and white. */
export async function forPhones([first, ...others]: readonly string[], { lan }: Pick<ServeFlags, 'lan'>) {
  if (!first && lan)
    return ['This machine is on no network yet. Join one or start a hotspot, and the room will show its address.'];
  if (!first)
    return ['Only this machine can reach it. For phones, press "Let phones join" in a room, or start it with --lan.'];
  const lines = [`Phones join at ${first}`, ...others.map((other) => `  or, on another network, at ${other}`)];
  const style = styleOf(process.stdout);
  if (!style.colour) return lines;
  const { renderUnicodeCompact } = await import('uqr');
  const qr = renderUnicodeCompact(first, { border: 2, invert: true }).split('\n');
  return [...lines, '', ...qr.map((row) => style.paint(row, 'onWhite')), ''];
}

/** The address has been printed, so a machine with no browser loses nothing. */
function openBrowser(address: string): void {
  const opener = { darwin: 'open', win32: 'explorer' }[process.platform as string] ?? 'xdg-open';
  spawn(opener, [address], { stdio: 'ignore', detached: true })
    .on('error', () => {})
    .unref();
}
