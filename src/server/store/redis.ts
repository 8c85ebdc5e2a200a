// The store for several machines: each room is a hash in Redis, and news of it travels by Socket.IO's adapter.
import { createAdapter } from '@socket.io/redis-adapter';
import { Redis, ReplyError } from 'ioredis';
import { messageOf, StoreError, UnsureWriteError } from '../errors.ts';
import { newerStore, STORE_VERSION, type Store } from './store.ts';

const VERSION = 'primetime:version';
/** The rooms' keys, each scored by when it will expire. */
const ROOMS = 'primetime:rooms';
const PROBE = 'primetime:probe';
const keyOf = (code: string) => `primetime:room:${code}`;

/** Redis's own clock in milliseconds, which is the one that expires keys. */
const NOW = `local time = redis.call('TIME'); local now = time[1] * 1000 + math.floor(time[2] / 1000)`;

// A room's hash has a field for each entry's number, and `first` and `last` for the range of those numbers.
const APPEND = `
  local number, entry, whole, idle = tonumber(ARGV[1]), ARGV[2], ARGV[3] == 'true', tonumber(ARGV[4])
  if tonumber(redis.call('HGET', KEYS[1], 'last') or 0) ~= number - 1 then return 0 end
  if whole or number == 1 then
    redis.call('DEL', KEYS[1])
    redis.call('HSET', KEYS[1], 'first', number)
  end
  redis.call('HSET', KEYS[1], number, entry, 'last', number)
  redis.call('PEXPIRE', KEYS[1], ARGV[4])
  ${NOW}
  redis.call('ZADD', KEYS[2], now + idle, KEYS[1])
  return 1`;

const READ = `
  local first, last = unpack(redis.call('HMGET', KEYS[1], 'first', 'last'))
  if not last then return nil end
  local log = { tonumber(last) }
  for number = math.max(first, ARGV[1] + 1), last do log[#log + 1] = redis.call('HGET', KEYS[1], number) end
  return log`;

const SWEEP = `${NOW}; redis.call('ZREMRANGEBYSCORE', KEYS[1], '-inf', now)`;

interface Scripts {
  appendEntry(room: string, rooms: string, number: number, entry: string, whole: string, idle: number): Promise<0 | 1>;
  readLogBuffer(room: string, after: number): Promise<[number, ...Buffer[]] | null>;
}

export interface RedisStore extends Store {
  readonly adapter: ReturnType<typeof createAdapter>;
  /** Calls the listener whenever a lost connection is back, since Redis may have come back with less than it had. */
  onReturn(listener: () => void): void;
}

const retryStrategy = (attempt: number) => Math.min(attempt * 100, 1000);

/** Connects to Redis. Rejects with a StoreError, which never repeats the URL's password. */
export async function openRedis(url: string, idleMs: number): Promise<RedisStore> {
  const redis = new Redis(url, {
    lazyConnect: true,
    connectTimeout: 5000,
    retryStrategy,
    // A move is refused at once while Redis is away, and is never sent later behind its maker's back.
    enableOfflineQueue: false,
    autoResendUnfulfilledCommands: false,
    maxRetriesPerRequest: 0,
    commandTimeout: 2000,
    socketTimeout: 4000,
    scripts: { appendEntry: { lua: APPEND, numberOfKeys: 2 }, readLog: { lua: READ, numberOfKeys: 1 } },
  }) as Redis & Scripts;
  await greet(redis).catch((error) => {
    redis.disconnect();
    throw error;
  });
  // The subscriber waits for as long as it takes, and subscribes again by itself.
  const subscriber = new Redis(url, { retryStrategy, maxRetriesPerRequest: null }).on('error', () => {});
  /** A command that was sent and never answered may yet be run. */
  function write<T>(send: () => Promise<T>): Promise<T> {
    const sent = redis.status === 'ready';
    return send().catch((cause) => {
      const Failure = sent && !(cause instanceof ReplyError) ? UnsureWriteError : StoreError;
      throw new Failure(failed(cause), { cause });
    });
  }
  return {
    async read(code, after) {
      const log = await guarded(redis.readLogBuffer(keyOf(code), after));
      return log && { last: log[0], entries: log.slice(1) as Buffer[] };
    },
    append: async (code, number, entry, whole) =>
      (await write(() => redis.appendEntry(keyOf(code), ROOMS, number, entry, String(whole), idleMs))) === 1,
    remove: async (code) =>
      void (await write(() => Promise.all([redis.del(keyOf(code)), redis.zrem(ROOMS, keyOf(code))]))),
    sweep: async () => void (await guarded(redis.eval(SWEEP, 1, ROOMS))),
    count: () => guarded(redis.zcard(ROOMS)),
    probe: async () => void (await guarded(redis.set(PROBE, 1, 'PX', 1000))),
    async close() {
      redis.disconnect();
      subscriber.disconnect();
    },
    // Channels are shared by all of a Redis server's databases, so the name tells them apart.
    adapter: createAdapter(ignoringRejections(redis), ignoringRejections(subscriber), {
      key: `primetime:${redis.options.db}`,
    }),
    onReturn: (listener) => void redis.on('ready', listener),
  };
}

/** What INFO says of a Redis that has an append-only file or a replica. */
const DURABLE = /^(aof_enabled|connected_slaves):[1-9]/m;

const forgetful = (place: string) =>
  `${place} has neither an append-only file nor a replica, so its crash would lose moves; set "appendonly yes".`;

async function greet(redis: Redis): Promise<void> {
  const place = `Redis at ${redis.options.host}:${redis.options.port}`;
  // `connect` says only that it failed; the cause comes as an event.
  let cause: unknown;
  redis.on('error', (error) => {
    cause ??= error;
  });
  try {
    await redis.connect();
    if (cause) throw cause;
    if (Number(await redis.get(VERSION)) > STORE_VERSION) throw new StoreError(newerStore(place));
    if (!DURABLE.test(await redis.info())) throw new StoreError(forgetful(place));
    await redis.set(VERSION, STORE_VERSION);
  } catch (error) {
    if (error instanceof StoreError) throw error;
    const why = messageOf(cause ?? error) || 'the connection was refused';
    throw new StoreError(`${place} cannot be used (${why}); check that it is running and that --redis is right.`);
  }
}

const failed = (cause: unknown) => `Redis failed: ${messageOf(cause)}`;

function guarded<T>(command: Promise<T>): Promise<T> {
  return command.catch((cause) => {
    throw new StoreError(failed(cause), { cause });
  });
}

/** The adapter never awaits its commands, so one that failed would end the process. Lost news is made up for later. */
function ignoringRejections(redis: Redis): Redis {
  return new Proxy(redis, {
    get(target, name) {
      const member: unknown = Reflect.get(target, name);
      if (typeof member !== 'function') return member;
      return (...args: unknown[]) => {
        const result: unknown = member.apply(target, args);
        return result instanceof Promise ? result.catch(() => {}) : result;
      };
    },
  });
}
