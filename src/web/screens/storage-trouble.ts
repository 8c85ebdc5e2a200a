// What is said when the browser has refused to keep something.
import { type Message, message } from '../../messages/message.ts';
import { useServices } from '../services.ts';
import type { Trouble } from '../storage/store.ts';
import { useStored } from '../storage/use-stored.ts';

export const troubleMessage = (trouble: Trouble) => message(trouble === 'full' ? 'storage.full' : 'storage.blocked');

/** Null while all that is under `prefix` is kept. */
export function useStorageTrouble(prefix = ''): Message | null {
  const trouble = useStored(useServices().store, (store) => store.trouble(prefix));
  return trouble && troubleMessage(trouble);
}
