// The solutions and words that a sample of readings suggests. Only dictionary words, and those on show, are ever named.
import type { Model } from './model.ts';
import { type Board, fillIn } from './position.ts';
import type { Reading } from './readings.ts';

export interface Solution {
  /** In capitals, with the board's own spacing and punctuation. */
  readonly text: string;
  /** The chance that it is right. */
  readonly confidence: number;
}

export interface LikelyWord extends Solution {
  /** Which of the board's space-separated words it is, from 0. */
  readonly index: number;
}

const MOST_SOLUTIONS = 10;

export function likeliestSolutions(model: Model, board: Board, readings: readonly Reading[]): Solution[] {
  const solutions: Solution[] = [];
  for (const { words, invented, chance } of readings) {
    if (invented.length > 0 || isUnfit(model, board, words)) continue;
    solutions.push({ text: fillIn(board, words).join(''), confidence: Math.min(1, chance) });
    if (solutions.length === MOST_SOLUTIONS) break;
  }
  return solutions;
}

/** The unfinished word whose guess would turn the most tiles for the least risk. */
export function likeliestWord(model: Model, board: Board, readings: readonly Reading[]): LikelyWord | null {
  let best: LikelyWord | null = null;
  let bestScore = 0;
  for (const [index, { from, to }] of spacedWords(board).entries()) {
    const slots = board.slots.flatMap(({ at }, slot) => (at >= from && at < to ? [slot] : []));
    const hidden = board.characters.slice(from, to).filter((tile) => tile === '_').length;
    const guess = hidden > 0 && commonest(readings, slots);
    if (!guess) continue;
    const score = guess.chance ** 2 * Math.sqrt(hidden);
    const alone = guess.words.map((word, slot) => (slots.includes(slot) ? word : (board.slots[slot]?.pattern ?? '')));
    if (score <= bestScore || isUnfit(model, board, alone)) continue;
    const text = fillIn(board, guess.words).slice(from, to).join('');
    best = { text: text.replace(/^\P{L}+|\P{L}+$/gu, ''), index, confidence: Math.min(1, guess.chance) };
    bestScore = score;
  }
  return best;
}

function spacedWords({ characters }: Board): { from: number; to: number }[] {
  const outline = characters.map((character) => (/\s/.test(character) ? ' ' : 'x')).join('');
  return Array.from(outline.matchAll(/x+/g), ({ 0: run, index }) => ({ from: index, to: index + run.length }));
}

/** The likeliest way to fill some slots with dictionary words. */
function commonest(readings: readonly Reading[], slots: readonly number[]) {
  const chances = new Map<string, number>();
  let best: Pick<Reading, 'words' | 'chance'> | null = null;
  for (const { words, invented, chance } of readings) {
    if (invented.some((slot) => slots.includes(slot))) continue;
    const key = slots.map((slot) => words[slot]).join(' ');
    const sum = (chances.get(key) ?? 0) + chance;
    chances.set(key, sum);
    if (sum > (best?.chance ?? 0)) best = { words, chance: sum };
  }
  return best;
}

/** Whether the words complete an offensive phrase that the board does not already show. */
function isUnfit(model: Model, board: Board, words: readonly string[]): boolean {
  const text = ` ${words.join(' ')} `;
  const shown = ` ${board.slots.map(({ pattern }) => pattern).join(' ')} `;
  return model.unfit.some((phrase) => text.includes(phrase) && !shown.includes(phrase));
}
