// The questions that several dialogues put.
import type { Move } from '../core/game.ts';
import { MAX_SEATS, type Seat, seatsFor } from '../core/seats.ts';
import type { PlayContext, TurnPrompt } from './games/terminal-game.ts';
import type { Question, Terminal } from './terminal.ts';
import { wordsFor } from './wording.ts';

/** The most people that the question takes; a flag can seat more. */
const MOST_ASKED = 3;

/** How long the last result stays up before a computer player moves. */
export const BOT_PAUSE_MS = 700;

/** How long computer players who are alone leave a result up. */
const BETWEEN_ROUNDS_MS = 3500;

/** What `?` shows. */
type Help = () => readonly string[];

export function rulesOf({ session, given }: PlayContext): Help {
  return () => session.game.rules(given).map(wordsFor());
}

/** An answer that cannot be taken, and why. */
export class Unfit {
  readonly reason: string;

  constructor(reason: string) {
    this.reason = reason;
  }
}

/** Asks until `read` takes the answer. `?` shows `help`, and is never an answer. */
export async function askUntil<T>(
  terminal: Terminal,
  question: Question,
  help: Help,
  read: (answer: string) => T | Unfit | Promise<T | Unfit>,
): Promise<T> {
  for (;;) {
    const answer = (await terminal.ask({ keys: ['? help'], ...question })).trim();
    if (answer === '?' || answer === '??') terminal.say(help(), 'hint');
    else {
      const taken = await read(answer);
      if (!(taken instanceof Unfit)) return taken;
      terminal.say([taken.reason], 'refusal');
    }
  }
}

/** Asks until the answer makes a move that the game takes. */
export async function insist<const M extends Move>(
  prompt: TurnPrompt<M>,
  question: string,
  read: (answer: string) => M,
) {
  while (!(await prompt.play(read(await prompt.ask({ prompt: question })))));
}

/** NaN for anything but digits. */
export const wholeNumberIn = (answer: string) => (/^\d+$/.test(answer) ? Number(answer) : Number.NaN);

export function askNumber(context: PlayContext, prompt: string, least: number, most: number) {
  return askUntil(
    context.terminal,
    { prompt, keys: [`${least} to ${most}`, '? rules'] },
    rulesOf(context),
    (answer) => {
      const number = wholeNumberIn(answer);
      return number >= least && number <= most ? number : new Unfit(`Type a whole number from ${least} to ${most}.`);
    },
  );
}

export function askYesOrNo(terminal: Terminal, question: string, help: Help): Promise<boolean> {
  return askUntil(terminal, { prompt: `${question} (y/n)? ` }, help, (answer) => {
    if (/^(y|yes)$/i.test(answer)) return true;
    return /^(n|no|-1)$/i.test(answer) ? false : new Unfit('Type y for yes, or n for no.');
  });
}

/** The seats of the last game, or else those asked for. Without `usual`, an open number of people is asked. */
export async function askSeats(context: PlayContext, usual?: number): Promise<readonly Seat[]> {
  const { players, bots = 0, level } = context.options;
  if (context.session.match) return context.session.match.seats;
  const most = Math.min(MOST_ASKED, MAX_SEATS - (bots === 'ask' ? 0 : bots));
  const people = players ?? usual ?? (most && (await askNumber(context, 'How many players do you have? ', 1, most)));
  if (bots !== 'ask') return seatsFor(people, bots, level);
  return seatsFor(people, await askNumber(context, 'How many computer players? ', 0, MAX_SEATS - people), level);
}

/** Leaves a result up until people have read it, and goes on; computer players alone go on by themselves. */
export async function pauseThenNext(prompt: TurnPrompt<{ type: 'next' }>, { terminal, session }: PlayContext) {
  await terminal.pause(session.match?.seats.every(({ bot }) => bot) ? BETWEEN_ROUNDS_MS : undefined);
  return prompt.play({ type: 'next' });
}
