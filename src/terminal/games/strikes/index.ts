// The dialogue of Three Strikes.
import { type StrikesSetup, strikes } from '../../../games/strikes/index.ts';
import { POSITIONS } from '../../../games/strikes/price.ts';
import type { StrikesMove, StrikesView } from '../../../games/strikes/rules.ts';
import { ONE_STRIKE_RULE, RULES } from '../../../games/strikes/wording.ts';
import { askSeats, insist, wholeNumberIn } from '../../questions.ts';
import type { Dialogue } from '../terminal-game.ts';
import { strikesScene } from './scene.ts';

const WELCOME = '*********** Welcome to Three Strikes Game ***********';
const PICK = "Enter 'p' to pick a chip, or any other key to quit the game: ";
const PLACE = 'Which position do you think it is? ';

const rules = ({ oneStrike }: StrikesView) => (oneStrike ? RULES.with(-1, ONE_STRIKE_RULE) : RULES);

function standing(view: StrikesView): string[] {
  const digits = POSITIONS.map((position) => view.panel[position] ?? '_');
  const panel = [`Panel: $ ${digits.join(' ')}`, `         ${POSITIONS.join(' ')}`];
  return [`Strikes hit: ${view.strikes}`, `Digits placed: ${view.placed}`, ...panel];
}

export const strikesDialogue: Dialogue<StrikesSetup, StrikesView, StrikesMove> = {
  game: strikes,
  setup: async (context) => ({
    seats: await askSeats(context, context.options.bots ? 0 : 1),
    oneStrike: context.options.oneStrike,
  }),
  scene: strikesScene,
  welcome: (view) => ({ lines: rules(view).slice(-2), words: [WELCOME, ...rules(view)] }),
  words(view, _seats, lines, resumed) {
    if (view.hand !== null) return resumed ? [...standing(view), ...lines] : [...lines];
    // The panel follows the pick's result, which is one line, and comes before the words that end a game.
    const result = view.over ? Number(view.last.type !== 'quit') : lines.length;
    return lines.toSpliced(result, 0, ...standing(view));
  },
  async turn(prompt, view) {
    if (view.hand !== null)
      return insist(prompt, PLACE, (answer) => ({ type: 'place', position: wholeNumberIn(answer) }));
    const answer = await prompt.ask(PICK);
    return answer && prompt.play({ type: answer.toLowerCase() === 'p' ? 'pick' : 'quit' });
  },
  rules,
  reveal: (price) => [
    `The price must be hidden: ${price}`,
    "(Shhhh! It's revealed to you as the programmer's darling!!!)",
  ],
};
