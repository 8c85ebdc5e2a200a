// Why a move at the Wheel cannot be made. Everything here reads only the view.
import { GAME_OVER } from '../../core/game.ts';
import { NO_SUCH_SEAT } from '../../core/moves.ts';
import { type Message, message, money } from '../../messages/message.ts';
import { languageName } from '../../words/languages.ts';
import { keyOf, lettersAndDigits } from '../../words/letters.ts';
import { type Puzzle, puzzleRefusal } from '../../words/puzzle.ts';
import { languageOf } from './board.ts';
import { VOWEL_PRICE } from './numbers.ts';
import type { Player, WheelHostMove, WheelMove, WheelPlay, WheelView } from './types.ts';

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
function waysOn(view: WheelView): Message {
  const buy = view.vowelsLeft && current(view).money >= VOWEL_PRICE;
  if (view.consonantsLeft) return message('wheel.waysOn', { ways: buy ? 'both' : 'spin' });
  return message('wheel.waysOn', { ways: buy ? 'buy' : 'neither' });
}

/**
 * Says why no vowel can be bought, whichever it is.
 * Pre: the player is choosing what to do. Post: null if one can.
 */
export function purchaseRefusal(view: WheelView): Message | null {
  const held = current(view).money;
  if (!view.vowelsLeft) return message('wheel.noVowels', { waysOn: waysOn(view) });
  if (held >= VOWEL_PRICE) return null;
  return message('wheel.vowelCosts', { price: money(VOWEL_PRICE), money: money(held), waysOn: waysOn(view) });
}

/**
 * Says why a letter cannot be called after a spin, or bought.
 * Pre: none. Post: null for an uncalled key of the right kind.
 */
function letterRefusal(view: WheelView, typed: string, vowel: boolean): Message | null {
  const language = languageOf(view);
  const letter = keyOf(typed, language);
  if (letter === null) return message('wheel.notALetter', { language: languageName(language), vowel });
  if (language.vowels.includes(letter) !== vowel)
    return message(vowel ? 'wheel.isConsonant' : 'wheel.isVowel', { letter });
  return view.called.includes(letter) ? message('wheel.alreadyCalled', { letter, vowel }) : null;
}

/**
 * Says why a contestant's move cannot be made.
 * Pre: a round is in play. Post: null if it can.
 */
function playRefusal(view: WheelView, move: WheelPlay): Message | null {
  if (move.type === 'call')
    return view.phase === 'call' ? letterRefusal(view, move.letter, false) : message('wheel.spinFirst');
  if (view.phase === 'call') return message('wheel.callFirst');
  if (move.type === 'spin') return view.consonantsLeft ? null : message('wheel.noConsonants', { waysOn: waysOn(view) });
  if (move.type === 'buy') return purchaseRefusal(view) ?? letterRefusal(view, move.letter, true);
  return move.type === 'solve' && lettersAndDigits(move.text) === '' ? message('solution.empty') : null;
}

/**
 * Says why the next puzzle cannot be dealt.
 * Pre: the game is not over. Post: null if it can.
 */
function nextRefusal(view: WheelView, puzzle?: Puzzle): Message | null {
  if (view.phase !== 'ended') return message('wheel.inPlay');
  if (puzzle) return puzzleRefusal(puzzle.text, languageOf(view));
  return view.typed ? message('wheel.needsMessage') : null;
}

/**
 * Says whether the host is accepting a solution after all.
 * Pre: none. Post: true if it names the seat whose solution has just been rejected.
 */
export function overrules({ last }: WheelView, move: Extract<WheelHostMove, { type: 'judge' }>): boolean {
  return move.right && last.type === 'wrong' && last.seat === move.seat;
}

/**
 * Says why a move cannot be made.
 * Pre: none. Post: null if it can. A score or the last verdict can be put right even when the game is over.
 */
export function refusal(view: WheelView, move: WheelMove): Message | null {
  if (move.type === 'score') return view.players[move.seat] ? null : NO_SUCH_SEAT;
  if (move.type === 'judge' && overrules(view, move)) return null;
  if (view.over) return GAME_OVER;
  if (move.type === 'next') return nextRefusal(view, move.puzzle);
  if (move.type === 'finish') return null;
  if (view.phase === 'ended') return message('wheel.roundOver');
  if (move.type === 'judge') return (move.seat ?? view.turn) === view.turn ? null : message('wheel.notJudged');
  return move.type === 'skip' || move.type === 'drop' ? null : playRefusal(view, move as WheelPlay);
}
