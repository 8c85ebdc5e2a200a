// A list that is being edited: every change is kept, and another window's changes are followed.
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { cleanText } from '../../../core/text.ts';
import type { Message } from '../../../messages/message.ts';
import { checkEntries, type Entry, entryOf } from '../../../packs/entries.ts';
import { useServices } from '../../services.ts';
import { keepList, keptLists, listKey, openList } from '../../storage/lists.ts';
import { cursorAt, type History, historyOf, type Sheet } from './edits.ts';

/** Checking and keeping a list of more rows than this waits for a pause in the typing. */
const LONG = 2000;
const PAUSE_MS = 600;

interface Checked {
  readonly size: number;
  /** Why each row that will not play will not. It goes by the row itself, which may have moved since. */
  readonly faults: ReadonlyMap<Entry | undefined, Message>;
}

function check({ entries, language }: Sheet): Checked {
  const { puzzles, skipped } = checkEntries(entries, language);
  return { size: puzzles.length, faults: new Map(skipped.map(({ row, reason }) => [entries[row - 1], reason])) };
}

interface State {
  readonly name: string;
  readonly history: History;
}

export interface KeptSheet extends State, Checked {
  /** Works from the latest state, even before that is drawn. */
  change(step: (history: History) => History): void;
  rename(name: string): void;
  /** Keeps any change that is waiting, and gives how many puzzles will play. */
  flush(): number;
}

/** An id that nothing is kept under is a new list, which is kept from its first change. */
export function useKeptSheet(id: string, defaultName: string): KeptSheet | 'opening' | 'unopened' {
  const { store } = useServices();
  const [, redraw] = useState({});
  const own = useRef({
    state: 'opening' as State | 'opening' | 'unopened',
    checked: { size: 0, faults: new Map() } as Checked,
    /** When the list on screen was kept, by this window or another. */
    updated: undefined as number | undefined,
    waiting: undefined as ReturnType<typeof setTimeout> | undefined,
    writing: 0,
  }).current;
  const updated = () => keptLists(store).find((list) => list.id === id)?.updated;

  const keep = ({ name, history: { sheet } }: State) => {
    clearTimeout(own.waiting);
    const checked = check(sheet);
    const list = { id, name: cleanText(name) || defaultName, language: sheet.language, puzzles: sheet.entries };
    own.writing++;
    keepList(store, list, checked.size).then(() => own.writing--);
    Object.assign(own, { waiting: undefined, updated: updated(), checked });
    redraw({});
  };
  const flush = () => {
    if (own.waiting && typeof own.state === 'object') keep(own.state);
    return own.checked.size;
  };
  const update = (part: (state: State) => Partial<State>) => {
    const before = own.state;
    if (typeof before !== 'object') return;
    const state = { ...before, ...part(before) };
    const [was, now] = [before.history.sheet, state.history.sheet];
    own.state = state;
    redraw({});
    if (state.name === before.name && now.entries === was.entries && now.language === was.language) return;
    if (now.entries.length <= LONG) return keep(state);
    clearTimeout(own.waiting);
    own.waiting = setTimeout(flush, PAUSE_MS);
  };

  useLayoutEffect(() => {
    const open = async () => {
      const before = own.state;
      own.updated = updated();
      const list = await openList(store, id);
      if (own.state !== before) return;
      const sheet = {
        entries: list?.rows.map(entryOf) ?? [],
        language: list?.language ?? 'en',
        cursor: cursorAt(0, 0),
      };
      own.state = !list && store.get(listKey(id)) ? 'unopened' : { name: list?.name ?? '', history: historyOf(sheet) };
      own.checked = check(sheet);
      redraw({});
    };
    open();
    // A write does not outlive its page, so the browser is made to ask, which gives it time.
    const leave = (event: Event) => {
      flush();
      if (own.writing > 0) event.preventDefault();
    };
    const unwatch = store.watch(listKey(id), () => own.waiting || updated() === own.updated || open());
    document.addEventListener('visibilitychange', flush);
    addEventListener('beforeunload', leave);
    return () => {
      unwatch();
      document.removeEventListener('visibilitychange', flush);
      removeEventListener('beforeunload', leave);
      flush();
    };
  }, []);

  if (typeof own.state !== 'object') return own.state;
  return {
    ...own.state,
    ...own.checked,
    change: (step) => update(({ history }) => ({ history: step(history) })),
    rename: (name) => update(() => ({ name })),
    flush,
  };
}
