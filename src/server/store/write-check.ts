// Whether a store can be written to, found by writing to it.
import type { Store } from './store.ts';

/** Anyone can ask, so one write answers for the next `keptMs`. */
export function writeCheck(store: Store, keptMs: number): () => Promise<boolean> {
  let latest: { at: number; writable: Promise<boolean> } | undefined;
  const probe = () =>
    store.probe().then(
      () => true,
      () => false,
    );
  return () => {
    const at = performance.now();
    if (!latest || at - latest.at >= keptMs) latest = { at, writable: probe() };
    return latest.writable;
  };
}
