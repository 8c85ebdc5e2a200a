// The store for one server: an SQLite file in the user's data folder.
import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import Database from 'libsql';
import { messageOf, StoreError, UnsureWriteError } from '../errors.ts';
import { GroupCommit } from './group-commit.ts';
import { newerStore, STORE_VERSION, type Store } from './store.ts';

// FULL has each commit on the disk before it returns; on macOS that also takes `fullfsync`.
const SETTINGS = `
  PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; PRAGMA fullfsync = ON;
  PRAGMA journal_size_limit = 16000000; PRAGMA secure_delete = ON;`;

// An entry's key is its room's id and then its number, in one integer, so that a move writes a single page.
const SCHEMA = `
  CREATE TABLE rooms (id INTEGER PRIMARY KEY, code TEXT NOT NULL UNIQUE) STRICT;
  CREATE TABLE entries (key INTEGER PRIMARY KEY, at INTEGER NOT NULL, entry TEXT NOT NULL) STRICT;`;
const SET_VERSION = `PRAGMA user_version = ${STORE_VERSION};`;
const NUMBERS = 2 ** 32;
const BASE = `(rooms.id * ${NUMBERS})`;
const IN_ROOM = `key > ${BASE} AND key < ${BASE} + ${NUMBERS}`;
const latest = (column: string) => `(SELECT ${column} FROM entries WHERE ${IN_ROOM} ORDER BY key DESC LIMIT 1)`;
const LAST = latest(`key - ${BASE}`);

/** Every room waits while the file is rebuilt, so one larger than this is rebuilt only when the server stops. */
const REBUILT_AT_ONCE = 16_000_000;

/** Opens the store in a folder, making both if need be. Throws a StoreError. */
export function openSqlite(folder: string, idleMs: number): Store {
  const file = join(folder, 'rooms.db');
  try {
    mkdirSync(folder, { recursive: true, mode: 0o700 });
    const db = new Database(file, { timeout: 1000 });
    // Two servers on one file would not see each other's phones. The system frees the lock if its holder is killed.
    db.exec('PRAGMA locking_mode = EXCLUSIVE');
    const ask = (pragma: string) => (db.prepare(`PRAGMA ${pragma}`).raw().all() as unknown[][])[0]?.[0];
    const version = Number(ask('user_version'));
    if (version > STORE_VERSION) throw new StoreError(newerStore(file));
    if (ask('quick_check(1)') !== 'ok') throw new StoreError(damaged(file));
    db.exec(SETTINGS);
    if (version < STORE_VERSION) transaction(db, () => db.exec((version === 0 ? SCHEMA : '') + SET_VERSION));
    return storeOn(db, idleMs);
  } catch (cause) {
    throw cause instanceof StoreError ? cause : new StoreError(whyNot(file, cause), { cause });
  }
}

const damaged = (file: string) => `${file} is damaged; move it away to start with no rooms, or use --data.`;

function whyNot(file: string, cause: unknown): string {
  const { code } = cause as { code?: string };
  if (code === 'SQLITE_CORRUPT' || code === 'SQLITE_NOTADB') return damaged(file);
  const why = code === 'SQLITE_BUSY' ? 'another Primetime is using it' : messageOf(cause);
  const stop = code === 'SQLITE_BUSY' ? 'stop that, or ' : '';
  return `Rooms cannot be kept in ${file} (${why}); ${stop}name another folder with --data.`;
}

