// The store for one server: an SQLite file in the user's data folder.
import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import Database from 'libsql';
import { messageOf, StoreError } from '../errors.ts';
import { newerStore, STORE_VERSION, type Store } from './store.ts';

// In WAL mode, NORMAL hands each commit to the system before it returns, so it outlives the process.
const SETTINGS = `
  PRAGMA journal_mode = WAL; PRAGMA synchronous = NORMAL; PRAGMA journal_size_limit = 16000000;
  PRAGMA secure_delete = ON;`;

// An entry's key is its room's id and then its number, in one integer, so that a move writes a single page.
const SCHEMA = `
  CREATE TABLE rooms (id INTEGER PRIMARY KEY, code TEXT NOT NULL UNIQUE) STRICT;
  CREATE TABLE entries (key INTEGER PRIMARY KEY, at INTEGER NOT NULL, entry TEXT NOT NULL) STRICT;
  PRAGMA user_version = ${STORE_VERSION};`;
const NUMBERS = 2 ** 32;
const BASE = `(rooms.id * ${NUMBERS})`;
const IN_ROOM = `key > ${BASE} AND key < ${BASE} + ${NUMBERS}`;
const latest = (column: string) => `(SELECT ${column} FROM entries WHERE ${IN_ROOM} ORDER BY key DESC LIMIT 1)`;
const LAST = latest(`key - ${BASE}`);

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
    if (version === 0) atomic(db, () => db.exec(SCHEMA))();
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
    read: db
      .prepare(`
        SELECT entry FROM rooms JOIN entries ON key > ${BASE} + ?2 AND key < ${BASE} + ${NUMBERS}
        WHERE code = ?1 ORDER BY key`)
      .raw(),
    append: db.prepare(`
      INSERT INTO entries SELECT ${BASE} + ?2, ?3, ?4 FROM rooms WHERE code = ?1 AND ifnull(${LAST}, 0) = ?2 - 1`),
    list: db.prepare('INSERT OR IGNORE INTO rooms (code) VALUES (?)'),
    trim: db.prepare(`
      DELETE FROM entries WHERE key IN
        (SELECT key FROM rooms JOIN entries ON key > ${BASE} AND key < ${BASE} + ?2 WHERE code = ?1)`),
    unlist: db.prepare('DELETE FROM rooms WHERE code = ?'),
    idle: db.prepare(`SELECT code FROM rooms WHERE ${latest('at')} <= ?`).raw(),
    count: db.prepare('SELECT count(*) FROM rooms').raw(),
  };
  const add = (code: string, number: number, entry: string) =>
    sql.append.run([code, number, Date.now(), entry]).changes === 1;
  const addWhole = atomic(db, (code: string, number: number, entry: string) => {
    if (number === 1) sql.list.run(code);
    if (!add(code, number, entry)) return false;
    sql.trim.run(code, number);
    return true;
  });
  const remove = (code: string) => {
    sql.trim.run(code, NUMBERS);
    sql.unlist.run(code);
  };
  const sweep = () => {
    for (const [code] of sql.idle.all(Date.now() - idleMs) as [string][]) remove(code);
  };
  const read = (code: string, after: number) => {
    const [last] = (sql.last.get(code) ?? []) as [number?];
    if (!last) return null;
    return { last, entries: last > after ? (sql.read.all(code, after) as string[][]).flat() : [] };
  };
  return {
    read: guarded(read),
    append: guarded((code, number, entry, whole) => (whole || number === 1 ? addWhole : add)(code, number, entry)),
    remove: guarded(atomic(db, remove)),
    sweep: guarded(atomic(db, sweep)),
    count: guarded(() => (sql.count.get() as [number])[0]),
    // libsql keeps the file open until its statements are collected, so the log is folded in and the lock freed here.
    close: guarded(() => {
      db.exec('PRAGMA journal_mode = DELETE; PRAGMA locking_mode = NORMAL; SELECT count(*) FROM rooms');
      db.close();
    }),
  };
}

/** SQLite rolls back by itself on a full disk, and libsql's own `transaction` then hides that cause behind another. */
function atomic<A extends unknown[], T>(db: Database.Database, work: (...args: A) => T): (...args: A) => T {
  return (...args) => {
    db.exec('BEGIN');
    try {
      const result = work(...args);
      db.exec('COMMIT');
      return result;
    } finally {
      if (db.inTransaction) db.exec('ROLLBACK');
    }
  };
}

function guarded<A extends unknown[], T>(query: (...args: A) => T): (...args: A) => Promise<T> {
  return async (...args) => {
    try {
      return query(...args);
    } catch (cause) {
      throw new StoreError(`SQLite failed: ${messageOf(cause)}.`, { cause });
    }
  };
}
