// Something half done, such as text being typed, which outlasts a reload of this window.
import { createContext } from 'preact';
import { useContext, useLayoutEffect, useState } from 'preact/hooks';

interface Draft {
  readonly moment: string;
  readonly text: string;
}

/** A browser that blocks storage only loses the draft at a reload. */
function withStorage<T>(use: (storage: Storage) => T): T | null {
  try {
    return use(sessionStorage);
  } catch {
    return null;
  }
}

/** The number of the game, at an address where one game follows another. A draft never passes from one to the next. */
export const DraftGameContext = createContext(0);

/** The text is null when there is no draft. It belongs to this address, and goes when `within` changes. */
export function useDraft(name: string, within = ''): [string | null, (text: string | null) => void] {
  const moment = `${useContext(DraftGameContext)}:${within}`;
  const [key] = useState(`primetime:draft:${location.hash}:${name}`);
  const [draft, setDraft] = useState(() => withStorage<Draft>((storage) => JSON.parse(storage.getItem(key) ?? 'null')));
  const write = (text: string | null) => {
    const next = text === null ? null : { moment, text };
    setDraft(next);
    withStorage((storage) => (next ? storage.setItem(key, JSON.stringify(next)) : storage.removeItem(key)));
  };
  useLayoutEffect(() => {
    if (draft && draft.moment !== moment) write(null);
  }, [moment]);
  return [draft?.moment === moment ? draft.text : null, write];
}
