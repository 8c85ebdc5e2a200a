// Three Strikes in the terminal.
import { type StrikesSetup, strikes } from '../../../games/strikes/index.ts';
import { POSITIONS, plainPanel } from '../../../games/strikes/price.ts';
import type { StrikesMove, StrikesView } from '../../../games/strikes/rules.ts';
import { askSeats, insist, wholeNumberIn } from '../../questions.ts';
import type { TerminalGame } from '../terminal-game.ts';
import { strikesScene } from './scene.ts';

const WELCOME = '*********** Welcome to Three Strikes Game ***********';
const PICK = "Enter 'p' to pick a chip, or any other key to quit the game: ";
const PLACE = 'Which position do you think it is? ';

function standing(view: StrikesView): string[] {
  const panel = [`Panel: $ ${plainPanel(view.panel)}`, `         ${POSITIONS.join(' ')}`];
  return [`Strikes hit: ${view.strikes}`, `Digits placed: ${view.placed}`, ...panel];
}

export const strikesTerminal: TerminalGame<StrikesSetup, StrikesView, StrikesMove> = {
  game: strikes,
  command: {
    description: "place the five digits of the car's price before the third strike",
    examples: ['strikes', 'strikes --coach', 'strikes --players 0 --bots 1 --level hard'],
    rig: 'fix the price, then the first chips: 54307,4,X,7,3',
    credit: true,
  },
  menu: [
    { label: 'Three Strikes', about: 'place five digits to win the car', names: ['strikes'] },
    {
      label: 'Exact odds',
      about: 'the true chance of the car',
      names: ['odds'],
      section: 'tools',
      command: ['odds', 'strikes'],
    },
    {
      label: 'Simulate',
      about: 'the computer plays 100,000 times for the car',
      names: ['simulate'],
      section: 'tools',
      command: ['simulate', 'strikes', '--games', '100000'],
    },
  ],
  odds: { options: ['oneStrike'], load: () => import('./odds.ts') },
  setup: async (context) => ({ ...context.given, seats: await askSeats(context, context.options.bots ? 0 : 1) }),
  scene: strikesScene,
  welcome: (rules) => ({ lines: rules.slice(-2), words: [WELCOME, ...rules] }),
  words({ view }, lines, resumed) {
    if (view.hand !== null) return resumed ? [...standing(view), ...lines] : [...lines];
    // The panel follows the pick's result, which is one line, and comes before the words that end a game.
    const result = view.over ? Number(view.last.type !== 'quit') : lines.length;
    return lines.toSpliced(result, 0, ...standing(view));
  },
  async turn(prompt, { view }) {
    if (view.hand !== null)
      return insist(prompt, PLACE, (answer) => ({ type: 'place', position: wholeNumberIn(answer) }));
    const answer = await prompt.ask({ prompt: PICK });
    return answer && prompt.play({ type: answer.toLowerCase() === 'p' ? 'pick' : 'quit' });
  },
  reveal: (price) => [
    `The price must be hidden: ${price}`,
    "(Shhhh! It's revealed to you as the programmer's darling!!!)",
  ],
};
