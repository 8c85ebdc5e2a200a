// What a room does when nobody moves: bots, clocks and timers, a go handed on, and standing in for an absent host.
import type { Move } from '../../core/game.ts';
import type { Match } from '../../core/match.ts';
import { allows, canSkip } from '../../core/moves.ts';
import { due, TIME_UP } from '../../core/pace.ts';
import type { Countdown } from '../../rooms/protocol.ts';
import type { Bots } from '../bots.ts';
import type { Timing } from '../limits.ts';
import { type Entry, HOST } from './entries.ts';
import { completed, play } from './moves.ts';
import type { Room } from './room.ts';
import { type Attendance, longestWaiting, nextUp } from './teams.ts';

/** Gives the entry to store, or null if there is none. It changes nothing, and may be asked again. */
export type Decide = (room: Room) => Entry | null | Promise<Entry | null>;

export type TimedAction = {
  /** Screens do not count down to what follows from a change in the `roster`. */
  readonly by: Countdown['by'] | 'roster';
  /** Milliseconds from when the need arose or, with `fromStep`, from the latest step. */
  readonly after: number;
  readonly fromStep?: boolean;
} & ({ readonly decide: Decide } | { readonly think: (bots: Bots) => Promise<Decide> });

const NEXT = { type: 'next' };

export function timedActions(room: Room, present: Attendance, timing: Timing): TimedAction[] {
  const { match } = room;
  if (!match || match.view.over) return [];
  return [
    handOn(room, match, present, timing),
    paced(room, match, present),
    stopWaiting(room, match, present, timing),
    standIn(room, match, present, timing),
  ].filter((action) => action !== null);
}

const automatic =
  (move: Move, present: Attendance): Decide =>
  async (room) =>
    play(room, 'auto', await completed(room, move), present);

const membersWho = ({ facts }: Room, counts: (id: number) => boolean) =>
  facts.members.map(({ id }) => id).filter(counts);

function paced(room: Room, match: Match, present: Attendance): TimedAction | null {
  const { game, view, step } = match;
  const next = due(
    match,
    membersWho(room, (id) => present.awaits(id)),
  );
  if (!next) return null;
  const { by, after } = next;
  if (next.by !== 'bot') return { by, after, fromStep: true, decide: automatic(next.move, present) };
  const think = async (bots: Bots): Promise<Decide> => {
    const decide = automatic(await bots.move({ game: game.name, view, level: next.level }), present);
    return (now) => (now.match === match && match.step === step ? decide(now) : null);
  };
  return { by, after, fromStep: true, think };
}

/** When all who are present are done, a phone that has only just dropped is waited for a little, and no longer. */
function stopWaiting(room: Room, match: Match, present: Attendance, { graceMs }: Timing): TimedAction | null {
  const move = match.whenDone(membersWho(room, (id) => present.has(id)));
  return move && !match.paused ? { by: 'roster', after: graceMs, decide: automatic(move, present) } : null;
}

/** The go passes from a phone that has gone, or to one that has come when nobody has it. */
function handOn(room: Room, { view }: Match, present: Attendance, { graceMs }: Timing): TimedAction | null {
  if (room.go !== null && present.has(room.go)) return null;
  const go = nextUp(room, view.turn, present);
  if (go === room.go) return null;
  return { by: 'roster', after: room.go === null ? 0 : graceMs, decide: () => ({ kind: 'patch', go }) };
}

/** With no host connected, those who are present are not left waiting for one, unless the host has paused. */
function standIn(room: Room, match: Match, present: Attendance, { standInMs }: Timing): TimedAction | null {
  const { game, view, seats } = match;
  if (room.go !== null || present.has(HOST) || match.paused) return null;
  const anyone = longestWaiting(room, ({ id }) => present.has(id));
  if (anyone === null) return null;
  const by = (decide: Decide): TimedAction => ({ by: 'room', after: standInMs, decide });
  if (view.turn === null) return allows(game, view, NEXT) ? by(automatic(NEXT, present)) : null;
  if (seats[view.turn]?.bot) return null;
  return by(worthSkipping(match) ? automatic(TIME_UP, present) : () => ({ kind: 'patch', go: anyone }));
}

/** A team that has gone is skipped, unless the game has no skipping or a whole lap of skips has found nobody. */
function worthSkipping({ game, view, publicSteps, seats }: Match): boolean {
  const lap = publicSteps.slice(-seats.length);
  return canSkip(game, view) && !(lap.length === seats.length && lap.every(({ move }) => move.type === 'skip'));
}
