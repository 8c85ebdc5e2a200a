// Keeps a component in step with what the browser keeps.
import { useLayoutEffect, useState } from 'preact/hooks';
import type { BrowserStore } from './store.ts';

/** Gives `read(store)`, and draws the component again whenever anything is stored, refused or removed. */
export function useStored<T>(store: BrowserStore, read: (store: BrowserStore) => T): T {
  const [, redraw] = useState({});
  useLayoutEffect(() => store.watch('', () => redraw({})), [store]);
  return read(store);
}
