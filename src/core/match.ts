// One game in play: the only path by which a move is checked, made, recorded and taken back.
import { type Message, message } from '../messages/message.ts';
import { english } from '../messages/wording.ts';
import { type Chance, type Outcome, secureChance } from './chance.ts';
import { SaveError } from './errors.ts';
import type { Game, Move, PrivatePlay, Setup, State, View } from './game.ts';
import {
  isContestantMove,
  isMove,
  isPrivateMove,
  isTableMove,
  NO_SUCH_SEAT,
  readMove,
  readSetup,
  type TableMove,
} from './moves.ts';
import {
  EDITION,
  type GameRecord,
  MAX_STEPS,
  type Sender,
  type Step,
  type StoredRecord,
  type StoredStep,
} from './record.ts';
import { RecordingChance } from './recording-chance.ts';
import type { Member, Members, Seat } from './seats.ts';
import type { Sheet } from './sheets.ts';
import type { Backstage, OwnView, Snapshot } from './snapshot.ts';
import { type BeforeMove, tookBack, type UndoPoint } from './undo.ts';

/** A move that is refused, or the step that would record it and the view after it. */
export type Decision<V extends View = View, M extends Move = Move> =
  { readonly refusal: Message } | { readonly step: Step<M>; readonly view: V };

const memberOf = (sender: Sender | undefined) => (typeof sender === 'object' ? sender?.member : undefined);

export class Match<S extends Setup = Setup, V extends View = View, M extends Move = Move> {
  readonly game: Game<S, V, M>;
  /** The record so far. It grows as the match goes on, and it holds the secret. */
  readonly record: GameRecord<S, M>;
  readonly #steps: Step<M>[] = [];
  readonly #publicSteps: Step<M>[] = [];
  readonly #privateSteps = new Map<number, Step<M>[]>();
  readonly #members = new Map<number, Member>();
  readonly #chance: RecordingChance;
  #state: State<V>;
  #seats: readonly Seat[];
  #clock = 0;
  #paused = false;
  #left: number | null = null;
  #undoPoint: UndoPoint<V> | null = null;
  #undone: Message | null = null;
  #latestMove: Move | null = null;

