// Runs one game to its end: asks the people, moves the computer players, and shows what comes of each move.
import type { Move } from '../core/game.ts';
import type { Match } from '../core/match.ts';
import { optionsOf } from '../core/options.ts';
import type { Level } from '../core/seats.ts';
import { hasCoach } from '../games/coached.ts';
import type { CoachCache } from '../games/coaches.ts';
import { hintsByDefault } from '../games/index.ts';
import type { PlayContext, Position, TerminalGame, TurnPrompt } from './games/terminal-game.ts';
import { Hints } from './hints.ts';
import { askYesOrNo, BOT_PAUSE_MS, pauseThenNext } from './questions.ts';
import { type Clock, OutOfTime, type Question } from './terminal.ts';
import { type Words, wordsFor } from './wording.ts';

type Mover = 'person' | 'bot';

export class MatchRunner {
  readonly #terminalGame: TerminalGame;
  readonly #context: PlayContext;
  readonly #match: Match;
  readonly #coaches: CoachCache;
  readonly #t: Words;
  /** Null while hints are off. */
  readonly #hints: Hints | null;
  #revealed: string | undefined;

  constructor(terminalGame: TerminalGame, context: PlayContext, match: Match, coaches: CoachCache) {
    const { name } = match.game;
    this.#terminalGame = terminalGame;
    this.#context = context;
    this.#match = match;
    this.#coaches = coaches;
    this.#t = wordsFor(match.seats);
    const hinted = hasCoach(name) && (context.options.coach || hintsByDefault(name, match.seats));
    this.#hints = hinted ? new Hints(match, this.#coach, this.#t) : null;
  }

  async run(opening: 'new' | 'resumed'): Promise<void> {
    await this.#present(opening);
    while (!this.#match.view.over) {
      try {
        await this.#nextMove();
      } catch (error) {
        if (!(error instanceof OutOfTime)) throw error;
        await this.#present('time');
      }
    }
  }

  #nextMove(): Promise<unknown> {
    const { turn } = this.#match.view;
    const level = turn === null ? undefined : this.#match.seats[turn]?.bot;
    if (level) return this.#botTurn(level);
    if (turn !== null) return this.#terminalGame.turn(this.#prompt, this.#position);
    return (
      this.#terminalGame.interval?.(this.#prompt, this.#position, this.#context) ??
      pauseThenNext(this.#prompt, this.#context)
    );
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

  #rules(): string[] {
    const { game, view, record } = this.#match;
    const options = optionsOf(game, record.setup);
    return (this.#terminalGame.rulesNow?.(view, options) ?? game.rules(options)).map(this.#t);
  }

  /** Makes time's move while a question is open, and says whether the question still stands. */
  readonly #tick = (): boolean => {
    const { game, view } = this.#match;
    this.#match.play(game.timer?.(view)?.move, 'auto');
    this.#context.save();
    const now = this.#match.view;
    const stands = now.turn === view.turn && !!game.timer?.(now);
    if (stands) void this.#present('tick');
    return stands;
  };

  readonly #clock: Clock = { tick: this.#tick, after: () => this.#match.game.timer?.(this.#match.view)?.after };

  async #botTurn(level: Level): Promise<void> {
    const { terminal, session } = this.#context;
    const [coach] = await Promise.all([this.#coach(), terminal.pause(BOT_PAUSE_MS)]);
    const refusal = await this.#play(coach.play(this.#match.view, level, session.chanceFor('bot')), 'bot');
    if (refusal) throw new Error(refusal);
  }

  async #ask(question: Question): Promise<string> {
    const { terminal, options } = this.#context;
    const hints = this.#match.view.turn === null ? null : this.#hints;
    if (options.coach && hints && !hints.begun) terminal.say(await hints.next(), 'hint');
    for (;;) {
      const keys = [...(hints ? ['? hint', '?? rules'] : ['? rules']), ...(question.keys ?? [])];
      const answer = (await terminal.ask({ ...question, keys, clock: this.#clock })).trim();
      if (answer !== '?' && answer !== '??') return answer;
      terminal.say(answer === '?' && hints ? await hints.next() : this.#rules(), 'hint');
    }
  }

  async #play(move: Move, by: Mover): Promise<string | null> {
    const refusal = this.#match.play(move, by === 'bot' ? 'auto' : 'host');
    if (refusal) return this.#t(refusal);
    this.#context.save();
    await this.#present(by);
    return null;
  }

  async #present(cause: 'new' | 'resumed' | 'tick' | 'time' | Mover): Promise<void> {
    const { game, view, seats, record } = this.#match;
    const narration = game.narrate(view, seats);
    const result = narration.lines.map(this.#t);
    const action = cause === 'bot' && narration.action ? [this.#t(narration.action)] : [];
    const welcome =
      cause === 'new'
        ? this.#terminalGame.welcome?.(game.rules(optionsOf(game, record.setup)).map(this.#t), view)
        : undefined;
    const lines = [...(welcome?.lines ?? []), ...action, ...result];
    const words = [
      ...(welcome?.words ?? []),
      ...action,
      ...this.#terminalGame.words(this.#position, result, cause === 'resumed'),
    ];
    const live = cause !== 'new' && cause !== 'resumed' && cause !== 'tick';
    await this.#context.terminal.present({ scene: this.#terminalGame.scene(this.#position), lines, words, live });
    if (this.#context.options.reveal) this.#reveal();
  }

  #reveal(): void {
    const { answer } = this.#match.backstage();
    if (answer === this.#revealed || this.#match.view.turn === null) return;
    this.#revealed = answer;
    this.#context.terminal.say(this.#terminalGame.reveal?.(answer) ?? [`The answer is: ${answer}`]);
  }
}
