// Why a move at the Wheel cannot be made. Everything here reads only the view.
import { GAME_OVER } from '../../core/game.ts';
import { NO_SUCH_SEAT } from '../../core/moves.ts';
import { type Message, message, money } from '../../messages/message.ts';
import { languageName } from '../../words/languages.ts';
import { keyOf, lettersAndDigits } from '../../words/letters.ts';
import { type Puzzle, puzzleRefusal } from '../../words/puzzle.ts';
import { isVowel, languageOf } from './board.ts';
import { picksLeft } from './bonus.ts';
import { timer } from './timing.ts';
import type { Player, WheelHostMove, WheelMove, WheelPlay, WheelView } from './types.ts';

export type LetterKind = 'consonant' | 'vowel' | 'letter';

/** Whether a key has been called, or picked in the bonus round. */
export const isTaken = ({ called, bonus }: WheelView, key: string) =>
  called.includes(key) || !!bonus?.picks.includes(key);

/**
 * Finds the player whose turn it is.
 * Pre: it is someone's turn. Post: that player.
 */
export function current(view: WheelView): Player {
  return view.players[view.turn as number] as Player;
}

/**
 * Says whether a spin could find anything.
 * Pre: none. Post: true while a letter is hidden that can be called after one.
 */
export function canSpin({ consonantsLeft, vowelsLeft, rules }: WheelView): boolean {
  return consonantsLeft || (vowelsLeft && rules.vowelPrice === null);
}

/**
 * Finds what may be called.
 * Pre: a spin is waiting, or the bonus round's letters are being picked. Post: `letter` if either kind will do.
 */
export function callable(view: WheelView): LetterKind {
  if (view.phase !== 'pick') return view.rules.vowelPrice === null ? 'letter' : 'consonant';
  const { consonants, vowels } = picksLeft(view);
  return consonants === 0 ? 'vowel' : vowels === 0 ? 'consonant' : 'letter';
}

/**
 * Lists what a player can still do, so that no refusal is a dead end.
 * Pre: a round is in play. Post: a sentence that always offers solving, passing and giving up.
 */
function waysOn(view: WheelView): Message {
  const { vowelPrice } = view.rules;
  const buy = view.vowelsLeft && vowelPrice !== null && current(view).money >= vowelPrice;
  if (canSpin(view)) return message('wheel.waysOn', { ways: buy ? 'both' : 'spin' });
  return message('wheel.waysOn', { ways: buy ? 'buy' : 'neither' });
}

/**
 * Says why no vowel can be bought, whichever it is.
 * Pre: the player is choosing what to do. Post: null if one can.
 */
export function purchaseRefusal(view: WheelView): Message | null {
  const { vowelPrice, unit } = view.rules;
  const held = current(view).money;
  if (vowelPrice === null) return message('wheel.vowelsAreCalled');
  if (!view.vowelsLeft) return message('wheel.noVowels', { waysOn: waysOn(view) });
  if (held >= vowelPrice) return null;
  return message('wheel.vowelCosts', {
    price: money(vowelPrice, unit),
    money: money(held, unit),
    waysOn: waysOn(view),
  });
}

/**
 * Says why a letter cannot be called, bought or picked.
 * Pre: none. Post: null for an uncalled key of the right kind.
 */
function letterRefusal(view: WheelView, typed: string, kind: LetterKind): Message | null {
  const language = languageOf(view);
  const letter = keyOf(typed, language);
  if (letter === null) return message('wheel.notALetter', { language: languageName(language), kind });
  const vowel = isVowel(view, letter);
  if (kind === (vowel ? 'consonant' : 'vowel'))
    return message(vowel ? 'wheel.isVowel' : 'wheel.isConsonant', { letter });
  return isTaken(view, letter) ? message('wheel.alreadyCalled', { letter, kind }) : null;
}

/**
 * Says why a contestant's move cannot be made.
 * Pre: it is their turn. Post: null if it can.
 */
function playRefusal(view: WheelView, move: WheelPlay): Message | null {
  if (view.phase === 'call' || view.phase === 'pick') {
    if (move.type === 'call') return letterRefusal(view, move.letter, callable(view));
    return view.phase === 'pick' ? message('wheel.pickFirst') : message('wheel.callFirst', { kind: callable(view) });
  }
  if (move.type === 'solve') return lettersAndDigits(move.text) === '' ? message('solution.empty') : null;
  if (move.type === 'pass' || move.type === 'giveUp') return null;
  if (view.phase === 'answer') return message('wheel.solveOrPass');
  if (move.type === 'buy') return purchaseRefusal(view) ?? letterRefusal(view, move.letter, 'vowel');
  if (move.type === 'call') return message('wheel.spinFirst');
  return canSpin(view) ? null : message('wheel.noConsonants', { waysOn: waysOn(view) });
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
 * Says why a seat cannot buzz.
 * Pre: a puzzle is in play. Post: null while a toss-up's letters turn, for a person's seat that has not had its try.
 */
function buzzRefusal({ phase, segment, players, bots }: WheelView, seat: number): Message | null {
  if (phase !== 'buzz') return message(segment === 'tossup' ? 'tossup.buzzedFirst' : 'wheel.noTossUp');
  if (!players[seat] || bots[seat]) return NO_SUCH_SEAT;
  return players[seat].out ? message('attempt.noneLeft') : null;
}

/**
 * Says whether the host is accepting a solution after all.
 * Pre: none. Post: true if it names the seat whose solution has just been rejected.
 */
export function overrules({ last }: WheelView, move: Extract<WheelHostMove, { type: 'judge' }>): boolean {
  return move.right && last.type === 'wrong' && last.seat === move.seat;
}

/**
 * Says why a move cannot be made on the puzzle.
 * Pre: one is in play. Post: null if it can.
 */
function puzzleMoveRefusal(view: WheelView, move: WheelMove): Message | null {
  if (move.type === 'drop') return null;
  if (move.type === 'beat') return timer(view) ? null : message('wheel.noClock');
  if (move.type === 'buzz') return buzzRefusal(view, move.seat);
  if (view.turn === null) return message('wheel.buzzFirst');
  if (move.type === 'judge') return (move.seat ?? view.turn) === view.turn ? null : message('wheel.notJudged');
  return move.type === 'skip' ? null : playRefusal(view, move as WheelPlay);
}

/**
 * Says why a move cannot be made.
 * Pre: none. Post: null if it can. The last verdict can always be put right, and a score until there is a finalist.
 */
export function refusal(view: WheelView, move: WheelMove): Message | null {
  if (move.type === 'score' && view.bonus) return message('wheel.scoresStand');
  if (move.type === 'score') return view.players[move.seat] ? null : NO_SUCH_SEAT;
  if (move.type === 'judge' && overrules(view, move)) return null;
  if (view.over) return GAME_OVER;
  if (move.type === 'next') return nextRefusal(view, move.puzzle);
  if (move.type === 'finish') return null;
  return view.phase === 'ended' ? message('wheel.roundOver') : puzzleMoveRefusal(view, move);
}
