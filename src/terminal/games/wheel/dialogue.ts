// The dialogue of the Wheel.
import { nameOf, type Seat } from '../../../core/seats.ts';
import { dollars } from '../../../core/text.ts';
import { wheel } from '../../../games/wheel/index.ts';
import { MAX_ROUNDS } from '../../../games/wheel/numbers.ts';
import { purchaseRefusal } from '../../../games/wheel/refusals.ts';
import type { WheelMove, WheelSetup, WheelView } from '../../../games/wheel/types.ts';
import { plainBoard, spokenBoard } from '../../../games/wheel/wording.ts';
import { nextPuzzles, SPARES } from '../../../packs/queue.ts';
import type { Puzzle } from '../../../words/puzzle.ts';
import { askNumber, askSeats, insist } from '../../questions.ts';
import type { Dialogue, PlayContext, TurnPrompt } from '../terminal-game.ts';
import { wheelScene } from './scene.ts';
import { askMessage } from './secret-message.ts';

const MENU = 'Do you want to spin (1), solve the puzzle (2), or buy a vowel (3): ';
const WORDS = ['pass', 'give up'];
const NOT_ON_THE_MENU = 'Type 1, 2 or 3. You can also type pass, give up, or board to have it read out.';

/** Asks for the seats and the rounds, and deals the puzzles unless the first is given. */
export async function wheelSetup(context: PlayContext, first?: Puzzle | null): Promise<WheelSetup> {
  const { session, options } = context;
  const seats = await askSeats(context);
  const rounds = options.rounds ?? (await askNumber(context, 'How many rounds for winning? ', 1, MAX_ROUNDS));
  const puzzles = first ? [first] : nextPuzzles(session, await context.list(), rounds + SPARES);
  return { seats, rounds, puzzles, language: options.language };
}

/** The built-in puzzle that follows: one dealt at the start if there is one, as in any other interface. */
async function nextBuiltIn({ session, list }: PlayContext): Promise<Puzzle | undefined> {
  const queued = (session.match?.record.setup as WheelSetup | undefined)?.puzzles;
  const dealt = session.match?.dealt;
  return queued?.find(({ text }) => !dealt?.includes(text)) ?? nextPuzzles(session, await list(), 1)[0];
}

/** Everything on the stage, for someone who is listening. */
function readOut(view: WheelView, seats: readonly Seat[]): string[] {
  const money = view.players.map(
    ({ money, total }, seat) => `${nameOf(seats, seat)} has ${dollars(money)} this round and ${dollars(total)} banked.`,
  );
  const called = `Letters called: ${[...view.called].join(', ') || 'none'}.`;
  return [...heading(view), spokenBoard(view.board), called, ...money];
}

function heading({ category, clue }: WheelView): string[] {
  return [...(category ? [`Category: ${category}`] : []), ...(clue ? [`Clue: ${clue}`] : [])];
}

async function solve(prompt: TurnPrompt<WheelMove>): Promise<void> {
  for (;;) {
    const text = await prompt.ask('Guess message: ', ['Enter back']);
    if (text === '' || (await prompt.play({ type: 'solve', text }))) return;
  }
}

async function buyVowel(prompt: TurnPrompt<WheelMove>, view: WheelView): Promise<void> {
  const refusal = purchaseRefusal(view);
  return refusal ? prompt.refuse(refusal) : insist(prompt, 'Guess a vowel: ', (letter) => ({ type: 'buy', letter }));
}

async function choose(prompt: TurnPrompt<WheelMove>, view: WheelView, seats: readonly Seat[]): Promise<unknown> {
  const choice = (await prompt.ask(MENU, WORDS)).toLowerCase().replace(/\s+/g, ' ');
  if (choice === '1' || choice === 'spin') return prompt.play({ type: 'spin' });
  if (choice === '2' || choice === 'solve') return solve(prompt);
  if (choice === '3' || choice === 'buy') return buyVowel(prompt, view);
  if (choice === 'pass') return prompt.play({ type: 'pass' });
  if (choice === 'give up') return prompt.play({ type: 'giveUp' });
  return choice === 'board' ? prompt.say(readOut(view, seats)) : prompt.refuse(NOT_ON_THE_MENU);
}

export const wheelDialogue: Dialogue<WheelSetup, WheelView, WheelMove> = {
  game: wheel,
  once: true,
  async setup(context) {
    if (!context.options.typed) return wheelSetup(context);
    return { ...(await wheelSetup(context, await askMessage(context))), typed: true };
  },
  scene: wheelScene,
  words(view, seats, lines, resumed) {
    const { last, turn, phase } = view;
    if (turn === null || (phase === 'call' && !resumed)) return [...lines];
    const board = [
      ...(resumed || last.type === 'dealt' ? heading(view) : []),
      `The message is ${plainBoard(view.board)}`,
    ];
    const name = resumed || !('seat' in last) || last.seat !== turn ? [`${nameOf(seats, turn)}:`] : [];
    return phase === 'call' ? [...board, ...name, ...lines] : [...lines, ...board, ...name];
  },
  turn: (prompt, view, seats) =>
    view.phase === 'call'
      ? insist(prompt, 'Guess a letter: ', (letter) => ({ type: 'call', letter }))
      : choose(prompt, view, seats),
  async interval(context, view) {
    if (!view.typed) return pauseBetweenRounds(context);
    return { type: 'next', puzzle: (await askMessage(context)) ?? (await nextBuiltIn(context)) };
  },
};

const BETWEEN_ROUNDS_MS = 3500;

/** Leaves a result up until people have read it; computer players alone go on by themselves. */
export async function pauseBetweenRounds({ terminal, session }: PlayContext): Promise<{ type: 'next' }> {
  await terminal.pause(session.match?.seats.every(({ bot }) => bot) ? BETWEEN_ROUNDS_MS : undefined);
  return { type: 'next' };
}