  /** Starts a game, or with `opening` starts a recorded one again. Throws a SetupError if the setup cannot be played. */
  constructor(game: Game<S, V, M>, setup: S, chance: Chance = secureChance(), opening?: Omit<StoredRecord, 'steps'>) {
    const checked = readSetup(game, setup);
    const edition = opening ? (opening.edition ?? 1) : EDITION;
    this.game = game;
    this.#seats = checked.seats;
    this.#chance = new RecordingChance(chance);
    this.#chance.begin(opening && (opening.chance ?? []));
    this.#state = game.start(checked, this.#chance, edition);
    this.record = { edition, setup: checked, chance: this.#chance.end(), steps: this.#steps };
  }

  /** Plays a record again through the normal path. `chance` serves the moves after it. Throws a SaveError. */
  static replay<S extends Setup, V extends View, M extends Move>(
    game: Game<S, V, M>,
    record: StoredRecord,
    chance?: Chance,
  ): Match<S, V, M> {
    const match = damagedAt(0, () => new Match(game, record.setup as S, chance, record));
    for (const step of record.steps) match.apply(step);
    return match;
  }

  get view(): V {
    return this.#state.view;
  }

  get seats(): readonly Seat[] {
    return this.#seats;
  }

  get members(): Members {
    return this.#members;
  }

  get paused(): boolean {
    return this.#paused;
  }

  /** The steps that everyone saw made: all but private moves and enrolments. */
  get publicSteps(): readonly Step<M>[] {
    return this.#publicSteps;
  }

  /** How many public steps have been made. A move names it, to say which state its maker saw. */
  get step(): number {
    return this.#publicSteps.length;
  }

  /** The texts of the puzzles dealt so far, the one in play included. */
  get dealt(): readonly string[] {
    return this.game.dealt?.(this.#state) ?? [];
  }

  /** What the members have typed for each word. It is for the host alone. */
  get sheets(): readonly Sheet[] {
    return this.game.sheets?.(this.#state) ?? [];
  }

  /** Makes a move. Gives null, or the reason that it was refused, in which case nothing has changed. */
  play(move: unknown, sender: Sender = 'host'): Message | null {
    return this.#take(move, sender, undefined);
  }

  /** As `play`, with the reason in English. */
  send(move: M | TableMove, sender: Sender = 'host'): string | null {
    const refusal = this.play(move, sender);
    return refusal && english(refusal);
  }

  /** Works out what a move would do, and changes nothing. Store the step, then `apply` it. */
  decide(input: unknown, by: Sender = 'host'): Decision<V, M> {
    const move = readMove(this.game, input);
    if (!isMove(move)) return { refusal: move };
    const refusal = this.#refusal(move, by);
    if (refusal) return { refusal };
    if (isTableMove(move))
      return { step: { move, by }, view: move.type === 'undo' ? this.#viewAfterUndo() : this.view };
    const { mark } = this.#chance;
    this.#chance.begin();
    const { view } = this.#after(this.#state, move, by);
    const chance = this.#chance.end();
    // Several private moves may be decided before any is applied, and each must have luck of its own.
    if (isPrivateMove(this.game, move)) this.#chance.discard(mark);
    else this.#chance.rewind(mark);
    return { step: { move, by, chance }, view };
  }

  /** Makes a step that was decided or recorded earlier. Throws a SaveError if it does not follow. */
  apply({ move, by, chance = [] }: StoredStep): void {
    damagedAt(this.#steps.length + 1, () => {
      const refusal = this.#take(move, by, chance);
      if (refusal) throw new SaveError(refusal);
    });
  }

  snapshot(): Snapshot<V> {
    const move = this.#publicSteps.at(-1)?.move;
    return {
      game: this.game.name,
      step: this.step,
      view: this.view,
      seats: this.#seats,
      clock: this.#clock,
      paused: this.#paused,
      left: this.#left,
      canUndo: this.#undoPoint !== null,
      notice: move && isTableMove(move) ? move : null,
      undone: move?.type === 'undo' ? this.#undone : null,
    };
  }

  backstage(): Backstage {
    return { answer: this.game.answer(this.#state), move: this.#latestMove, sheet: this.sheets.at(-1) ?? null };
  }

  /** A member's private moves, oldest first. */
  privateSteps(member: number): readonly Step<M>[] {
    return this.#privateSteps.get(member) ?? [];
  }

  /** What one member alone may see; null if they are not enrolled, or the game has nothing private. */
  ownView(id: number): OwnView | null {
    const member = this.#members.get(id);
    if (!member || !this.game.private) return null;
    return { step: this.privateSteps(id).length, view: this.game.private.own(this.#state, member) };
  }

  /** How the members are getting on, for the projector; null if the game has nothing private. */
  tally(): unknown {
    return this.game.private?.tally(this.#state, this.#members) ?? null;
  }

  /** The move that follows at once if these are the members present, because none of them has anything left to do. */
  whenDone(present: Iterable<number>): Move | null {
    const rules = this.game.private;
    if (!rules?.whenDone) return null;
    const members = [...present].flatMap((id) => this.#members.get(id) ?? []);
    return members.length > 0 ? rules.whenDone(this.#state, members) : null;
  }

  #take(input: unknown, by: Sender | undefined, script: readonly Outcome[] | undefined): Message | null {
    const move = readMove(this.game, input);
    if (!isMove(move)) return move;
    const refusal = this.#refusal(move, by === undefined ? 'host' : by);
    if (refusal) return refusal;
    const isPrivate = isPrivateMove(this.game, move);
    this.#chance.begin(script);
    if (isTableMove(move)) this.#arrange(move);
    else if (isPrivate) this.#state = this.#after(this.#state, move, by);
    else this.#advance(move, by);
    const step = { move, by, chance: this.#chance.end() };
    this.#steps.push(step);
    if (isPrivate) this.#privateSteps.get(memberOf(by) as number)?.push(step);
    else if (move.type !== 'enrol') this.#publicSteps.push(step);
    return null;
  }

  #refusal(move: M | TableMove, sender: Sender): Message | null {
    if (this.#steps.length >= MAX_STEPS) return message('move.limit');
    if (isPrivateMove(this.game, move)) return this.#privateRefusal(this.#state, move, sender);
    if (sender !== 'host' && sender !== 'auto') {
      if (!isContestantMove(this.game, move)) return message('move.hostOnly');
      if (this.view.turn === null || (typeof sender === 'object' ? sender?.seat : sender) !== this.view.turn)
        return message('move.notYourTurn');
    }
    if (!isTableMove(move)) return this.game.refusal(this.view, move);
    if (move.type === 'undo') return this.#undoRefusal();
    return move.type === 'rename' && !this.#seats[move.seat] ? NO_SUCH_SEAT : null;
  }

  #privateRefusal(state: State<V>, move: Move, sender: Sender | undefined): Message | null {
    const rules = this.game.private as PrivatePlay<V>;
    const member = this.#mover(sender);
    return member ? rules.refusal(state.view, rules.own(state, member), move) : message('move.membersOnly');
  }

  #undoRefusal(): Message | null {
    const point = this.#undoPoint;
    if (!point) return message('undo.nothing');
    return 'state' in point && !this.#restored(point) ? message('undo.answered') : null;
  }

  #viewAfterUndo(): V {
    return this.#undoPoint && 'state' in this.#undoPoint ? this.#undoPoint.state.view : this.view;
  }

  #mover(sender: Sender | undefined): Member | undefined {
    return this.#members.get(memberOf(sender) as number);
  }

  #after(state: State<V>, move: Move, by: Sender | undefined): State<V> {
    const { game } = this;
    const mover = this.#mover(by);
    if (!mover || !isPrivateMove(game, move))
      return game.play(state, move as M, this.#chance, { members: this.#members, mover });
    return { secret: game.private?.play(state, mover, move, this.#chance), view: state.view };
  }

  #advance(move: M, by: Sender | undefined): void {
    const { game } = this;
    const state = this.#state;
    const chanceMark = this.#chance.mark;
    const { turn } = state.view;
    const contestants = isContestantMove(game, move);
    this.#state = this.#after(state, move, by);
    this.#latestMove = move;
    if (contestants) this.#paused = false;
    if (!this.#paused || turn !== this.view.turn) this.#left = null;
    // Undo passes over a computer player's moves and time's, which would only be made again.
    if (contestants && turn !== null && this.#seats[turn]?.bot) return;
    if (by === 'auto' && game.timer?.(state.view)?.move.type === move.type) return;
    this.#undoPoint = { state, after: this.view, chanceMark, index: this.#steps.length, earlier: this.#undoPoint };
  }

  #arrange(move: TableMove): void {
    if (move.type === 'undo') this.#undo(this.#undoPoint as UndoPoint<V>);
    if (move.type === 'rename') this.#rename(move.seat, move.name);
    if (move.type === 'enrol') for (const member of move.members) this.#enrol(member);
    if (move.type === 'clock') [this.#clock, this.#left] = [move.seconds, null];
    if (move.type === 'pause') [this.#paused, this.#left] = [move.on, move.left ?? this.#left];
  }

  #enrol(member: Member): void {
    if (!this.#members.has(member.id)) this.#privateSteps.set(member.id, []);
    this.#members.set(member.id, member);
  }

  #rename(renamed: number, name: string): void {
    if (this.record.edition !== 1) this.#undoPoint = { seats: this.#seats, renamed, earlier: this.#undoPoint };
    this.#seats = this.#seats.map((seat, i) => (i === renamed ? { ...seat, name } : seat));
  }

  #undo(point: UndoPoint<V>): void {
    this.#undoPoint = point.earlier;
    this.#undone = tookBack(this.game, point, this.#seats);
    if ('seats' in point) {
      this.#seats = point.seats;
      return;
    }
    this.#state = this.#restored(point) as State<V>;
    this.#left = null;
    this.#latestMove = null;
    this.#chance.rewind(point.chanceMark);
  }

  /** The state before a move, with every private move since made again; null if one of them would be lost. */
  #restored({ state, index }: BeforeMove<V>): State<V> | null {
    let restored = state;
    for (const { move, by, chance } of this.#steps.slice(index)) {
      if (!isPrivateMove(this.game, move)) continue;
      if (chance || this.#privateRefusal(restored, move, by)) return null;
      restored = this.#after(restored, move, by);
    }
    return restored;
  }
}

/** Runs part of a replay, and says where the record went wrong if it does. The cause is not told: it may be secret. */
function damagedAt<T>(step: number, replay: () => T): T {
  try {
    return replay();
  } catch (cause) {
    throw new SaveError(message('save.damagedStep', { step }), { cause });
  }
}
