// The shapes of what clients send, as they are checked on the way in.
import * as v from 'valibot';
import { LEVELS, MAX_SEATS, nameSchema } from '../core/seats.ts';
import { ALL_GAMES } from '../games/index.ts';
import { issue, parse } from '../messages/schema.ts';
import { PACKS } from '../packs/catalogue.ts';
import { MAX_CHECKED, MAX_LIST, MAX_MEMBERS, tidyCode } from '../rooms/protocol.ts';
import { LANGUAGES, type LanguageCode } from '../words/languages.ts';
import { puzzleSchema } from '../words/puzzle.ts';
import { Refusal } from './errors.ts';

/** The length is checked first, so that too long a list is refused before it is read. */
const listOf = <T extends v.GenericSchema>(item: T, least: number, most: number, why?: string) =>
  v.pipe(
    v.custom<unknown[]>((list) => Array.isArray(list) && list.length >= least && list.length <= most, why),
    v.array(item),
  );

const natural = v.pipe(v.number(), v.safeInteger(), v.minValue(0));

const hostsList = v.object({
  list: listOf(puzzleSchema, 1, MAX_LIST, issue('room.listSize', { most: MAX_LIST })),
  inOrder: v.optional(v.boolean()),
});
const builtInPack = v.object({ pack: v.picklist(PACKS.map(({ id }) => id)) });

export const planChanges = v.partial(
  v.object({
    game: v.picklist(ALL_GAMES.filter(({ only }) => only !== 'device').map(({ name }) => name)),
    // The game reads its options itself.
    options: v.record(v.string(), v.unknown()),
    teams: listOf(nameSchema, 1, MAX_SEATS, issue('room.teamCount', { most: MAX_SEATS })),
    sharedSeat: nameSchema,
    bots: v.pipe(natural, v.maxValue(MAX_SEATS - 1, issue('room.seatCount', { most: MAX_SEATS }))),
    level: v.picklist(LEVELS),
    hints: v.boolean(),
    language: v.picklist(Object.keys(LANGUAGES) as LanguageCode[]),
    puzzles: v.lazy((input) => (typeof input === 'object' && input && 'list' in input ? hostsList : builtInPack)),
  }),
);

const code = v.pipe(v.string(), v.maxLength(100), v.transform(tidyCode));
const id = v.pipe(v.string(), v.nonEmpty(), v.maxLength(16));
const token = v.optional(v.nullish(v.string(), ''));

export const ticket = v.object({ code, token, backstage: v.nullish(v.boolean()) });
export const checking = listOf(v.object({ code, token }), 0, MAX_CHECKED);
/** A phone chooses its own token, which must be too long to guess. */
export const joining = v.object({ code, name: nameSchema, token: v.pipe(v.string(), v.regex(/^[\w-]{22,64}$/)) });
/** The game reads the move itself. */
export const moving = v.object({ gameNumber: natural, step: natural, id, move: v.unknown() });

export const acting = v.object({
  gameNumber: natural,
  id,
  action: v.variant('type', [
    v.object({ type: v.picklist(['start', 'lobby']), plan: v.optional(planChanges) }),
    v.object({ type: v.literal('hints'), on: v.boolean() }),
    v.object({ type: v.literal('admission'), admission: v.picklist(['open', 'ask', 'locked']) }),
    v.object({ type: v.picklist(['admit', 'remove']), members: listOf(natural, 0, MAX_MEMBERS) }),
    v.object({ type: v.literal('rename'), member: natural, name: nameSchema }),
    v.object({ type: v.literal('assign'), member: natural, team: natural }),
    v.object({ type: v.literal('clearAway') }),
    v.object({ type: v.literal('newClass') }),
    v.object({ type: v.literal('close') }),
  ]),
});

/** Throws a Refusal unless the input fits the schema. */
export function read<T>(schema: v.GenericSchema<unknown, T>, input: unknown): T {
  const result = parse(schema, input);
  if ('reason' in result) throw new Refusal(result.reason);
  return result.output;
}
