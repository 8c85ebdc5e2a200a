// Toss-up in the terminal, where it is practice: a line is an answer, and an empty line turns a tile.
import { seatsFor } from '../../../core/seats.ts';
import { practice } from '../../../games/tossup/index.ts';
import type { PracticeMove, PracticeSetup, PracticeView } from '../../../games/tossup/practice.ts';
import { findPack } from '../../../packs/catalogue.ts';
import { plainBoard } from '../../../words/board.ts';
import { MAX_ROUNDS } from '../../../words/setup.ts';
import { dealFromList, headingOf } from '../../puzzles.ts';
import type { PlayContext, TerminalGame } from '../terminal-game.ts';
import { practiceScene } from './scene.ts';

/** All of somebody's own list is practised, and a handful of a built-in pack. */
async function usualRounds({ session, list }: PlayContext): Promise<unknown> {
  if (findPack(session.options.pack ?? '')) return practice.options.rounds?.initial;
  return Math.min(MAX_ROUNDS, (await list()).puzzles.length);
}

const HOW = 'Type the answer, or press Enter to turn a tile.';

export const tossUpTerminal: TerminalGame<PracticeSetup, PracticeView, PracticeMove> = {
  game: practice,
  command: {
    description: 'practise a word list from its clues, until you know every word',
    examples: ['tossup --pack words.csv', 'tossup --pack animals --rounds 5'],
    flags: { rounds: { help: 'how many words (default: all of your list; 10 of a built-in pack)' } },
  },
  menu: [
    {
      label: 'Toss-up',
      about: 'practise a word list from its clues',
      names: ['tossup', 'toss-up'],
      section: 'further',
      asksForList: true,
    },
  ],
  once: true,
  async setup(context) {
    const options = { ...context.given, rounds: Number(context.given.rounds ?? (await usualRounds(context))) };
    return { ...options, seats: seatsFor(1), ...(await dealFromList(context, options)) };
  },
  scene: practiceScene,
  welcome: () => ({ lines: [], words: [HOW] }),
  words({ view }, lines, resumed) {
    if (view.over) return [...lines];
    const fresh = resumed || view.last.type === 'started' || view.last.type === 'ended';
    return [...lines, ...(fresh ? ['', ...headingOf(view)] : []), `The word is ${plainBoard(view.board)}`];
  },
  async turn(prompt, { view }) {
    const stuck = view.turned === view.turnable;
    const keys = [stuck ? 'Enter show the word' : 'Enter turn a tile'];
    const text = await prompt.ask({ prompt: 'Your answer: ', keys, emptyMoves: true });
    return prompt.play(text ? { type: 'answer', text } : { type: stuck ? 'pass' : 'turn' });
  },
};
