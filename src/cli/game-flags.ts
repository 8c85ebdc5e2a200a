// The flags of the games, and whether they go together and with a saved game.
import { resolve } from 'node:path';
import type { Game } from '../core/game.ts';
import { flagName, initialOptions, type OptionValues, optionsOf, optionsToText, readOptions } from '../core/options.ts';
import { MAX_SEATS } from '../core/seats.ts';
import type { Session } from '../core/session.ts';
import { findPack } from '../packs/catalogue.ts';
import type { GameOptions } from '../terminal/games/terminal-game.ts';
import { UsageError } from './errors.ts';
import type { PackFlags } from './pack-file.ts';

export interface GameFlags extends Omit<GameOptions, 'typed' | 'language'>, PackFlags {
  readonly seed?: string;
  readonly rig?: string;
  readonly save?: string;
  readonly plain?: boolean;
  readonly pack?: string;
  readonly inOrder?: boolean;
}

/** A pack as a saved game names it: a built-in pack's id, or a file's absolute path. */
export const packName = (pack: string | undefined) => pack && (findPack(pack)?.id ?? resolve(pack));

const flagFor = (key: string) => `--${flagName(key)}`;

/** Those of a game's own options that the flags give. Throws a SetupError. */
export function givenOptions(game: Game, flags: object): OptionValues {
  const read = Object.entries(optionsOf(game, flags)).map(([key, value]) => [
    key,
    typeof value === 'string' ? game.options[key]?.parse(value) : value,
  ]);
  return readOptions(game, Object.fromEntries(read));
}

/** Throws a UsageError, before any question is put, for flags that cannot go together. */
export function checkFlags(flags: GameFlags): void {
  const { players } = flags;
  const bots = typeof flags.bots === 'number' ? flags.bots : 0;
  const empty = (['save', 'pack'] as const).find((key) => flags[key] === '');
  if (empty) throw new UsageError(`${flagFor(empty)} is empty; give it a name.`);
  if (players === 0 && bots === 0) throw new UsageError('--players 0 leaves nobody to play; add --bots to watch.');
  if ((players ?? 0) + bots > MAX_SEATS)
    throw new UsageError(`There are ${MAX_SEATS} seats; lower --players or --bots.`);
  if (flags.level && flags.bots === undefined && !flags.save)
    throw new UsageError('--level is for computer players; add --bots 1.');
  const idle = (['column', 'clue', 'category', 'header', 'sheet', 'separator'] as const).find(
    (key) => flags[key] !== undefined,
  );
  if (idle && !flags.pack && !flags.save)
    throw new UsageError(`${flagFor(idle)} is for reading a list; add --pack FILE.`);
}

/** What each flag was when a saved game was played. */
function flagsOf({ game, options, match }: Session): Record<string, unknown> {
  if (!match) return { ...options };
  const { setup } = match.record;
  const levels = match.seats.flatMap(({ bot }) => bot ?? []);
  return {
    ...options,
    ...asFlags(game, { ...initialOptions(game), ...setup }),
    language: match.view.language,
    players: match.seats.length - levels.length,
    bots: levels.length,
    ...(levels.length > 0 && { level: [...new Set(levels)].join(', ') }),
  };
}

/** Each of a game's options as its flag has it: a text, true for a switch that is on, or nothing. */
function asFlags(game: Game, holder: object): Record<string, unknown> {
  const texts = optionsToText(game, holder);
  const flagged = (text: string | undefined, kind: string) => (text && kind === 'switch' ? true : text);
  return Object.fromEntries(
    Object.entries(game.options).map(([key, { kind }]) => [key, flagged(texts[flagName(key)], kind)]),
  );
}

/** Throws a UsageError for a flag that contradicts a saved game. */
export function checkAgainstSave(flags: GameFlags, options: OptionValues, session: Session): void {
  const given: Record<string, unknown> = { ...flags, ...asFlags(session.game, options), pack: packName(flags.pack) };
  for (const [key, saved] of Object.entries(flagsOf(session))) {
    if (given[key] === undefined || given[key] === saved) continue;
    const was =
      saved === undefined || saved === false || saved === ''
        ? `without ${flagFor(key)}`
        : `with ${flagFor(key)} ${saved}`;
    throw new UsageError(`The game in ${flags.save} was started ${was}; leave the flag out, or save to another file.`);
  }
}
