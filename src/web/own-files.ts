// Whether a file that was chosen or dropped is one of the app's own.
import { type FileKind, HEAD, kindOfText, wayFor } from '../core/own-files.ts';
import type { Message } from '../messages/message.ts';

/** Nothing for any other file, or for one that cannot be read, which its reader will report. */
export const kindOf = (file: Blob): Promise<FileKind | undefined> =>
  file
    .slice(0, HEAD)
    .text()
    .then(kindOfText, () => undefined);

/** Where a file belongs, if it is one of the app's own and not the kind that is `wanted`. */
export async function misplaced(file: Blob, wanted?: FileKind): Promise<Message | undefined> {
  const kind = await kindOf(file);
  return kind && kind !== wanted ? wayFor(kind) : undefined;
}
