// Where a session's puzzles come from.
import type { Setup } from '../core/game.ts';
import type { Session } from '../core/session.ts';
import { defaultPack } from '../packs/catalogue.ts';
import { ListError } from '../packs/list.ts';
import type { PuzzleList } from '../terminal/games/terminal-game.ts';
import type { Terminal } from '../terminal/terminal.ts';
import { count } from '../terminal/text.ts';
import type { PuzzleSetup } from '../words/setup.ts';
import type { GameFlags } from './game-flags.ts';

async function read(pack: string, flags: GameFlags, terminal: Terminal): Promise<PuzzleList> {
  const { openPack, remarksOn } = await import('./pack-file.ts');
  const list = await openPack(pack, flags);
  terminal.say(remarksOn(list, pack, flags), 'refusal');
  return list;
}

/** The list that a saved game was dealt from or, if that cannot be had again, the puzzles that the file holds. */
async function readAgain(session: Session, flags: GameFlags, terminal: Terminal): Promise<PuzzleList> {
  const setups = session.matches.map(({ record }) => record.setup as Setup & PuzzleSetup);
  const { typed, language = 'en', puzzles: latest } = setups.at(-1) as PuzzleSetup & { typed?: boolean };
  const { pack } = session.options;
  if (typed) return read(defaultPack(language), { language }, terminal);
  try {
    const list = pack ? await read(pack, { ...flags, language }, terminal) : undefined;
    // A list that has none of the last game's puzzles was replaced, or is now being read by another column.
    const texts = new Set(latest.map(({ text }) => text));
    if (list?.puzzles.some(({ text }) => texts.has(text))) return list;
  } catch (error) {
    if (!(error instanceof ListError)) throw error;
  }
  const held = new Map(
    setups.flatMap(({ puzzles }) => puzzles.map((puzzle) => [puzzle.text, { ...puzzle, again: undefined }] as const)),
  );
  const dealing = `so this game deals from the ${count(held.size, 'puzzle')} in the saved file`;
  terminal.say([`The list is no longer to be found as it was, ${dealing}.`], 'refusal');
  return { puzzles: [...held.values()], language };
}

/** Reads the list once, when it is first needed. */
export function puzzleSource(session: Session, flags: GameFlags, terminal: Terminal): () => Promise<PuzzleList> {
  const resumed = session.match !== undefined;
  let list: Promise<PuzzleList> | undefined;
  return () => {
    list ??= resumed
      ? readAgain(session, flags, terminal)
      : read(flags.pack ?? defaultPack(flags.language ?? 'en'), flags, terminal);
    return list;
  };
}
