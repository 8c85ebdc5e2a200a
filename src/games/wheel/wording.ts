// The Wheel in words, for every interface.
import type { Narration } from '../../core/game.ts';
import { nameOf, type Seat } from '../../core/seats.ts';
import { count, dollars, listed } from '../../core/text.ts';
import type { Tile } from '../../words/letters.ts';
import { skippedTurn } from '../turns.ts';
import { wordsOf } from './board.ts';
import { BANKRUPT, LOSE_A_TURN, VOWEL_PRICE, WRONG_SOLUTIONS } from './numbers.ts';
import { leaders } from './rounds.ts';
import type { Player, WheelEvent, WheelView } from './types.ts';

export const RULES = [
  'Spin, then call a consonant. Each one on the board pays your spin and you go on; a miss ends your turn.',
  `${BANKRUPT} is bankrupt: you lose this round's money and your turn. ${LOSE_A_TURN} loses only the turn.`,
  `A vowel costs ${dollars(VOWEL_PRICE)}, found or not, and your turn goes on.`,
  `Only the player who solves the puzzle banks their money. ${WRONG_SOLUTIONS} wrong solutions put you out of the round.`,
  'You can always pass, or give up the round. The most money after the last round wins.',
];

export const ENGLISH_ONLY = 'The coach and the computer players are English only.';

/** The board in plain text: tiles one space apart, and words three. */
export function plainBoard(board: readonly Tile[]): string {
  return board.map((tile) => tile ?? '_').join(' ');
}

/** The board for a listener, a word at a time, as letters and blanks. */
export function spokenBoard(board: readonly Tile[]): string {
  const words = wordsOf(board).map((places) => places.map((place) => board[place] ?? 'blank').join(', '));
  return `${count(words.length, 'word')}. ${words.map((word, i) => `Word ${i + 1}: ${word}.`).join(' ')}`;
}

/** Who has won a game that is over. A tie names every winner. */
export function winnersLine(view: WheelView, seats: readonly Seat[]): string {
  const names = leaders(view).map((seat) => nameOf(seats, seat));
  return names.length === 1 ? `${names[0]} wins game!` : `It is a tie: ${listed(names)} win the game!`;
}

function spun(wedge: number, seat: Seat | undefined, { money }: Player): string[] {
  const landed = `${seat?.bot ? 'The' : 'Your'} wheel landed on ${wedge}`;
  if (wedge === BANKRUPT) return [landed, 'Bankrupt!', `Total: ${dollars(money)}`];
  return wedge === LOSE_A_TURN ? [landed, 'Lose a turn.', `Total: ${dollars(money)}`] : [landed];
}

/** Says so when the letter just turned was the last of its kind. */
function lastOfKind(view: WheelView, vowel: boolean): string[] {
  if (!view.consonantsLeft && !view.vowelsLeft) return ['Every letter is up: solve the puzzle to win the round.'];
  if (vowel) return view.vowelsLeft ? [] : ['There are no vowels left.'];
  return view.consonantsLeft ? [] : ['Only vowels are left.'];
}

function letterResult(view: WheelView, last: Extract<WheelEvent, { found: number }>, name: string): Narration {
  const vowel = last.type === 'bought';
  const found = `${last.found} found. Total: ${dollars(view.players[last.seat]?.money ?? 0)}`;
  const lines = last.found > 0 ? [found, ...lastOfKind(view, vowel)] : [found];
  return { action: `${name} ${vowel ? 'buys' : 'calls'} ${last.letter}.`, lines };
}

function wrongSolution(name: string, { wrong, out }: Player): string {
  const left = `${name} has ${count(WRONG_SOLUTIONS - wrong, 'try', 'tries')} left.`;
  return `Sorry, that is not it. ${out ? `${name} is out of this round.` : left}`;
}

function seatEvent(view: WheelView, last: Extract<WheelEvent, { seat: number }>, seats: readonly Seat[]): Narration {
  const name = nameOf(seats, last.seat);
  const player = view.players[last.seat] as Player;
  const tries = `${name} tries to solve.`;
  const correct = `${seats[last.seat]?.bot ? 'That is' : 'You are'} correct!`;
  if ('found' in last) return letterResult(view, last, name);
  if (last.type === 'spun') return { action: `${name} spins.`, lines: spun(last.wedge, seats[last.seat], player) };
  if (last.type === 'skipped') return skippedTurn(name, last.late);
  if (last.type === 'solved') return { action: tries, lines: [`${correct} ${name} wins round ${view.round}.`] };
  if (last.type === 'wrong') return { action: tries, lines: [wrongSolution(name, player)] };
  if (last.type === 'passed') return { lines: [`${name} passes.`] };
  if (last.type === 'gaveUp') return { lines: [`${name} gives up this round.`] };
  return { lines: [`${name} now has ${dollars(player.money)} this round and ${dollars(player.total)} banked.`] };
}

/** What happened, without the answer and the totals that close a round. */
export function event(view: WheelView, seats: readonly Seat[]): Narration {
  const { last } = view;
  if ('seat' in last) return seatEvent(view, last, seats);
  if (last.type === 'dealt') return { lines: [`Round ${view.round} of ${view.rounds}.`] };
  return { lines: [last.type === 'dropped' ? 'The host skips this puzzle.' : 'The host ends the game here.'] };
}

/** The answer and the totals, when the move just made ended a round. */
export function roundResult(view: WheelView, seats: readonly Seat[]): string[] {
  if (view.phase !== 'ended' || view.last.type === 'scored') return [];
  const nobody = view.players.every(({ out }) => out) ? ['Everyone is out, so nobody banks.'] : [];
  const totals = view.players.map(({ total }, seat) => `${nameOf(seats, seat)} total: ${dollars(total)}`);
  return [...nobody, `The message was: ${view.board.join('')}`, ...totals];
}

export function narrate(view: WheelView, seats: readonly Seat[]): Narration {
  const { action, lines } = event(view, seats);
  return { action, lines: [...lines, ...roundResult(view, seats), ...(view.over ? [winnersLine(view, seats)] : [])] };
}
