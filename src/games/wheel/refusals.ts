// Why a move at the Wheel cannot be made. Everything here reads only the view.
import { GAME_OVER } from '../../core/game.ts';
import { NO_SUCH_SEAT } from '../../core/moves.ts';
import { dollars, listed } from '../../core/text.ts';
import { keyOf, lettersAndDigits } from '../../words/letters.ts';
import { type Puzzle, puzzleRefusal } from '../../words/puzzle.ts';
import { languageOf } from './board.ts';
import { VOWEL_PRICE } from './numbers.ts';
import type { Player, WheelMove, WheelPlay, WheelView } from './types.ts';

/**
 * Finds the player whose turn it is.
 * Pre: a round is in play. Post: that player.
 */
export function current(view: WheelView): Player {
  return view.players[view.turn as number] as Player;
}

/**
 * Lists what a player can still do, so that no refusal is a dead end.
 * Pre: a round is in play. Post: a sentence that always offers solving, passing and giving up.
 */
function waysOn(view: WheelView): string {
  const spin = view.consonantsLeft ? ['spin'] : [];
  const buy = view.vowelsLeft && current(view).money >= VOWEL_PRICE ? ['buy a vowel'] : [];
  return `You can ${listed([...spin, ...buy, 'solve', 'pass', 'give up'], 'or')}.`;
}

/**
 * Says why no vowel can be bought, whichever it is.
 * Pre: the player is choosing what to do. Post: null if one can.
 */
export function purchaseRefusal(view: WheelView): string | null {
  const { money } = current(view);
  if (!view.vowelsLeft) return `There are no vowels left to find. ${waysOn(view)}`;
  return money < VOWEL_PRICE
    ? `A vowel costs ${dollars(VOWEL_PRICE)} and you have ${dollars(money)}. ${waysOn(view)}`
    : null;
}

/**
 * Says why a letter cannot be called after a spin, or bought.
 * Pre: none. Post: null for an uncalled key of the right kind.
 */
function letterRefusal(view: WheelView, letter: string, wanted: 'consonant' | 'vowel'): string | null {
  const language = languageOf(view);
  const key = keyOf(letter, language);
  if (key === null) return `That is not one letter of the ${language.name} alphabet. Choose a ${wanted}.`;
  const kind = language.vowels.includes(key) ? 'vowel' : 'consonant';
  if (kind !== wanted) return `${key} is a ${kind}. Choose a ${wanted}.`;
  return view.called.includes(key) ? `${key} has already been called. Choose another ${wanted}.` : null;
}

/**
 * Says why a contestant's move cannot be made.
 * Pre: a round is in play. Post: null if it can.
 */
function playRefusal(view: WheelView, move: WheelPlay): string | null {
  if (move.type === 'call')
    return view.phase === 'call' ? letterRefusal(view, move.letter, 'consonant') : 'Spin first.';
  if (view.phase === 'call') return 'Call a consonant for your spin first.';
  if (move.type === 'spin') return view.consonantsLeft ? null : `There are no consonants left to find. ${waysOn(view)}`;
  if (move.type === 'buy') return purchaseRefusal(view) ?? letterRefusal(view, move.letter, 'vowel');
  return move.type === 'solve' && lettersAndDigits(move.text) === '' ? 'A solution needs at least one letter.' : null;
}

/**
 * Says why the next puzzle cannot be dealt.
 * Pre: the game is not over. Post: null if it can.
 */
function nextRefusal(view: WheelView, puzzle?: Puzzle): string | null {
  if (view.phase !== 'ended') return 'This round is still in play.';
  if (puzzle) return puzzleRefusal(puzzle.text, languageOf(view));
  return view.typed ? 'The next round needs a message.' : null;
}

/**
 * Says why a move cannot be made.
 * Pre: none. Post: null if it can.
 */
export function refusal(view: WheelView, move: WheelMove): string | null {
  if (view.over) return GAME_OVER;
  if (move.type === 'next') return nextRefusal(view, move.puzzle);
  if (move.type === 'score') return view.players[move.seat] ? null : NO_SUCH_SEAT;
  if (move.type === 'finish') return null;
  if (view.phase === 'ended') return 'This round is over.';
  return move.type === 'skip' || move.type === 'judge' || move.type === 'drop'
    ? null
    : playRefusal(view, move as WheelPlay);
}
