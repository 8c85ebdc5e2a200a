// Lets any screen that takes files take a class's homework too.
import type { BrowserStore } from '../../storage/store.ts';
import { isHandIn } from './hand-in.ts';

export const openHandIns = async (store: BrowserStore, files: readonly File[]) =>
  (await import('./collect.ts')).openHandIns(store, files);

export const anyHandIn = async (files: readonly File[]) =>
  (await Promise.all(files.map((file) => isHandIn(file).catch(() => false)))).includes(true);
