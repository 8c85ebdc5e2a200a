// Keeps the files that a teacher brings, in a new report or one that is there.
import * as v from 'valibot';
import { MessageError } from '../../../messages/error.ts';
import { type Message, message } from '../../../messages/message.ts';
import { misplaced } from '../../own-files.ts';
import { collectionKey, keepCollection, keptCollections } from '../../storage/collections.ts';
import { type BrowserStore, newId } from '../../storage/store.ts';
import { type Arrival, gather, listOf, readFiles, sameWork } from './collection.ts';
import { type HandIn, handInSchema } from './hand-in.ts';

/** Rejects with a MessageError if they are not kept here. */
export async function handInsOf(store: BrowserStore, id: string): Promise<HandIn[]> {
  const { body } = await store.read(collectionKey(id));
  const kept = v.safeParse(v.array(handInSchema), body);
  if (!kept.success) throw new MessageError(message('report.notKept'));
  return kept.output;
}

/** Files go with a report that has one of them already. Others start their own, since they may be another class's. */
async function homeOf(store: BrowserStore, arrivals: readonly Arrival[]): Promise<string | undefined> {
  const lists = new Set(arrivals.map(({ handIn }) => listOf(handIn)));
  for (const { id } of keptCollections(store).filter(({ list }) => lists.size === 1 && lists.has(list))) {
    const known = await handInsOf(store, id);
    if (arrivals.some(({ handIn }) => known.some((other) => sameWork(other, handIn)))) return id;
  }
  return undefined;
}

/** Gives the report's id, unless no file opened, and what there is to say of the files. */
export async function collect(
  store: BrowserStore,
  files: readonly File[],
  into?: string,
): Promise<{ id?: string | undefined; notes: Message[] }> {
  const read = await readFiles(files);
  const known = into ?? (await homeOf(store, read.arrivals));
  const earlier = known ? await handInsOf(store, known) : [];
  const { handIns, notes } = gather(earlier, read.arrivals);
  const [first] = handIns;
  if (!first) return { notes: read.notes };
  const id = known ?? newId();
  await keepCollection(store, id, { name: first.list, list: listOf(first) }, handIns);
  const added = message('homework.added', { count: handIns.length - earlier.length });
  return { id, notes: [added, ...read.notes, ...notes] };
}

/** Goes to the report on some files, with the notes on them. Rejects with a MessageError if none of them opens. */
export async function openHandIns(store: BrowserStore, files: readonly File[]): Promise<void> {
  const { id, notes } = await collect(store, files);
  if (!id) throw new MessageError((await misplaced(files[0] as File, 'homework')) ?? (notes[0] as Message));
  location.hash = `#/hand-ins/${id}`;
  history.replaceState({ notes }, '');
}
