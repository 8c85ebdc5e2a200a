// Who may connect at all: the origin check, and what each address and connection has left of its allowances.
import type { IncomingMessage } from 'node:http';
import type { Socket } from 'node:net';
import { type Limits, TokenBucket } from './limits.ts';
import type { ClientSocket, EngineSocket } from './sockets.ts';

/** One address, which may be a whole school. */
export interface Caller {
  /** On the server's own machine, so its keeper: free of the limits on rooms and connections. */
  readonly local: boolean;
  readonly wrongCodes: TokenBucket;
  readonly newRooms: TokenBucket;
  readonly newConnections: TokenBucket;
  connections: number;
  /** The code of the room that each of its hosts and players is in. */
  readonly rooms: Map<ClientSocket, string>;
}

/** What a connection is let in on. */
export interface Pass {
  readonly caller: Caller;
  readonly messages: TokenBucket;
}

function hold(caller: Caller, connection: Socket | EngineSocket): void {
  caller.connections++;
  connection.once('close', () => caller.connections--);
}

export class ConnectionGate {
  readonly #limits: Limits;
  readonly #proxy: URL | undefined;
  readonly #callers = new Map<string, Caller>();
  readonly #passes = new WeakMap<EngineSocket, Pass>();

  constructor(limits: Limits, proxy?: URL) {
    this.#limits = limits;
    this.#proxy = proxy;
  }

  /** Counts a connection from when it opens, so that silent ones cannot fill the server. A proxy's are its own affair. */
  count(socket: Socket): void {
    if (this.#proxy) return;
    const caller = this.#callerAt(socket.remoteAddress ?? '');
    if (this.#crowded(caller)) socket.destroy();
    else hold(caller, socket);
  }

  /** Why a WebSocket is turned away, or null. */
  refusal(request: IncomingMessage): string | null {
    if (!this.#fromOurPage(request)) return 'Only pages from this server may connect to it.';
    const caller = this.#callerOf(request);
    const allowed = caller.local || (!(this.#proxy && this.#crowded(caller)) && caller.newConnections.take());
    return allowed ? null : 'Too many connections have come from your address.';
  }

  /** Counts all that a new WebSocket sends, and cuts it off if it floods. */
  admit(engine: EngineSocket): void {
    const { messages: rate, bytesPerMessage } = this.#limits;
    const caller = this.#callerOf(engine.request);
    const messages = new TokenBucket(rate);
    this.#passes.set(engine, { caller, messages });
    if (this.#proxy) hold(caller, engine);
    engine.on('packet', ({ data }: { data?: string | Buffer }) => {
      if (messages.spend(1 + (data?.length ?? 0) / bytesPerMessage) < -rate.burst) engine.close(true);
    });
  }

  passOf(engine: EngineSocket): Pass {
    return this.#passes.get(engine) as Pass;
  }

  #callerOf({ headers, socket }: IncomingMessage): Caller {
    // A proxy adds the address that it saw to the end; anything before that is the client's own word.
    const forwarded =
      this.#proxy &&
      String(headers['x-forwarded-for'] ?? '')
        .split(',')
        .at(-1)
        ?.trim();
    return this.#callerAt(forwarded || (socket.remoteAddress ?? ''));
  }

  #callerAt(address: string): Caller {
    const { wrongCodes, newRooms, newConnections } = this.#limits;
    const caller = this.#callers.get(address) ?? {
      local: !this.#proxy && address === '127.0.0.1',
      wrongCodes: new TokenBucket(wrongCodes),
      newRooms: new TokenBucket(newRooms),
      newConnections: new TokenBucket(newConnections),
      connections: 0,
      rooms: new Map(),
    };
    this.#callers.set(address, caller);
    return caller;
  }

  #crowded({ local, connections }: Caller): boolean {
    return !local && connections >= this.#limits.connectionsPerAddress;
  }

  /** Forgets the addresses that are owed nothing. */
  sweep(): void {
    for (const [address, { connections, wrongCodes, newRooms, newConnections }] of this.#callers) {
      if (connections === 0 && wrongCodes.full && newRooms.full && newConnections.full) this.#callers.delete(address);
    }
  }

  /** A browser always names the page that opens a WebSocket; other programs name none. */
  #fromOurPage({ headers: { origin, host } }: IncomingMessage): boolean {
    if (origin === undefined || origin === this.#proxy?.origin) return true;
    return URL.canParse(origin) && new URL(origin).host === host?.toLowerCase();
  }
}
