// The store of a computer that has no SQLite: it holds no rooms, and says why to all who ask for one.
import { refusal } from '../errors.ts';
import type { Store } from './store.ts';

const refuse = () => Promise.reject(refusal('room.noSqlite'));
const nothing = () => Promise.resolve();

export const ABSENT_STORE: Store = {
  read: refuse,
  append: refuse,
  remove: refuse,
  count: refuse,
  probe: refuse,
  sweep: nothing,
  close: nothing,
};
