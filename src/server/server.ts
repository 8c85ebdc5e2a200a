// Puts a server together: its store, its rooms, its sockets and its site, on one port.
import { once } from 'node:events';
import { createServer, type Server as HttpServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { networkInterfaces } from 'node:os';
import { getRequestListener } from '@hono/node-server';
import { Server } from 'socket.io';
import type { Health } from '../rooms/protocol.ts';
import { lanAddresses } from './addresses.ts';
import type { Bots } from './bots.ts';
import { Connection } from './connection.ts';
import { messageOf } from './errors.ts';
import { ConnectionGate } from './gate.ts';
import { LIMITS, type Limits, TIMING, type Timing } from './limits.ts';
import { RoomRegistry } from './registry.ts';
import { site } from './site.ts';
import type { SocketServer } from './sockets.ts';
import { writeCheck } from './store/write-check.ts';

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
  readonly bots: Bots;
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
  const { lan, proxy, bots, warn } = options;
  const limits = { ...LIMITS, ...options.limits };
  const timing = { ...TIMING, ...options.timing };
  // A second `serve` finds the store in use as well as the port, and the port is the plainer thing to say.
  const { store, redis } = await openStore(options.store, timing.idleMs).catch(async (error) => {
    const trial = createServer();
    await listen(trial, options);
    trial.close();
    throw error;
  });
  const gate = new ConnectionGate(limits, proxy);
  const writable = writeCheck(store, timing.healthMs);
  const health = async (): Promise<Health> => ({ app: 'primetime', rooms: await writable(), addresses: addresses() });
  const http = createServer(getRequestListener(site(options.app, health).fetch, { overrideGlobalObjects: false }));
  http.maxConnections = limits.connections;
  http.on('connection', (socket) => gate.count(socket));
  const port = await listen(http, options).catch(async (error) => {
    await store.close();
    throw error;
  });
  http.on('error', (error) => warn(`A connection failed: ${error.message}`));
  const addresses = () => (proxy ? [proxy.href] : lan ? lanAddresses(networkInterfaces(), port) : []);

  const sockets = attachSockets(http, gate, limits, timing);
  if (redis) sockets.adapter(redis.adapter);
  const registry = new RoomRegistry({ sockets, store, bots, shared: !!redis, limits, timing, addresses, warn });
  redis?.onReturn(() => registry.reload());
  sockets.on('connection', (socket) => new Connection(socket, registry, gate.passOf(socket.conn), timing));
  const sweeping = setInterval(() => gate.sweep(), timing.sweepMs);
  await registry.sweep();

  async function close() {
    clearInterval(sweeping);
    http.close();
    await registry.close();
    // Closing waits for every connection, and a sleeping phone would never answer.
    await Promise.race([sockets.close(), new Promise((resolve) => setTimeout(resolve, 500).unref())]);
    http.closeAllConnections();
    await store.close().catch((error) => registry.report(error));
  }
  return { port, addresses, close };
}

function attachSockets(http: HttpServer, gate: ConnectionGate, limits: Limits, timing: Timing): SocketServer {
  const sockets: SocketServer = new Server(http, {
    serveClient: false,
    // With no long polling, a connection is one request, so a load balancer needs no sticky sessions.
    transports: ['websocket'],
    maxHttpBufferSize: limits.messageBytes,
    connectTimeout: timing.entryMs,
    allowRequest(request, answer) {
      const refusal = gate.refusal(request);
      answer(refusal, refusal === null);
    },
  });
  sockets.engine.on('connection', (engine) => gate.admit(engine));
  return sockets;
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
