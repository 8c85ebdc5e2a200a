// What the solver makes of a view: the board in the solver's terms, and its answers in the game's.
import type { Analysis, LetterOdds, Solution, Solver } from '../../../solver/index.ts';
import type { Language } from '../../../words/languages.ts';
import { capital, keyOf, type Tile } from '../../../words/letters.ts';
import { fingerprint, isVowel, languageOf } from '../board.ts';
import type { WheelView } from '../types.ts';

export interface Insight extends Omit<Analysis, 'letters'> {
  readonly language: Language;
  /** The uncalled letters of each kind, the best call first; none if the view says that none is hidden. */
  readonly consonants: readonly LetterOdds[];
  readonly vowels: readonly LetterOdds[];
}

export type Reader = (view: WheelView) => Insight;

const isLeft = (view: WheelView, key: string) => (isVowel(view, key) ? view.vowelsLeft : view.consonantsLeft);

/** The most times that the solver is asked again, having been told which of its solutions are ruled out. */
const RETRIES = 4;

/**
 * Writes a tile as one character that the solver reads as the game does.
 * Pre: none. Post: `_` only for a hidden tile, and a letter only for a tile that its key revealed.
 */
function plainTile(tile: Tile, language: Language): string {
  if (tile === null) return '_';
  const key = keyOf(tile, language);
  if (key) return tile.length === 1 ? tile : key;
  return /^(?![A-Za-z_])[ -~’‘ʼ]$/.test(tile) ? tile : '*';
}

/**
 * Puts the board's own characters back into a solution.
 * Pre: `text` has one character for each tile. Post: in capitals.
 */
function restored(view: WheelView, text: string): string {
  return view.board.map((tile, place) => capital(tile ?? text.charAt(place), languageOf(view))).join('');
}

/**
 * Checks a solution against what the view says beyond the board.
 * Pre: it fits the board. Post: true if it has been tried, or hides no vowel or no consonant where the puzzle does.
 */
function isRuledOut(view: WheelView, { text }: Solution): boolean {
  const hidden = [...text].filter((_, place) => view.board[place] === null);
  const vowels = hidden.map((letter) => isVowel(view, keyOf(letter, languageOf(view)) ?? letter));
  if (vowels.includes(true) !== view.vowelsLeft || vowels.includes(false) !== view.consonantsLeft) return true;
  return view.tried.includes(fingerprint(restored(view, text)));
}

/**
 * Asks the solver about a view.
 * Pre: a tile is hidden. Post: its odds allow for the likely solutions that the view rules out.
 */
function analyse(solver: Solver, view: WheelView, wrong: readonly string[] = [], retries = RETRIES): Analysis {
  const language = languageOf(view);
  const called = [...language.keys].filter((key) => view.called.includes(key) || !isLeft(view, key)).join('');
  const analysis = solver.analyse({
    board: view.board.map((tile) => plainTile(tile, language)).join(''),
    called,
    wrong,
  });
  const out = analysis.solutions.filter((solution) => isRuledOut(view, solution));
  if (retries === 0 || out.every(({ confidence }) => confidence < 0.03)) return analysis;
  return analyse(solver, view, [...wrong, ...out.map(({ text }) => text)], retries - 1);
}

/**
 * Reads a view.
 * Pre: a round is in play, in the solver's language. Post: no solution is one that the view rules out.
 */
function insightOf(solver: Solver, view: WheelView): Insight {
  const shown = [{ text: restored(view, ''), confidence: 1 }];
  const { language } = solver;
  if (!view.board.includes(null))
    return { language, consonants: [], vowels: [], solutions: shown, word: null, doubt: 0 };
  const { letters, solutions, ...rest } = analyse(solver, view);
  const possible = solutions.filter((solution) => !isRuledOut(view, solution));
  return {
    ...rest,
    language,
    consonants: letters.filter(({ letter }) => !isVowel(view, letter)),
    vowels: letters.filter(({ letter }) => isVowel(view, letter)),
    solutions: possible.map(({ text, confidence }) => ({ text: restored(view, text), confidence })),
  };
}

/**
 * Makes a reader that remembers the last view: a spin, a lost turn and a hint all leave the board as it was.
 * Pre: none. Post: it throws a RangeError for a view in another language than the solver's.
 */
export function readerFor(solver: Solver): Reader {
  let last: { key: string; insight: Insight } | undefined;
  return (view) => {
    if (view.language !== solver.language.code) {
      throw new RangeError(
        `This coach plays in ${solver.language.name}. Load one with "${view.language}" as its language.`,
      );
    }
    const key = JSON.stringify([view.board, view.called, view.tried, view.consonantsLeft, view.vowelsLeft]);
    if (last?.key !== key) last = { key, insight: insightOf(solver, view) };
    return last.insight;
  };
}
