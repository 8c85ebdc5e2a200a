// Puts a server together: its store, its rooms, its sockets and its site, on one port.
import { createServer, type Server as HttpServer, type IncomingMessage } from 'node:http';
import { networkInterfaces } from 'node:os';
import { getRequestListener } from '@hono/node-server';
import { Server } from 'socket.io';
import type { Health, Ticket } from '../rooms/protocol.ts';
import { lanAddresses } from './addresses.ts';
import type { Bots } from './bots.ts';
import { Connection } from './connection.ts';
import { messageOf } from './errors.ts';
import { ConnectionGate } from './gate.ts';
import { LIMITS, type Limits, TIMING, type Timing } from './limits.ts';
import { Listener } from './listener.ts';
import { atOwnComputer, fromOwnPage } from './own-computer.ts';
import { RoomRegistry } from './registry.ts';
import { HOST } from './room/entries.ts';
import { keyOf } from './room/keys.ts';
import { site } from './site.ts';
import type { SocketServer } from './sockets.ts';
import { ABSENT_STORE } from './store/absent.ts';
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
  /** Called when a host lets phones in to a server that was started without `lan`. */
  onLan?(addresses: readonly string[]): void;
}

export interface RunningServer {
  readonly port: number;
  /** False on a computer where SQLite does not load. */
  readonly hasRooms: boolean;
  addresses(): readonly string[];
  /** Finishes the moves in hand, tells every screen, and lets go of the port and the store. */
  close(): Promise<void>;
}

async function openStore({ store: where, warn }: ServerOptions, idleMs: number) {
  if ('redis' in where) {
    const redis = await (await import('./store/redis.ts')).openRedis(where.redis, idleMs);
    return { store: redis, redis };
  }
  // libsql has no binary for some computers, and a game with no room needs none.
  const sqlite = await import('./store/sqlite.ts').catch((error) => {
    const [cause] = messageOf(error).split('\n');
    const remedy =
      process.platform === 'win32' && process.arch === 'x64'
        ? "It needs Microsoft's Visual C++ Redistributable; install that if it is missing, or use --redis."
        : 'With --redis they need no SQLite.';
    warn(`Rooms are off, since SQLite does not load on this computer (${cause}). ${remedy}`);
  });
  return { store: sqlite ? sqlite.openSqlite(where.folder, idleMs) : ABSENT_STORE };
}

/** Rejects with one sentence if the port or the store cannot be used. */
export async function startServer(options: ServerOptions): Promise<RunningServer> {
  const { lan = false, proxy, bots, warn } = options;
  const limits = { ...LIMITS, ...options.limits };
  const timing = { ...TIMING, ...options.timing };
  // A second `serve` finds the store in use as well as the port, and the port is the plainer thing to say.
  const { store, redis } = await openStore(options, timing.idleMs).catch(async (error) => {
    const trial = createServer();
    await new Listener(trial, options.port).listen(lan);
    trial.close();
    throw error;
  });
  const gate = new ConnectionGate(limits, proxy);
  const writable = writeCheck(store, timing.healthMs);
  const app = site(options.app, { health, letPhonesIn });
  const http = createServer(getRequestListener(app.fetch, { overrideGlobalObjects: false }));
  http.maxConnections = limits.connections;
  http.on('connection', (socket) => gate.count(socket));
  const listener = new Listener(http, options.port);
  await listener.listen(lan).catch(async (error) => {
    await store.close();
    throw error;
  });
  const { port } = listener;
  http.on('error', (error) => http.listening && warn(`A connection failed: ${error.message}`));
  const addresses = () => (proxy ? [proxy.href] : listener.lan ? lanAddresses(networkInterfaces(), port) : []);
  const mayLetIn = (request: IncomingMessage) => !proxy && atOwnComputer(request);

  const sockets = attachSockets(http, gate, limits, timing);
  if (redis) sockets.adapter(redis.adapter);
  const registry = new RoomRegistry({ sockets, store, bots, shared: !!redis, limits, timing, addresses, warn });
  redis?.onReturn(() => registry.reload());
  sockets.on('connection', (socket) => new Connection(socket, registry, gate.passOf(socket.conn), timing));
  const sweeping = setInterval(() => gate.sweep(), timing.sweepMs);
  await registry.sweep();

  async function health(request: IncomingMessage): Promise<Health> {
    const lan = listener.lan ? 'on' : mayLetIn(request) ? 'offered' : 'off';
    return { app: 'primetime', rooms: await writable(), addresses: addresses(), lan };
  }

  async function isHost({ code, token }: Ticket): Promise<boolean> {
    return registry.room(code).read((room) => room.holderOf(keyOf(token ?? '')) === HOST, true);
  }

  async function letPhonesIn(request: IncomingMessage, ticket: Ticket): Promise<boolean> {
    if (!mayLetIn(request) || !fromOwnPage(request) || !(await isHost(ticket).catch(() => false))) return false;
    if (listener.lan) return true;
    await listener.widen().catch((error) => {
      warn(messageOf(error));
      throw error;
    });
    registry.followNetwork();
    options.onLan?.(addresses());
    return true;
  }

  async function close() {
    clearInterval(sweeping);
    http.close();
    await registry.close();
    // Closing waits for every connection, and a sleeping phone would never answer.
    await Promise.race([sockets.close(), new Promise((resolve) => setTimeout(resolve, 500).unref())]);
    http.closeAllConnections();
    await store.close().catch((error) => registry.report(error));
  }
  return { port, hasRooms: store !== ABSENT_STORE, addresses, close };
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
