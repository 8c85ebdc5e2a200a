// What each key does to the answer being typed.
import type { Key } from 'node:readline';

/** Keys beyond this many characters are ignored. */
export const MAX_TYPED = 1000;

/** An answer being typed, split at the cursor. */
export interface Draft {
  readonly before: string;
  readonly after: string;
}

export const EMPTY: Draft = { before: '', after: '' };

export const textOf = ({ before, after }: Draft) => before + after;

/** A key by its name, with `^` for Ctrl. */
export const nameOf = ({ name, ctrl }: Key) => `${ctrl ? '^' : ''}${name}`;

export const isEnter = (key: Key) => key.name === 'return' || key.name === 'enter';

/** The character that a key types, if it types one. */
export function typedBy({ sequence = '', ctrl, meta }: Key): string {
  return ctrl || meta || sequence < ' ' || (sequence >= '\x7f' && sequence < '\xa0') ? '' : sequence;
}

const lastOf = (text: string) => [...text.slice(-2)].at(-1) ?? '';
const firstOf = (text: string) => [...text.slice(0, 2)][0] ?? '';
const allButLast = (text: string) => text.slice(0, text.length - lastOf(text).length);
const allButFirst = (text: string) => text.slice(firstOf(text).length);

export function edit(draft: Draft, key: Key): Draft {
  const { before, after } = draft;
  switch (nameOf(key)) {
    case 'backspace':
      return { before: allButLast(before), after };
    case 'delete':
    case '^d':
      return { before, after: allButFirst(after) };
    case 'left':
      return { before: allButLast(before), after: lastOf(before) + after };
    case 'right':
      return { before: before + firstOf(after), after: allButFirst(after) };
    case 'home':
    case '^a':
      return { before: '', after: before + after };
    case 'end':
    case '^e':
      return { before: before + after, after: '' };
    case '^u':
      return { before: '', after };
    case '^k':
      return { before, after: '' };
    case '^w':
      return { before: before.slice(0, before.trimEnd().lastIndexOf(' ') + 1), after };
    default:
      return before.length + after.length < MAX_TYPED ? { before: before + typedBy(key), after } : draft;
  }
}
