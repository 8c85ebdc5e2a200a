// The shapes of what clients send, as they are checked on the way in.
import * as v from 'valibot';
import { LEVELS, MAX_SEATS, nameSchema } from '../core/seats.ts';
import { grouped, listed, whole } from '../core/text.ts';
import { GAME_NAMES } from '../games/index.ts';
import { SETUP_FIELDS } from '../games/wheel/schemas.ts';
import { PACKS } from '../packs/catalogue.ts';
import { MAX_LIST, tidyCode } from '../rooms/protocol.ts';
import { puzzleSchema } from '../words/puzzle.ts';
import { Refusal } from './errors.ts';

const MALFORMED = 'That request is not one that this server understands.';
const TEAM_COUNT = `A room has 1 to ${MAX_SEATS} teams.`;
const LIST_SIZE = `A room takes a list of 1 to ${grouped(MAX_LIST)} puzzles.`;
const PACK_IDS = PACKS.map(({ id }) => id);

const oneOf = <const T extends string>(what: string, names: readonly T[]) =>
  v.picklist(names, `${what} is one of ${listed(names, 'or')}.`);

/** The length is checked first, so that too long a list is refused before it is read. */
const listOf = <T extends v.GenericSchema>(item: T, most: number, message: string) =>
  v.pipe(
    v.custom<unknown[]>((list) => Array.isArray(list) && list.length >= 1 && list.length <= most, message),
    v.array(item),
  );

const puzzles = v.lazy((input) =>
  typeof input === 'object' && input !== null && 'list' in input
    ? v.object({ list: listOf(puzzleSchema, MAX_LIST, LIST_SIZE), inOrder: v.optional(v.boolean()) })
    : v.object({ pack: oneOf('A pack', PACK_IDS) }),
);

export const planChanges = v.partial(
  v.object({
    game: oneOf('A game', GAME_NAMES),
    teams: listOf(nameSchema, MAX_SEATS, TEAM_COUNT),
    bots: whole('The number of computer players', 0, MAX_SEATS - 1),
    level: oneOf('A level', LEVELS),
    rounds: SETUP_FIELDS.rounds,
    language: SETUP_FIELDS.language.wrapped,
    oneStrike: v.boolean(),
    hints: v.boolean(),
    puzzles,
  }),
);

const code = v.pipe(v.string(), v.maxLength(100), v.transform(tidyCode));
const natural = v.pipe(v.number(), v.safeInteger(), v.minValue(0));

export const ticket = v.object({ code, token: v.nullish(v.string()), backstage: v.nullish(v.boolean()) });
export const joining = v.object({ code, name: nameSchema });
/** The game reads the move itself. */
export const moving = v.object({ gameNumber: natural, step: natural, move: v.unknown() });

export const acting = v.object({
  gameNumber: natural,
  action: v.variant('type', [
    v.object({ type: v.picklist(['start', 'lobby']), plan: v.optional(planChanges) }),
    v.object({ type: v.picklist(['lock', 'hints']), on: v.boolean() }),
    v.object({ type: v.literal('remove'), member: natural }),
    v.object({ type: v.literal('rename'), member: natural, name: nameSchema }),
    v.object({ type: v.literal('assign'), member: natural, team: natural }),
    v.object({ type: v.literal('close') }),
  ]),
});

const FIRST_ISSUE = { abortEarly: true, message: MALFORMED };

/** Throws a Refusal unless the input fits the schema. */
export function read<T>(schema: v.GenericSchema<unknown, T>, input: unknown): T {
  const result = v.safeParse(schema, input, FIRST_ISSUE);
  if (!result.success) throw new Refusal(result.issues[0].message);
  return result.output;
}
