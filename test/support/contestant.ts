// A person who plays a show through the binary, peeking at the answers.
import { readFileSync } from 'node:fs';
import { openSave } from '../../src/games/index.ts';

/** The answers that make the next move of the show saved in `file`: a spin and a letter, then whatever wins. */
export function nextAnswers(file: string): string[] {
  const { match } = openSave(readFileSync(file, 'utf8'));
  const { name, view } = match.view.act;
  const { answer } = match.backstage();
  if (name === 'finale') return [view.hand === null ? 'p' : String(5 - answer.indexOf(view.hand))];
  if (name !== 'wheel') return [view.count < 3 ? String(view.low) : answer];
  if (view.phase === 'call')
    return [[...answer.toUpperCase()].find((c) => /[^AEIOU\W\d]/.test(c) && !view.called.includes(c))];
  return view.players[view.turn].money === 0 && view.consonantsLeft ? ['1'] : ['2', answer];
}
