// The files that Primetime saves, told apart by how they begin, so that one brought to the wrong place is shown the way.
import { type Message, message } from '../messages/message.ts';

const OWN_FILES = {
  game: { format: 'primetime', way: message('misplaced.game') },
  backup: { format: 'primetime-backup', way: message('misplaced.backup') },
  homework: { format: 'primetime-homework', way: message('misplaced.homework') },
} as const;

export type FileKind = keyof typeof OWN_FILES;

/** How much of a file's start tells its kind. */
export const HEAD = 100;

export const formatOf = <K extends FileKind>(kind: K): (typeof OWN_FILES)[K]['format'] => OWN_FILES[kind].format;

/** Says where a file of this kind is opened. */
export const wayFor = (kind: FileKind): Message => OWN_FILES[kind].way;

/** Nothing for the text of any other file. */
export function kindOfText(text: string): FileKind | undefined {
  const format = /"format"\s*:\s*"([^"]*)"/.exec(text.slice(0, HEAD))?.[1];
  return (Object.keys(OWN_FILES) as FileKind[]).find((kind) => formatOf(kind) === format);
}
