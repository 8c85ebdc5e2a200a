// The matches of one game, one after another, the chance that they share, and the saved form of it all.

import * as v from 'valibot';
import { message } from '../messages/message.ts';
import { type Chance, chanceFrom, riggedChance } from './chance.ts';
import { SaveError } from './errors.ts';
import type { Game, Move, Setup, View } from './game.ts';
import { Match } from './match.ts';
import { recordSchema, type StoredRecord } from './record.ts';

const SAVE_VERSION = 2;

/** The largest saved game that is opened, in bytes. */
export const MAX_SAVE_BYTES = 32_000_000;

export interface SessionOptions {
  readonly seed?: string | undefined;
  /** What chance does first, with commas between: `54307,4,X`. */
  readonly rig?: string | undefined;
  /** Where the puzzles come from, so that the next game is dealt from the same place. */
  readonly pack?: string | undefined;
  readonly inOrder?: boolean | undefined;
}

export interface SavedGame extends SessionOptions {
  readonly format: 'primetime';
  /** Version 2 adds each record's `edition` and each step's `by`, so version 1 reads as it is. */
  readonly version: 1 | typeof SAVE_VERSION;
  readonly game: string;
  readonly records: readonly StoredRecord[];
}

export class Session<S extends Setup = Setup, V extends View = View, M extends Move = Move> {
  readonly game: Game<S, V, M>;
  readonly options: SessionOptions;
  readonly #matches: Match<S, V, M>[] = [];
  readonly #chance: Chance;

  /** Throws a SetupError for an impossible rig. */
  constructor(game: Game<S, V, M>, { seed, rig, pack, inOrder }: SessionOptions = {}) {
    this.game = game;
    this.options = { seed, rig, pack, inOrder };
    const chance = chanceFrom(seed);
    const entries = rig?.split(',').map((entry) => entry.trim());
    this.#chance = entries ? riggedChance(game.readRig(entries), chance) : chance;
  }

  /** Carries on from a saved game, chance included. Throws a SaveError. */
  static restore<S extends Setup, V extends View, M extends Move>(game: Game<S, V, M>, saved: SavedGame) {
    if (saved.game !== game.name) throw new SaveError(message('save.otherGame', { game: game.title }));
    const session = rigChecked(() => new Session(game, saved));
    for (const record of saved.records) session.#matches.push(Match.replay(game, record, session.#chance));
    return session;
  }

  get matches(): readonly Match<S, V, M>[] {
    return this.#matches;
  }

  /** The latest match. */
  get match(): Match<S, V, M> | undefined {
    return this.#matches.at(-1);
  }

  /** Starts another game. Throws a SetupError. */
  start(setup: S): Match<S, V, M> {
    const match = new Match(this.game, setup, this.#chance);
    this.#matches.push(match);
    return match;
  }

  /** The seed of `chanceFor`, which can be sent to another thread. */
  seedFor(purpose: 'bot' | 'puzzles'): string | undefined {
    const { seed } = this.options;
    return seed === undefined ? seed : `${seed}/${purpose}/${this.#matches.length}/${this.match?.step ?? 0}`;
  }

  /** Chance for a bot's move or a shuffle at this point. It follows the seed, and never draws from the game's own. */
  chanceFor(purpose: 'bot' | 'puzzles'): Chance {
    return chanceFrom(this.seedFor(purpose));
  }

  toJSON(): SavedGame {
    const records = this.#matches.map((match) => match.record);
    return { format: 'primetime', version: SAVE_VERSION, game: this.game.name, ...this.options, records };
  }
}

function rigChecked<T>(open: () => T): T {
  try {
    return open();
  } catch (cause) {
    throw new SaveError(message('save.damagedRig'), { cause });
  }
}

const headerSchema = v.object({ format: v.literal('primetime'), version: v.number() });

const savedSchema = v.object({
  format: v.literal('primetime'),
  version: v.picklist([1, SAVE_VERSION]),
  game: v.string(),
  seed: v.optional(v.string()),
  rig: v.optional(v.string()),
  pack: v.optional(v.string()),
  inOrder: v.optional(v.boolean()),
  records: v.array(recordSchema),
});

function parseJson(text: string): unknown {
  try {
    // Trimming drops the byte order mark that some editors add.
    return JSON.parse(text.trim());
  } catch {
    if (text.includes('"primetime"')) throw new SaveError(message('save.cut'));
    return undefined;
  }
}

/** Reads the text of a saved game. Throws a SaveError if it is foreign, newer or damaged. */
export function readSave(text: string): SavedGame {
  const data = parseJson(text);
  if (!v.is(headerSchema, data)) throw new SaveError(message('save.foreign'));
  if (data.version > SAVE_VERSION) throw new SaveError(message('save.newer'));
  const result = v.safeParse(savedSchema, data, { abortEarly: true });
  if (!result.success)
    throw new SaveError(message('save.damagedField', { field: `${v.getDotPath(result.issues[0])}` }));
  return result.output;
}
