// Checks what a caller says about a puzzle, and cuts its board into words.
import { capital } from '../words/letters.ts';
import type { Alphabet } from './alphabet.ts';

/** All that a contestant knows. */
export interface Position {
  /** The puzzle with `_` for each hidden letter: `N_T__N_L ____`. Digits and punctuation show as themselves. */
  readonly board: string;
  /** The letters called so far, found or not, in any order or case. Those on the board count without being named. */
  readonly called?: string;
  /** The solutions that have been tried and were wrong. */
  readonly wrong?: readonly string[];
}

/** One word of the board. An apostrophe starts a new one, so DON'T is two. */
export interface Slot {
  /** Keys and underscores. */
  readonly pattern: string;
  /** Where it starts among the board's characters. */
  readonly at: number;
  readonly joint: 'space' | 'hyphen' | 'apostrophe';
  readonly beforeApostrophe: boolean;
}

export interface Board {
  /** Each character as it is written in a solution. */
  readonly characters: readonly string[];
  readonly slots: readonly Slot[];
  /** The keys that have not been called. */
  readonly open: string;
  /** The `gist` of each wrong solution. */
  readonly wrong: readonly string[];
}

const SOLVER_LIMITS = { board: 120, wrong: 1000 } as const;

export function readPosition(position: Position, alphabet: Alphabet): Board {
  if (typeof position?.board !== 'string') {
    throw new TypeError("The position needs a board as text, such as { board: 'N_T__N_L ____', called: 'NTL' }.");
  }
  const written = [...position.board.normalize('NFC')];
  if (written.length > SOLVER_LIMITS.board) {
    throw new RangeError(`A board can be at most ${SOLVER_LIMITS.board} characters long, not ${written.length}.`);
  }
  const plain = written.map((character) => alphabet.keyOf(character) ?? plainMark(character)).join('');
  if (!/[\p{L}_]/u.test(plain)) throw new RangeError('The board has no letters. Write _ for each hidden one.');
  const called = plain + readCalled(position.called ?? '', alphabet);
  return {
    characters: written.map((character) => capital(character, alphabet.language)),
    slots: slotsOf(plain),
    open: [...alphabet.keys].filter((key) => !called.includes(key)).join(''),
    wrong: [...new Set(readWrong(position.wrong ?? []).map((text) => alphabet.gist(text)))],
  };
}

/** Cuts plain text into words. A number is a word that no dictionary has, and & is AND. */
export function slotsOf(plain: string): Slot[] {
  return Array.from(plain.matchAll(/[\p{L}_]+|&|\d+/gu), ({ 0: text, index: at }) => {
    const mark = /[\p{L}_\d]/u.test(plain.charAt(at - 2)) ? plain.charAt(at - 1) : ' ';
    const joint = mark === "'" ? 'apostrophe' : mark === '-' ? 'hyphen' : 'space';
    return { pattern: text === '&' ? 'AND' : text, at, joint, beforeApostrophe: plain[at + text.length] === "'" };
  });
}

/** The board with each slot's hidden tiles filled from the word given for it. */
export function fillIn(board: Board, words: readonly string[]): string[] {
  const characters = [...board.characters];
  board.slots.forEach(({ pattern, at }, slot) => {
    for (let i = 0; i < pattern.length; i++) if (pattern[i] === '_') characters[at + i] = words[slot]?.[i] ?? '_';
  });
  return characters;
}

/** One ASCII character for anything that is not a key's, so that places on the board stay the same. */
function plainMark(character: string): string {
  if ('’‘ʼ`´'.includes(character)) return "'";
  if ('‐‑'.includes(character)) return '-';
  return /^(?![A-Za-z])[ -~]$/.test(character) ? character : ' ';
}

function readCalled(called: string, alphabet: Alphabet): string {
  if (typeof called !== 'string') throw new TypeError("The called letters must be text, such as 'NTL'.");
  return Array.from(called.normalize('NFC').replace(/[\s,]/g, ''), (letter) => {
    const key = alphabet.keyOf(letter);
    if (key) return key;
    throw new RangeError(`The called letters must be ${alphabet.language.name}, and ${JSON.stringify(letter)} is not.`);
  }).join('');
}

function readWrong(wrong: readonly string[]): readonly string[] {
  if (!Array.isArray(wrong) || wrong.some((text) => typeof text !== 'string')) {
    throw new TypeError("The wrong solutions must be a list of texts, such as ['NATIONAL BANK'].");
  }
  if (wrong.length > SOLVER_LIMITS.wrong) {
    throw new RangeError(`There can be at most ${SOLVER_LIMITS.wrong} wrong solutions, not ${wrong.length}.`);
  }
  return wrong;
}
