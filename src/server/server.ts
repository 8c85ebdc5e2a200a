// Puts a server together: its store, its rooms, its sockets and its site, on one port.
import { once } from 'node:events';
import { createServer, type Server as HttpServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { networkInterfaces } from 'node:os';
import { getRequestListener } from '@hono/node-server';
import { Server } from 'socket.io';
import type { Health } from '../rooms/protocol.ts';
import { lanAddresses } from './addresses.ts';
import type { Hub } from './audience.ts';
import { Connection } from './connection.ts';
import { Door } from './door.ts';
import { messageOf } from './errors.ts';
import { LIMITS, type Limits, TIMING, type Timing } from './limits.ts';
import { site } from './site.ts';
import { Studio } from './studio.ts';

export interface ServerOptions {
  /** 0 takes any that is free. */
  readonly port: number;
  /** Listen on every network, and not on loopback alone. */
  readonly lan?: boolean | undefined;
  /** The address at which a reverse proxy serves this server. */
  readonly proxy?: URL | undefined;
  /** The folder of the browser app. */
  readonly app: string;
  readonly store: { readonly folder: string } | { readonly redis: string };
  readonly limits?: Partial<Limits>;
  readonly timing?: Partial<Timing>;
  warn(sentence: string): void;
}

export interface RunningServer {
  readonly port: number;
  addresses(): readonly string[];
  /** Finishes the moves in hand, tells every screen, and lets go of the port and the store. */
  close(): Promise<void>;
}

async function openStore(where: ServerOptions['store'], idleMs: number) {
  if ('folder' in where) return { store: (await import('./store/sqlite.ts')).openSqlite(where.folder, idleMs) };
  const redis = await (await import('./store/redis.ts')).openRedis(where.redis, idleMs);
  return { store: redis, redis };
}

/** Rejects with one sentence if the port or the store cannot be used. */
export async function startServer(options: ServerOptions): Promise<RunningServer> {
  const { lan, proxy, warn } = options;
  const limits = { ...LIMITS, ...options.limits };
  const timing = { ...TIMING, ...options.timing };
  // A second `serve` finds the store in use as well as the port, and the port is the plainer thing to say.
  const { store, redis } = await openStore(options.store, timing.idleMs).catch(async (error) => {
    const trial = createServer();
    await listen(trial, options);
    trial.close();
    throw error;
  });
  const door = new Door(limits, proxy);
  const health = async (): Promise<Health> => {
    const rooms = await store.count().then(Number.isFinite, () => false);
    return { app: 'primetime', rooms, addresses: addresses() };
  };
  const http = createServer(getRequestListener(site(options.app, health).fetch, { overrideGlobalObjects: false }));
  http.maxConnections = limits.connections;
  http.on('connection', (socket) => door.count(socket));
  const port = await listen(http, options).catch(async (error) => {
    await store.close();
    throw error;
  });
  http.on('error', (error) => warn(`A connection failed: ${error.message}`));
  const addresses = () => (proxy ? [proxy.href] : lan ? lanAddresses(networkInterfaces(), port) : []);

  const hub = attachSockets(http, door, limits, timing);
  if (redis) hub.adapter(redis.adapter);
  const studio = new Studio({ hub, store, shared: !!redis, limits, timing, addresses, warn });
  redis?.onReturn(() => studio.reload());
  hub.on('connection', (line) => new Connection(line, studio, door.passOf(line.conn), timing));
  const sweeping = setInterval(() => door.sweep(), timing.sweepMs);
  await studio.sweep();

  async function close() {
    clearInterval(sweeping);
    http.close();
    await studio.close();
    // Closing waits for every connection, and a sleeping phone would never answer.
    await Promise.race([hub.close(), new Promise((resolve) => setTimeout(resolve, 500).unref())]);
    http.closeAllConnections();
    await store.close().catch((error) => studio.report(error));
  }
  return { port, addresses, close };
}

function attachSockets(http: HttpServer, door: Door, limits: Limits, timing: Timing): Hub {
  const hub: Hub = new Server(http, {
    serveClient: false,
    // With no long polling, a connection is one request, so a load balancer needs no sticky sessions.
    transports: ['websocket'],
    maxHttpBufferSize: limits.messageBytes,
    connectTimeout: timing.doorstepMs,
    allowRequest(request, answer) {
      const refusal = door.refusal(request);
      answer(refusal, refusal === null);
    },
  });
  hub.engine.on('connection', (wire) => door.admit(wire));
  return hub;
}

async function listen(http: HttpServer, { port, lan }: ServerOptions): Promise<number> {
  try {
    await once(http.listen(port, lan ? '0.0.0.0' : '127.0.0.1'), 'listening');
    return (http.address() as AddressInfo).port;
  } catch (error) {
    const taken = (error as NodeJS.ErrnoException).code === 'EADDRINUSE';
    const why = taken
      ? 'is taken, perhaps by another Primetime; stop that, or'
      : `cannot be used (${messageOf(error)});`;
    throw new Error(`Port ${port} ${why} choose another with --port.`);
  }
}
