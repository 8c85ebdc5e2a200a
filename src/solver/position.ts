// Checks what a caller says about a puzzle, and cuts its board into words.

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
  /** Capitals and underscores. */
  readonly pattern: string;
  /** Where it starts among the board's characters. */
  readonly at: number;
  readonly joint: 'space' | 'hyphen' | 'apostrophe';
}

export interface Board {
  /** Each character as it is written in a solution. */
  readonly characters: readonly string[];
  readonly slots: readonly Slot[];
  /** The set of called letters, with A as the lowest bit. */
  readonly called: number;
  /** The `gist` of each wrong solution. */
  readonly wrong: readonly string[];
}

export const SOLVER_LIMITS = { board: 120, wrong: 1000 } as const;

export const ALPHABET = 'ABCDEFGHIJKLMNOPQRSTUVWXYZ';

export function readPosition(position: Position): Board {
  if (typeof position?.board !== 'string') {
    throw new TypeError("The position needs a board as text, such as { board: 'N_T__N_L ____', called: 'NTL' }.");
  }
  const written = [...position.board.normalize('NFC')];
  if (written.length > SOLVER_LIMITS.board) {
    throw new RangeError(`A board can be at most ${SOLVER_LIMITS.board} characters long, not ${written.length}.`);
  }
  const plain = written.map(plainCharacter).join('');
  if (!/[A-Z_]/.test(plain)) throw new RangeError('The board has no letters. Write _ for each hidden one.');
  return {
    characters: written.map((character) => (character === 'ß' ? character : character.toUpperCase())),
    slots: slotsOf(plain),
    called: maskOf(plain) | maskOf(readCalled(position.called ?? '')),
    wrong: readWrong(position.wrong ?? []),
  };
}

/** Cuts plain text into words. A number is a word that no dictionary has, and & is AND. */
export function slotsOf(plain: string): Slot[] {
  return Array.from(plain.matchAll(/[A-Z_]+|&|\d+/g), ({ 0: text, index: at }) => {
    const mark = /[A-Z_\d]/.test(plain.charAt(at - 2)) ? plain.charAt(at - 1) : ' ';
    const joint = mark === "'" ? 'apostrophe' : mark === '-' ? 'hyphen' : 'space';
    return { pattern: text === '&' ? 'AND' : text, at, joint };
  });
}

/** The set of the capitals in a text. */
export function maskOf(text: string): number {
  let mask = 0;
  for (const character of text) if (character >= 'A' && character <= 'Z') mask |= 1 << (character.charCodeAt(0) - 65);
  return mask;
}

/** What is left of a solution when case, accents, spacing and punctuation are ignored. */
export function gist(text: string): string {
  return text
    .normalize('NFD')
    .toUpperCase()
    .replace(/[^A-Z\d_]/g, '');
}

/** The board with each slot's hidden tiles filled from the word given for it. */
export function fillIn(board: Board, words: readonly string[]): string[] {
  const characters = [...board.characters];
  board.slots.forEach(({ pattern, at }, slot) => {
    for (let i = 0; i < pattern.length; i++) if (pattern[i] === '_') characters[at + i] = words[slot]?.[i] ?? '_';
  });
  return characters;
}

/** One ASCII character for each of the board's, so that places in the two agree. */
function plainCharacter(character: string): string {
  if ('’‘ʼ`´'.includes(character)) return "'";
  if ('‐‑'.includes(character)) return '-';
  const base = character.normalize('NFD').charAt(0);
  return base <= '~' ? base.toUpperCase() : ' ';
}

function readCalled(called: string): string {
  if (typeof called !== 'string') throw new TypeError("The called letters must be text, such as 'NTL'.");
  const stray = /[^A-Za-z\s,]/u.exec(called);
  if (stray) throw new RangeError(`The called letters must be A to Z, and ${JSON.stringify(stray[0])} is not.`);
  return called.toUpperCase();
}

function readWrong(wrong: readonly string[]): string[] {
  if (!Array.isArray(wrong) || wrong.some((text) => typeof text !== 'string')) {
    throw new TypeError("The wrong solutions must be a list of texts, such as ['NATIONAL BANK'].");
  }
  if (wrong.length > SOLVER_LIMITS.wrong) {
    throw new RangeError(`There can be at most ${SOLVER_LIMITS.wrong} wrong solutions, not ${wrong.length}.`);
  }
  return [...new Set(wrong.map(gist))];
}
