// The files that the app saves, told apart by how they begin, so that one brought to the wrong place is shown the way.
import { type Message, message } from '../messages/message.ts';

const OWN_FILES = {
  game: { format: 'primetime', way: message('misplaced.game') },
  backup: { format: 'primetime-backup', way: message('misplaced.backup') },
  homework: { format: 'primetime-homework', way: message('misplaced.homework') },
} as const;

type Kind = keyof typeof OWN_FILES;

const HEAD = 100;

export const formatOf = <K extends Kind>(kind: K): (typeof OWN_FILES)[K]['format'] => OWN_FILES[kind].format;

/** Nothing for any other file, or for one that cannot be read, which its reader will report. */
export async function kindOf(file: Blob): Promise<Kind | undefined> {
  const head = await file
    .slice(0, HEAD)
    .text()
    .catch(() => '');
  const format = /"format"\s*:\s*"([^"]*)"/.exec(head)?.[1];
  return (Object.keys(OWN_FILES) as Kind[]).find((kind) => formatOf(kind) === format);
}

/** Where a file belongs, if it is one of the app's own and not the kind that is `wanted`. */
export async function misplaced(file: Blob, wanted?: Kind): Promise<Message | undefined> {
  const kind = await kindOf(file);
  return kind && kind !== wanted ? OWN_FILES[kind].way : undefined;
}
