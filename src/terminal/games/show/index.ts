// The show in the terminal, which hands each act to its own game's dialogue.
import { show } from '../../../games/show/index.ts';
import { type Act, gameOf, type ShowMove, type ShowSetup, type ShowView } from '../../../games/show/rules.ts';
import { ACT_TITLES } from '../../../games/show/wording.ts';
import { hiloTerminal } from '../hilo/index.ts';
import { strikesTerminal } from '../strikes/index.ts';
import type { Position, TerminalGame, TurnPrompt } from '../terminal-game.ts';
import { wheelTerminal } from '../wheel/index.ts';
import { withScoreboard } from './scene.ts';

const ACTS: Record<Act['name'], TerminalGame> = {
  opener: hiloTerminal,
  wheel: wheelTerminal,
  tiebreak: hiloTerminal,
  finale: strikesTerminal,
};

const inAct = (position: Position<ShowView>): Position => ({ ...position, view: position.view.act.view });

/** Quitting Hi-Lo would end the whole show, so it is asked first. */
function confirmingQuit(prompt: TurnPrompt<ShowMove>): TurnPrompt<ShowMove> {
  const sure = () => prompt.confirm('Do you want to leave the show');
  return { ...prompt, play: async (move) => (move.type !== 'quit' || (await sure())) && prompt.play(move) };
}

const opens = ({ name, view }: Act) =>
  name === 'wheel' ? view.last.type === 'dealt' && view.round === 1 : view.last.type === 'started';

export const showTerminal: TerminalGame<ShowSetup, ShowView, ShowMove> = {
  game: show,
  command: {
    description: 'a whole night: Hi-Lo, the Wheel, then Three Strikes for the car',
    examples: ['show', 'show --players 2 --bots 1 --rounds 3 --save friday.json'],
  },
  menu: [
    {
      label: 'The whole show',
      about: 'Hi-Lo, the Wheel, then play for the car',
      names: ['show'],
      flags: { bots: 'ask' },
    },
  ],
  odds: { options: ['oneStrike'], load: () => import('./odds.ts') },
  once: true,
  setup: wheelTerminal.setup,
  scene: (position) => withScoreboard(ACTS[position.view.act.name].scene(inAct(position)), position),
  welcome: (rules) => ({ lines: [], words: rules }),
  words(position, lines, resumed) {
    const { act, last } = position.view;
    if (last.type === 'left') return [...lines];
    const title = resumed || opens(act) ? ['', `${position.t(ACT_TITLES[act.name])}.`] : [];
    return [...title, ...ACTS[act.name].words(inAct(position), lines, resumed)];
  },
  turn(prompt, position) {
    const { name } = position.view.act;
    return ACTS[name].turn(name === 'finale' ? prompt : confirmingQuit(prompt), inAct(position));
  },
  inPlay: ({ act }) => gameOf(act),
};
