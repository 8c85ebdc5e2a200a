// What a room does by itself when nobody moves: bots, the clock, a go handed on, and standing in for an absent host.
import { secureChance } from '../../core/chance.ts';
import type { Coach } from '../../core/coach.ts';
import type { Match } from '../../core/match.ts';
import { readMove, type Skip } from '../../core/moves.ts';
import { due, TIME_UP } from '../../core/pace.ts';
import type { Countdown } from '../../rooms/protocol.ts';
import type { Timing } from '../limits.ts';
import { play } from './moves.ts';
import { type Entry, HOST, ROOM, type Room } from './room.ts';
import { longestWaiting, nextUp, type Presence } from './teams.ts';

export interface Chore {
  readonly by: Countdown['by'] | 'rota';
  /** Milliseconds from the latest step for a bot or the clock; for the others, from when the need arose. */
  readonly after: number;
  perform(coachFor: (game: string) => Promise<Coach>): Entry | Promise<Entry>;
}

const SKIP: Skip = { type: 'skip', late: true };

export function choresOf(room: Room, present: Presence, timing: Timing): Chore[] {
  const { match } = room;
  if (!match || match.view.over) return [];
  const chores = [handOn(room, present, timing), paced(room, match, present), standIn(room, match, present, timing)];
  return chores.filter((chore) => chore !== null);
}

function paced(room: Room, match: Match, present: Presence): Chore | null {
  const next = due(match);
  if (!next) return null;
  if (next.by === 'clock') return { ...next, perform: () => play(room, ROOM, TIME_UP, present) };
  return {
    ...next,
    async perform(coachFor) {
      const coach = await coachFor(match.game.name);
      return play(room, ROOM, coach.play(match.view, next.level, secureChance()), present);
    },
  };
}

/** The go passes from a phone that has gone, or to one that has come when nobody has it. */
function handOn(room: Room, present: Presence, { graceMs }: Timing): Chore | null {
  if (room.go !== null && present.has(room.go)) return null;
  const go = nextUp(room, present);
  if (go === room.go) return null;
  return { by: 'rota', after: room.go === null ? 0 : graceMs, perform: () => ({ kind: 'change', go }) };
}

/** With no host connected, those who are present are not left waiting for one. */
function standIn(room: Room, match: Match, present: Presence, { standInMs }: Timing): Chore | null {
  const { turn } = match.view;
  if (room.go !== null || present.has(HOST) || (turn !== null && match.seats[turn]?.bot)) return null;
  const anyone = longestWaiting(room.facts.members, room.rota, ({ id }) => present.has(id));
  if (anyone === null) return null;
  const perform = (): Entry => {
    if (turn === null) return play(room, ROOM, { type: 'next' }, present);
    return worthSkipping(match) ? play(room, ROOM, SKIP, present) : { kind: 'change', go: anyone };
  };
  return { by: 'room', after: standInMs, perform };
}

/** A team that has gone is skipped, unless the game has no skipping or a whole lap of skips has found nobody. */
function worthSkipping({ game, view, record, seats }: Match): boolean {
  const lap = record.steps.slice(-seats.length);
  if (lap.length === seats.length && lap.every(({ move }) => move.type === 'skip')) return false;
  return typeof readMove(game, SKIP) !== 'string' && game.refusal(view, SKIP) === null;
}
