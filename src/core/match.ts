// One game in play: the only path by which a move is checked, made, recorded and taken back.
import { type Chance, type Outcome, secureChance } from './chance.ts';
import { SaveError } from './errors.ts';
import type { Game, Move, Setup, State, View } from './game.ts';
import { isContestantMove, isTableMove, NO_SUCH_SEAT, readMove, readSetup, type TableMove } from './moves.ts';
import { type GameRecord, MAX_STEPS, type Step, type StoredRecord, type StoredStep } from './record.ts';
import { RecordingChance } from './recording-chance.ts';
import type { Seat } from './seats.ts';
import type { Backstage, Snapshot } from './snapshot.ts';

/** Who sends a move: the host, who may also move for any seat, or the holder of one seat. */
export type Sender = 'host' | number;

/** How things stood before a decision that undo can take back. */
interface Before<V extends View> {
  readonly state: State<V>;
  readonly luck: number;
  readonly earlier: Before<V> | null;
}

export class Match<S extends Setup = Setup, V extends View = View, M extends Move = Move> {
  readonly game: Game<S, V, M>;
  /** The record so far. It grows as the match goes on, and it holds the secret. */
  readonly record: GameRecord<S, M>;
  readonly #steps: Step<M>[] = [];
  readonly #luck: RecordingChance;
  #state: State<V>;
  #seats: readonly Seat[];
  #clock = 0;
  #before: Before<V> | null = null;

  /** Starts a game. Throws a SetupError if the setup cannot be played. */
  constructor(game: Game<S, V, M>, setup: S, chance: Chance = secureChance(), opening?: readonly Outcome[]) {
    const checked = readSetup(game, setup);
    this.game = game;
    this.#seats = checked.seats;
    this.#luck = new RecordingChance(chance);
    this.#luck.begin(opening);
    this.#state = game.start(checked, this.#luck);
    this.record = { setup: checked, chance: this.#luck.end(), steps: this.#steps };
  }

  /** Plays a record again through the normal path. `chance` serves the moves after it. Throws a SaveError. */
  static replay<S extends Setup, V extends View, M extends Move>(
    game: Game<S, V, M>,
    record: StoredRecord,
    chance?: Chance,
  ): Match<S, V, M> {
    const match = damagedAt('its start', () => new Match(game, record.setup as S, chance, record.chance ?? []));
    for (const step of record.steps) match.apply(step);
    return match;
  }

  get view(): V {
    return this.#state.view;
  }

  get seats(): readonly Seat[] {
    return this.#seats;
  }

  get step(): number {
    return this.#steps.length;
  }

  /** The texts of the puzzles dealt so far, the one in play included. */
  get dealt(): readonly string[] {
    return this.game.dealt?.(this.#state) ?? [];
  }

  /** Makes a move. Gives null, or the reason that it was refused, in which case nothing has changed. */
  send(move: M | TableMove, sender: Sender = 'host'): string | null {
    return this.#take(move, sender, undefined);
  }

  /** Makes a step that was recorded elsewhere. Throws a SaveError if it does not follow. */
  apply(step: StoredStep): void {
    damagedAt(`step ${this.step + 1}`, () => {
      const refusal = this.#take(step.move, 'host', step.chance ?? []);
      if (refusal) throw new SaveError(refusal);
    });
  }

  snapshot(): Snapshot<V> {
    const move = this.#steps.at(-1)?.move;
    return {
      game: this.game.name,
      step: this.step,
      view: this.view,
      seats: this.#seats,
      clock: this.#clock,
      canUndo: this.#before !== null,
      notice: move && isTableMove(move) ? move : null,
    };
  }

  backstage(): Backstage {
    return { answer: this.game.answer(this.#state), move: this.#steps.at(-1)?.move ?? null };
  }

  #take(input: unknown, sender: Sender, script: readonly Outcome[] | undefined): string | null {
    const move = readMove(this.game, input);
    if (typeof move === 'string') return move;
    const refusal = this.#refusal(move, sender);
    if (refusal !== null) return refusal;
    this.#luck.begin(script);
    if (isTableMove(move)) this.#arrange(move);
    else this.#play(move);
    this.#steps.push({ move, chance: this.#luck.end() });
    return null;
  }

  #refusal(move: M | TableMove, sender: Sender): string | null {
    if (this.#steps.length >= MAX_STEPS) return 'This game has reached its limit of moves; start a new one.';
    if (sender !== 'host' && !isContestantMove(this.game, move)) return 'Only the host can do that.';
    if (sender !== 'host' && sender !== this.view.turn) return 'It is not your turn.';
    if (!isTableMove(move)) return this.game.refusal(this.view, move);
    if (move.type === 'undo' && !this.#before) return 'There is nothing to undo.';
    return move.type === 'rename' && !this.#seats[move.seat] ? NO_SUCH_SEAT : null;
  }

  #play(move: M): void {
    const state = this.#state;
    const luck = this.#luck.mark;
    const { turn } = state.view;
    this.#state = this.game.play(state, move, this.#luck);
    // Undo passes over a computer player's moves, which would only be made again.
    if (turn !== null && this.#seats[turn]?.bot && isContestantMove(this.game, move)) return;
    this.#before = { state, luck, earlier: this.#before };
  }

  #arrange(move: TableMove): void {
    if (move.type === 'clock') this.#clock = move.seconds;
    if (move.type === 'rename') {
      this.#seats = this.#seats.map((seat, i) => (i === move.seat ? { ...seat, name: move.name } : seat));
    }
    if (move.type === 'undo' && this.#before) {
      this.#state = this.#before.state;
      this.#luck.rewind(this.#before.luck);
      this.#before = this.#before.earlier;
    }
  }
}

/** Runs part of a replay, and says where the record went wrong if it does. The cause is not told: it may be secret. */
function damagedAt<T>(place: string, replay: () => T): T {
  try {
    return replay();
  } catch (cause) {
    throw new SaveError(`This saved game is damaged at ${place}.`, { cause });
  }
}