function storeOn(db: Database.Database, idleMs: number): Store {
  const sql = {
    last: db.prepare(`SELECT ${LAST} FROM rooms WHERE code = ?`).raw(),
    // As bytes, since libsql ends the process on text that is not UTF-8.
    read: db
      .prepare(`
        SELECT CAST(entry AS BLOB) FROM rooms JOIN entries ON key > ${BASE} + ?2 AND key < ${BASE} + ${NUMBERS}
        WHERE code = ?1 ORDER BY key`)
      .raw(),
    append: db.prepare(`
      INSERT INTO entries SELECT ${BASE} + ?2, ?3, ?4 FROM rooms WHERE code = ?1 AND ifnull(${LAST}, 0) = ?2 - 1`),
    list: db.prepare('INSERT OR IGNORE INTO rooms (code) VALUES (?)'),
    trim: db.prepare(`
      DELETE FROM entries WHERE key IN
        (SELECT key FROM rooms JOIN entries ON key > ${BASE} AND key < ${BASE} + ?2 WHERE code = ?1)`),
    named: db.prepare('SELECT id FROM rooms WHERE code = ?').raw(),
    idle: db.prepare(`SELECT id FROM rooms WHERE ${latest('at')} <= ?`).raw(),
    empty: db.prepare(`DELETE FROM entries WHERE key > ?1 * ${NUMBERS} AND key < (?1 + 1) * ${NUMBERS}`),
    unlist: db.prepare('DELETE FROM rooms WHERE id = ?'),
    bytes: db.prepare('SELECT page_count * page_size FROM pragma_page_count, pragma_page_size').raw(),
    count: db.prepare('SELECT count(*) FROM rooms').raw(),
  };
  /** Whether the file may hold scraps of a deleted room. */
  let traces = false;
  const commits = new GroupCommit((writes) => transaction(db, writes));

  function append(code: string, number: number, entry: string, whole: boolean): boolean {
    if (number === 1) sql.list.run(code);
    const added = sql.append.run([code, number, Date.now(), entry]).changes === 1;
    if (added && whole) sql.trim.run(code, number);
    return added;
  }

  async function remove(find: () => unknown[]): Promise<void> {
    const removed = await commits.add('', () => {
      const ids = find().flat();
      for (const id of ids) for (const statement of [sql.empty, sql.unlist]) statement.run([id]);
      return ids.length;
    });
    if (removed === 0) return;
    traces = true;
    try {
      if ((sql.bytes.get() as [number])[0] <= REBUILT_AT_ONCE) rebuild();
      db.exec('PRAGMA wal_checkpoint(TRUNCATE)');
    } catch {
      // The rooms are deleted all the same. A disk too full for this is tried again at the next deletion, or the stop.
    }
  }

  /** Deleting overwrites a row, and not the copies that it left in pages that were split. */
  function rebuild(): void {
    db.exec('VACUUM');
    traces = false;
  }

  function read(code: string, after: number) {
    const [last] = (sql.last.get(code) ?? []) as [number?];
    if (!last) return null;
    const rows = last > after ? (sql.read.all(code, after) as [ArrayBuffer][]) : [];
    return { last, entries: rows.map(([bytes]) => new Uint8Array(bytes)) };
  }

  return {
    read: guarded(read),
    append: guarded((code, number, entry, whole) => commits.add(code, () => append(code, number, entry, whole))),
    remove: guarded((code) => remove(() => sql.named.all(code))),
    sweep: guarded(() => remove(() => sql.idle.all(Date.now() - idleMs))),
    count: guarded(() => (sql.count.get() as [number])[0]),
    probe: guarded(() => commits.add('', () => void db.exec(SET_VERSION))),
    // libsql keeps the file open until its statements are collected, so the log is folded in and the lock freed here.
    close: guarded(() => {
      commits.flush();
      if (traces) rebuild();
      db.exec('PRAGMA journal_mode = DELETE; PRAGMA locking_mode = NORMAL; SELECT count(*) FROM rooms');
      db.close();
    }),
  };
}

/** SQLite rolls back by itself on a full disk, and libsql's own `transaction` then hides that cause behind another. */
function transaction(db: Database.Database, work: () => void): void {
  db.exec('BEGIN');
  try {
    work();
    db.exec('COMMIT');
  } finally {
    if (db.inTransaction) db.exec('ROLLBACK');
  }
}

function guarded<A extends unknown[], T>(query: (...args: A) => T | Promise<T>): (...args: A) => Promise<T> {
  return async (...args) => {
    try {
      return await query(...args);
    } catch (cause) {
      // A commit that was written and could not be flushed may be found there at the next start.
      const Failure = (cause as { code?: string }).code === 'SQLITE_IOERR_FSYNC' ? UnsureWriteError : StoreError;
      throw new Failure(`SQLite failed: ${messageOf(cause)}.`, { cause });
    }
  };
}
