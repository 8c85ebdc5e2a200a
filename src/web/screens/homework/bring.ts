// Lets any screen that takes files take a class's homework too.
import { kindOf } from '../../own-files.ts';
import type { BrowserStore } from '../../storage/store.ts';

export const openHandIns = async (store: BrowserStore, files: readonly File[]) =>
  (await import('./collect.ts')).openHandIns(store, files);

export const anyHandIn = async (files: readonly File[]) => (await Promise.all(files.map(kindOf))).includes('homework');
