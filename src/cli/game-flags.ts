// The flags of the games, and whether they go together and with a saved game.
import { resolve } from 'node:path';
import { MAX_SEATS } from '../core/seats.ts';
import type { Session } from '../core/session.ts';
import type { WheelSetup } from '../games/wheel/types.ts';
import { ENGLISH_ONLY } from '../games/wheel/wording.ts';
import { findPack } from '../packs/catalogue.ts';
import type { GameOptions } from '../terminal/games/terminal-game.ts';
import { UsageError } from './errors.ts';

export interface GameFlags extends Omit<GameOptions, 'typed'> {
  readonly seed?: string;
  readonly rig?: string;
  readonly save?: string;
  readonly plain?: boolean;
  readonly pack?: string;
  readonly inOrder?: boolean;
  readonly column?: string;
  readonly sheet?: string;
  readonly separator?: string;
}

/** A pack as a saved game names it: a built-in pack's id, or a file's absolute path. */
export const packName = (pack: string | undefined) => pack && (findPack(pack)?.id ?? resolve(pack));

const flagFor = (key: string) => `--${key.replace(/[A-Z]/, (capital) => `-${capital.toLowerCase()}`)}`;

/** Throws a UsageError, before any question is put, for flags that cannot go together. */
export function checkFlags(flags: GameFlags): void {
  const { players, language = 'en' } = flags;
  const bots = typeof flags.bots === 'number' ? flags.bots : 0;
  const empty = (['save', 'pack'] as const).find((key) => flags[key] === '');
  if (empty) throw new UsageError(`${flagFor(empty)} is empty; give it a name.`);
  if (players === 0 && bots === 0) throw new UsageError('--players 0 leaves nobody to play; add --bots to watch.');
  if ((players ?? 0) + bots > MAX_SEATS)
    throw new UsageError(`There are ${MAX_SEATS} seats; lower --players or --bots.`);
  if (language !== 'en' && (bots > 0 || flags.coach)) {
    throw new UsageError(`${ENGLISH_ONLY.slice(0, -1)}; leave out ${bots > 0 ? '--bots' : '--coach'} or --language.`);
  }
  if (flags.level && flags.bots === undefined && !flags.save)
    throw new UsageError('--level is for computer players; add --bots 1.');
  const idle = (['column', 'sheet', 'separator'] as const).find((key) => flags[key] !== undefined);
  if (idle && !flags.pack && !flags.save)
    throw new UsageError(`${flagFor(idle)} is for reading a list; add --pack FILE.`);
}

/** What each flag was when a saved game was played. */
function flagsOf({ options, match }: Session): Record<string, unknown> {
  if (!match) return { ...options };
  const setup: Partial<WheelSetup & { oneStrike: boolean }> = match.record.setup;
  const { rounds, language = 'en', oneStrike } = setup;
  const levels = match.seats.flatMap(({ bot }) => bot ?? []);
  const level = levels.length > 0 && { level: [...new Set(levels)].join(', ') };
  return {
    ...options,
    rounds,
    language,
    oneStrike,
    players: match.seats.length - levels.length,
    bots: levels.length,
    ...level,
  };
}

/** Throws a UsageError for a flag that contradicts a saved game. */
export function checkAgainstSave(flags: GameFlags, session: Session): void {
  const given: Record<string, unknown> = { ...flags, pack: packName(flags.pack) };
  for (const [key, saved] of Object.entries(flagsOf(session))) {
    if (given[key] === undefined || given[key] === saved) continue;
    const was = saved === undefined || saved === false ? `without ${flagFor(key)}` : `with ${flagFor(key)} ${saved}`;
    throw new UsageError(`The game in ${flags.save} was started ${was}; leave the flag out, or save to another file.`);
  }
}
