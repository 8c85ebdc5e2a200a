// Several messages as one run of sentences.
import type { Message } from '../../messages/message.ts';
import type { Words } from '../widgets/words.tsx';

/** A line that a terminal prints by itself may have no full stop. */
export function paragraph(lines: readonly (Message | undefined)[], t: Words): string {
  return lines
    .flatMap((line) => (line ? t(line) : []))
    .map((line) => (/[.!?;…]$/.test(line) ? line : `${line}.`))
    .join(' ');
}
