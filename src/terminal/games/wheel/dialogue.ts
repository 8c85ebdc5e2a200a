// The dialogue of the Wheel.
import { nameOf } from '../../../core/seats.ts';
import { purchaseRefusal } from '../../../games/wheel/refusals.ts';
import type { WheelMove, WheelSetup, WheelView } from '../../../games/wheel/types.ts';
import { amountIn } from '../../../games/wheel/wording.ts';
import { nextPuzzles } from '../../../packs/queue.ts';
import { plainBoard, spokenBoard } from '../../../words/board.ts';
import type { Puzzle } from '../../../words/puzzle.ts';
import { MAX_ROUNDS } from '../../../words/setup.ts';
import { dealFromList, headingOf } from '../../puzzles.ts';
import { askNumber, askSeats, insist, pauseThenNext } from '../../questions.ts';
import type { PlayContext, Position, TurnPrompt } from '../terminal-game.ts';
import { askAnswer, askBuzz, askPick } from './races.ts';
import { askMessage } from './secret-message.ts';

type Prompt = TurnPrompt<WheelMove>;

const MENU = 'Do you want to spin (1), solve the puzzle (2), or buy a vowel (3): ';
const MENU_WITHOUT_VOWELS = 'Do you want to spin (1) or solve the puzzle (2): ';
const OFF_THE_MENU = 'You can also type pass, give up, or board to have it read out.';

/**
 * Asks for the first message if they are typed, then the seats and the rounds.
 * Pre: none. Post: a setup, dealt from the list unless a message was typed.
 */
export async function askSetup(context: PlayContext): Promise<WheelSetup> {
  const { typed, language } = context.options;
  const first = typed ? await askMessage(context) : null;
  const seats = await askSeats(context);
  const rounds = Number(
    context.given.rounds ?? (await askNumber(context, 'How many rounds for winning? ', 1, MAX_ROUNDS)),
  );
  const dealt = first ? { puzzles: [first], language } : await dealFromList(context, { ...context.given, rounds });
  return { ...context.given, seats, rounds, ...dealt, ...(typed && { typed }) };
}

/**
 * Finds the built-in puzzle that follows.
 * Pre: a game is in play. Post: one dealt at the start if there is one, as in any other interface.
 */
async function nextBuiltIn({ session, list }: PlayContext): Promise<Puzzle | undefined> {
  const queued = (session.match?.record.setup as WheelSetup | undefined)?.puzzles;
  const dealt = session.match?.dealt;
  return queued?.find(({ text }) => !dealt?.includes(text)) ?? nextPuzzles(session, (await list()).puzzles, 1)[0];
}

/**
 * Describes everything on the screen, for someone who is listening.
 * Pre: a round is in play. Post: the board, the letters called and everyone's money.
 */
function readOut({ view, seats, t }: Position<WheelView>): string[] {
  const holdings = view.players.map(
    (player, seat) =>
      `${nameOf(seats, seat)} has ${t(amountIn(view, player.money))} this round and ${t(amountIn(view, player.total))} banked.`,
  );
  const called = `Letters called: ${[...view.called].join(', ') || 'none'}.`;
  return [...headingOf(view), spokenBoard(view.board, t), called, ...holdings];
}

/**
 * Asks for a solution.
 * Pre: the player may solve. Post: one has been judged, or an empty answer went back at no cost.
 */
async function solve(prompt: Prompt): Promise<void> {
  for (;;) {
    const text = await prompt.ask({ prompt: 'Guess message: ', keys: ['Enter back'] });
    if (text === '' || (await prompt.play({ type: 'solve', text }))) return;
  }
}

/**
 * Asks for a vowel.
 * Pre: the player is choosing what to do. Post: one has been bought, or the player was told why none can be.
 */
async function buyVowel(prompt: Prompt, { view, t }: Position<WheelView>): Promise<void> {
  const refusal = purchaseRefusal(view);
  return refusal ? prompt.refuse(t(refusal)) : insist(prompt, 'Guess a vowel: ', (letter) => ({ type: 'buy', letter }));
}

/**
 * Offers the menu.
 * Pre: the player is choosing what to do. Post: at most one move has been made.
 */
async function choose(prompt: Prompt, position: Position<WheelView>): Promise<unknown> {
  const [menu, numbers] =
    position.view.rules.vowelPrice === null ? [MENU_WITHOUT_VOWELS, '1 or 2'] : [MENU, '1, 2 or 3'];
  const choice = (await prompt.ask({ prompt: menu, keys: ['pass', 'give up'] })).toLowerCase().replace(/\s+/g, ' ');
  if (choice === '1' || choice === 'spin') return prompt.play({ type: 'spin' });
  if (choice === '2' || choice === 'solve') return solve(prompt);
  if (choice === '3' || choice === 'buy') return buyVowel(prompt, position);
  if (choice === 'pass') return prompt.play({ type: 'pass' });
  if (choice === 'give up') return prompt.play({ type: 'giveUp' });
  return choice === 'board' ? prompt.say(readOut(position)) : prompt.refuse(`Type ${numbers}. ${OFF_THE_MENU}`);
}

/**
 * Asks for a person's move.
 * Pre: it is their turn. Post: at most one move has been made.
 */
export function turn(prompt: Prompt, position: Position<WheelView>): Promise<unknown> {
  if (position.view.phase === 'call') return insist(prompt, 'Guess a letter: ', (letter) => ({ type: 'call', letter }));
  if (position.view.phase === 'pick') return askPick(prompt, position);
  return position.view.phase === 'answer' ? askAnswer(prompt) : choose(prompt, position);
}

/**
 * Goes on when it is nobody's turn.
 * Pre: the game is not over. Post: a toss-up has moved on, or the next puzzle is up.
 */
export async function interval(prompt: Prompt, position: Position<WheelView>, context: PlayContext): Promise<unknown> {
  const { view } = position;
  if (view.phase === 'buzz') return askBuzz(prompt, position, context);
  if (!view.typed) return pauseThenNext(prompt, context);
  return prompt.play({ type: 'next', puzzle: (await askMessage(context)) ?? (await nextBuiltIn(context)) });
}

/**
 * Sets a move's own lines among the board and the next player's name.
 * Pre: none. Post: the board is left out while a letter is awaited, unless the game has just been resumed.
 */
export function words({ view, seats }: Position<WheelView>, lines: readonly string[], resumed: boolean): string[] {
  const { last, phase } = view;
  const waiting = phase === 'call' || (phase === 'pick' && last.type === 'picked');
  if (phase === 'ended' || (waiting && !resumed)) return [...lines];
  const board = [
    ...(resumed || last.type === 'dealt' ? headingOf(view) : []),
    `The message is ${plainBoard(view.board)}`,
  ];
  const handedOn = resumed || !('seat' in last) || last.seat !== view.turn;
  const name = view.turn !== null && handedOn ? [`${nameOf(seats, view.turn)}:`] : [];
  return phase === 'call' ? [...board, ...name, ...lines] : [...lines, ...board, ...name];
}
