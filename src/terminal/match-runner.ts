// Runs one game to its end: asks the people, moves the computer players, and shows what comes of each move.
import type { Move } from '../core/game.ts';
import type { Match } from '../core/match.ts';
import { optionsOf } from '../core/options.ts';
import type { Level } from '../core/seats.ts';
import { type CoachCache, hasCoach } from '../games/coaches.ts';
import { hintsByDefault } from '../games/index.ts';
import type { PlayContext, Position, TerminalGame, TurnPrompt } from './games/terminal-game.ts';
import { Hints } from './hints.ts';
import { askYesOrNo, pauseThenNext } from './questions.ts';
import type { Question } from './terminal.ts';
import { type Words, wordsFor } from './wording.ts';

/** How long the last result stays up before a computer player moves. */
const BOT_PAUSE_MS = 1300;

export class MatchRunner {
  readonly #dialogue: TerminalGame;
  readonly #context: PlayContext;
  readonly #match: Match;
  readonly #coaches: CoachCache;
  readonly #t: Words;
  /** Null while hints are off. */
  readonly #hints: Hints | null;
  #revealed: string | undefined;

  constructor(dialogue: TerminalGame, context: PlayContext, match: Match, coaches: CoachCache) {
    const { name } = match.game;
    this.#dialogue = dialogue;
    this.#context = context;
    this.#match = match;
    this.#coaches = coaches;
    this.#t = wordsFor(match.seats);
    const hinted = hasCoach(name) && (context.options.coach || hintsByDefault(name, match.seats));
    this.#hints = hinted ? new Hints(match, this.#coach, this.#t) : null;
  }

  async run(opening: 'new' | 'resumed'): Promise<void> {
    const dialogue = this.#dialogue;
    await this.#present(opening);
    for (let { view } = this.#match; !view.over; { view } = this.#match) {
      const level = view.turn === null ? undefined : this.#match.seats[view.turn]?.bot;
      if (level) await this.#botTurn(level);
      else if (view.turn !== null) await dialogue.turn(this.#prompt, this.#position);
      else if (dialogue.interval) await dialogue.interval(this.#prompt, this.#position, this.#context);
      else await pauseThenNext(this.#prompt, this.#context);
    }
  }

  readonly #coach = () => this.#coaches.get(this.#match.game.name, this.#match.view.language);

  readonly #prompt: TurnPrompt = {
    ask: (question) => this.#ask(question),
    confirm: (question) => askYesOrNo(this.#context.terminal, question, () => this.#rules()),
    say: (lines) => this.#context.terminal.say(lines, 'hint'),
    refuse: (reason) => this.#context.terminal.say([reason], 'refusal'),
    play: async (move) => {
      const refusal = await this.#play(move, 'person');
      if (refusal) this.#prompt.refuse(refusal);
      return !refusal;
    },
  };

  get #position(): Position {
    return { view: this.#match.view, seats: this.#match.seats, t: this.#t };
  }

  #rules(of = this.#dialogue.inPlay?.(this.#match.view) ?? this.#match.game): string[] {
    return of.rules(optionsOf(of, this.#match.record.setup)).map(this.#t);
  }

  async #botTurn(level: Level): Promise<void> {
    const { terminal, session } = this.#context;
    const [coach] = await Promise.all([this.#coach(), terminal.pause(BOT_PAUSE_MS)]);
    const refusal = await this.#play(coach.play(this.#match.view, level, session.chanceFor('bot')), 'bot');
    if (refusal) throw new Error(refusal);
  }

  async #ask(question: Question): Promise<string> {
    const { terminal, options } = this.#context;
    const refusal = this.#hints?.refusal;
    const hints = refusal ? null : this.#hints;
    if (options.coach && hints && !hints.begun) terminal.say(await hints.next(), 'hint');
    for (;;) {
      const keys = [...(hints ? ['? hint', '?? rules'] : ['? rules']), ...(question.keys ?? [])];
      const answer = (await terminal.ask({ ...question, keys })).trim();
      if (answer !== '?' && answer !== '??') return answer;
      if (answer === '?' && refusal) terminal.say([refusal], 'refusal');
      terminal.say(answer === '?' && hints ? await hints.next() : this.#rules(), 'hint');
    }
  }

  async #play(move: Move, by: 'bot' | 'person'): Promise<string | null> {
    const refusal = this.#match.play(move, by === 'bot' ? 'auto' : 'host');
    if (refusal) return this.#t(refusal);
    this.#context.save();
    await this.#present(by);
    return null;
  }

  async #present(cause: 'new' | 'resumed' | 'bot' | 'person'): Promise<void> {
    const { game, view, seats } = this.#match;
    const narration = game.narrate(view, seats);
    const result = narration.lines.map(this.#t);
    const action = cause === 'bot' && narration.action ? [this.#t(narration.action)] : [];
    const welcome = cause === 'new' ? this.#dialogue.welcome?.(this.#rules(game)) : undefined;
    const lines = [...(welcome?.lines ?? []), ...action, ...result];
    const words = [
      ...(welcome?.words ?? []),
      ...action,
      ...this.#dialogue.words(this.#position, result, cause === 'resumed'),
    ];
    const live = cause === 'bot' || cause === 'person';
    await this.#context.terminal.present({ scene: this.#dialogue.scene(this.#position), lines, words, live });
    if (this.#context.options.reveal) this.#reveal();
  }

  #reveal(): void {
    const { answer } = this.#match.backstage();
    if (answer === this.#revealed || this.#match.view.turn === null) return;
    this.#revealed = answer;
    this.#context.terminal.say(this.#dialogue.reveal?.(answer) ?? [`The answer is: ${answer}`]);
  }
}
