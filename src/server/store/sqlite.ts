// The store for one machine: an SQLite file in the user's data folder.
import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import Database from 'libsql';
import { messageOf, StoreError } from '../errors.ts';
import { newerStore, STORE_VERSION, type Store } from './store.ts';

// In WAL mode, NORMAL hands each commit to the system before it returns, so it outlives the process.
const SETTINGS = 'PRAGMA journal_mode = WAL; PRAGMA synchronous = NORMAL; PRAGMA journal_size_limit = 16000000;';

const SCHEMA = `
  CREATE TABLE IF NOT EXISTS rooms (code TEXT PRIMARY KEY) STRICT, WITHOUT ROWID;
  CREATE TABLE IF NOT EXISTS entries (
    code TEXT, number INTEGER, at INTEGER NOT NULL, entry TEXT NOT NULL, PRIMARY KEY (code, number)
  ) STRICT, WITHOUT ROWID;
  PRAGMA user_version = ${STORE_VERSION};`;

const latest = (column: string, code: string) =>
  `(SELECT ${column} FROM entries WHERE code = ${code} ORDER BY number DESC LIMIT 1)`;

/** Opens the store in a folder, making both if need be. Throws a StoreError. */
export function openSqlite(folder: string, idleMs: number): Store {
  const file = join(folder, 'rooms.db');
  try {
    mkdirSync(folder, { recursive: true, mode: 0o700 });
    const db = new Database(file, { timeout: 2000 });
    const [version] = db.prepare('PRAGMA user_version').raw().get() as [number];
    if (version > STORE_VERSION) throw new StoreError(newerStore(file));
    db.exec(SETTINGS + SCHEMA);
    return storeOn(db, idleMs);
  } catch (cause) {
    if (cause instanceof StoreError) throw cause;
    throw new StoreError(`Rooms cannot be kept in ${file} (${messageOf(cause)}); name another folder with --data.`);
  }
}

function storeOn(db: Database.Database, idleMs: number): Store {
  const sql = {
    last: db.prepare(`SELECT ${latest('number', '?')}`).raw(),
    read: db.prepare('SELECT number, entry FROM entries WHERE code = ? AND number > ? ORDER BY number').raw(),
    append: db.prepare(`INSERT INTO entries SELECT ?1, ?2, ?3, ?4 WHERE ifnull(${latest('number', '?1')}, 0) = ?2 - 1`),
    list: db.prepare('INSERT OR IGNORE INTO rooms VALUES (?)'),
    trim: db.prepare('DELETE FROM entries WHERE code = ? AND number < ?'),
    unlist: db.prepare('DELETE FROM rooms WHERE code = ?'),
    idle: db.prepare(`SELECT code FROM rooms WHERE ${latest('at', 'rooms.code')} <= ?`).raw(),
    count: db.prepare('SELECT count(*) FROM rooms').raw(),
  };
  const add = (code: string, number: number, entry: string) =>
    sql.append.run([code, number, Date.now(), entry]).changes === 1;
  const addWhole = db.transaction((code: string, number: number, entry: string) => {
    if (!add(code, number, entry)) return false;
    sql.list.run(code);
    sql.trim.run(code, number);
    return true;
  }).immediate;
  const remove = (code: string) => {
    sql.trim.run(code, Number.MAX_SAFE_INTEGER);
    sql.unlist.run(code);
  };
  const sweep = () => {
    for (const [code] of sql.idle.all(Date.now() - idleMs) as [string][]) remove(code);
  };
  const read = (code: string, after: number) => {
    const rows = sql.read.all(code, after) as [number, string][];
    const last = rows.at(-1)?.[0] ?? (sql.last.get(code) as [number | null])[0];
    return last === null ? null : { last, entries: rows.map(([, entry]) => entry) };
  };
  return {
    read: guarded(read),
    append: guarded((code, number, entry, whole) => (whole || number === 1 ? addWhole : add)(code, number, entry)),
    remove: guarded(db.transaction(remove).immediate),
    sweep: guarded(db.transaction(sweep).immediate),
    count: guarded(() => (sql.count.get() as [number])[0]),
    close: () => void db.close(),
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
