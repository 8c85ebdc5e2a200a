// The baseline: a plain dictionary filter, over the solver's own vocabulary.
import { candidatesFor } from '../../src/solver/candidates.ts';
import type { Solver } from '../../src/solver/index.ts';
import { type Model, spell } from '../../src/solver/model.ts';
import { fillIn, readPosition } from '../../src/solver/position.ts';

/** Calls the letter that is in the largest share of the words that fit, and solves when one word fits each slot. */
export function dictionaryFilter(model: Model): Pick<Solver, 'language' | 'next'> {
  return {
    language: model.alphabet.language,
    next(position) {
      const board = readPosition(position, model.alphabet);
      const fits = board.slots.map((slot) => {
        if (!slot.pattern.includes('_')) return [slot.pattern];
        const { bucket, words } = candidatesFor(model, slot, board.open);
        return words.map((word) => spell(bucket, word));
      });
      const solve = fillIn(
        board,
        fits.map(([word = '']) => word),
      ).join('');
      if (fits.every((words) => words.length === 1) && !board.wrong.includes(model.alphabet.gist(solve)))
        return { solve, confidence: 1 };
      const share = (letter: string) =>
        fits.reduce(
          (sum, words) => sum + words.filter((word) => word.includes(letter)).length / (words.length || 1),
          0,
        );
      const open = [...model.commonest].filter((letter) => board.open.includes(letter));
      const [best] = open.map((letter) => ({ letter, share: share(letter) })).sort((a, b) => b.share - a.share);
      return { call: best?.letter ?? '', confidence: 0 };
    },
  };
}
