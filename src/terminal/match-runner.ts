// Runs one game to its end: asks the people, moves the computer players, and shows what comes of each move.
import type { Coach } from '../core/coach.ts';
import type { Move } from '../core/game.ts';
import type { Match } from '../core/match.ts';
import type { Level } from '../core/seats.ts';
import { hintsByDefault } from '../games/index.ts';
import type { Dialogue, PlayContext, TurnPrompt } from './games/terminal-game.ts';
import { Hints } from './hints.ts';
import { askYesOrNo } from './questions.ts';

/** How long the last result stays up before a computer player moves. */
const BOT_PAUSE_MS = 1300;

export class MatchRunner {
  readonly #dialogue: Dialogue;
  readonly #context: PlayContext;
  readonly #match: Match;
  readonly #coach: () => Promise<Coach>;
  /** Null while hints are off. */
  readonly #hints: Hints | null;
  #revealed: string | undefined;

  constructor(dialogue: Dialogue, context: PlayContext, match: Match, coach: () => Promise<Coach>) {
    this.#dialogue = dialogue;
    this.#context = context;
    this.#match = match;
    this.#coach = coach;
    this.#hints =
      context.options.coach || hintsByDefault(match.game.name, match.seats) ? new Hints(match, coach) : null;
  }

  async run(opening: 'new' | 'resumed'): Promise<void> {
    await this.#present(opening);
    for (let { view } = this.#match; !view.over; { view } = this.#match) {
      const level = view.turn === null ? undefined : this.#match.seats[view.turn]?.bot;
      if (view.turn === null) await this.#force(await this.#dialogue.interval?.(this.#context, view));
      else if (level) await this.#botTurn(level);
      else await this.#personTurn();
    }
  }

  get #rules(): readonly string[] {
    return this.#dialogue.rules?.(this.#match.view) ?? this.#match.game.rules;
  }

  async #botTurn(level: Level): Promise<void> {
    const { terminal, session } = this.#context;
    const [coach] = await Promise.all([this.#coach(), terminal.pause(BOT_PAUSE_MS)]);
    await this.#force(coach.play(this.#match.view, level, session.chanceFor('bot')), 'bot');
  }

  async #personTurn(): Promise<void> {
    const { terminal } = this.#context;
    const prompt: TurnPrompt = {
      ask: (text, keys = []) => this.#ask(text, keys),
      confirm: (question) => askYesOrNo(terminal, question, this.#rules),
      say: (lines) => terminal.say(lines, 'hint'),
      refuse: (reason) => terminal.say([reason], 'refusal'),
      play: async (move) => {
        const refusal = await this.#send(move, 'person');
        if (refusal) prompt.refuse(refusal);
        return !refusal;
      },
    };
    await this.#dialogue.turn(prompt, this.#match.view, this.#match.seats);
  }

  async #ask(prompt: string, keys: readonly string[]): Promise<string> {
    const { terminal, options } = this.#context;
    const hints = this.#hints?.refusal ? null : this.#hints;
    if (options.coach && hints && !hints.begun) terminal.say(await hints.next(), 'hint');
    for (;;) {
      const help = hints ? ['? hint', '?? rules'] : ['? rules'];
      const answer = (await terminal.ask({ prompt, keys: [...help, ...keys] })).trim();
      if (answer !== '?' && answer !== '??') return answer;
      if (answer === '?' && this.#hints?.refusal) terminal.say([this.#hints.refusal], 'refusal');
      terminal.say(answer === '?' && hints ? await hints.next() : this.#rules, 'hint');
    }
  }

  /** Makes a move that nobody could be asked to choose again. */
  async #force(move: Move | undefined, by: 'bot' | 'person' = 'person'): Promise<void> {
    const refusal = await this.#send(move ?? { type: 'next' }, by);
    if (refusal) throw new Error(refusal);
  }

  async #send(move: Move, by: 'bot' | 'person'): Promise<string | null> {
    const refusal = this.#match.send(move);
    if (refusal) return refusal;
    this.#context.save();
    await this.#present(by);
    return null;
  }

  async #present(cause: 'new' | 'resumed' | 'bot' | 'person'): Promise<void> {
    const { game, view, seats } = this.#match;
    const { action, lines: result } = game.narrate(view, seats);
    const deed = cause === 'bot' && action ? [action] : [];
    const welcome = cause === 'new' ? this.#dialogue.welcome?.(view) : undefined;
    const lines = [...(welcome?.lines ?? []), ...deed, ...result];
    const words = [
      ...(welcome?.words ?? []),
      ...deed,
      ...this.#dialogue.words(view, seats, result, cause === 'resumed'),
    ];
    const live = cause === 'bot' || cause === 'person';
    await this.#context.terminal.present({ scene: this.#dialogue.scene(view, seats), lines, words, live });
    if (this.#context.options.reveal) this.#reveal();
  }

  #reveal(): void {
    const { answer } = this.#match.backstage();
    if (answer === this.#revealed || this.#match.view.turn === null) return;
    this.#revealed = answer;
    this.#context.terminal.say(this.#dialogue.reveal?.(answer) ?? [`The answer is: ${answer}`]);
  }
}
