// The show in the terminal, which hands each act to its own game's dialogue.
import { show } from '../../../games/show/index.ts';
import { type Act, gameOf, isWheel, type ShowMove, type ShowSetup, type ShowView } from '../../../games/show/rules.ts';
import { actTitle, forPrize } from '../../../games/show/wording.ts';
import { pauseThenNext } from '../../questions.ts';
import { hiloTerminal } from '../hilo/index.ts';
import { strikesTerminal } from '../strikes/index.ts';
import type { Position, TerminalGame, TurnPrompt } from '../terminal-game.ts';
import { WHEEL_FLAGS, wheelTerminal } from '../wheel/index.ts';
import { withScoreboard } from './scene.ts';

const ACTS: Record<Act['name'], TerminalGame> = {
  opener: hiloTerminal,
  wheel: wheelTerminal,
  tiebreak: hiloTerminal,
  finale: strikesTerminal,
  bonus: wheelTerminal,
};

const inAct = (position: Position<ShowView>): Position => ({
  ...position,
  view: position.view.act.view,
  prize: position.view.programme.prize,
});

/** Quitting Hi-Lo would end the whole show, so it is asked first. */
function confirmingQuit(prompt: TurnPrompt<ShowMove>): TurnPrompt<ShowMove> {
  const sure = () => prompt.confirm('Do you want to leave the show');
  return { ...prompt, play: async (move) => (move.type !== 'quit' || (await sure())) && prompt.play(move) };
}

const opens = (act: Act) =>
  isWheel(act)
    ? act.view.last.type === 'dealt' && (act.view.round === 1 || act.name === 'bonus')
    : act.view.last.type === 'started';

export const showTerminal: TerminalGame<ShowSetup, ShowView, ShowMove> = {
  game: show,
  command: {
    description: 'a whole night: Hi-Lo, the Wheel, then Three Strikes for the car',
    examples: [
      'show',
      'show --players 2 --bots 1 --rounds 3 --save friday.json',
      'show --rules tv --opener tossup --finale bonus --prize "the last slice"',
    ],
    flags: {
      ...WHEEL_FLAGS,
      opener: { help: 'what decides who spins first (default: hilo)' },
      finale: { help: 'what the winner plays at the end (default: strikes)' },
      theme: { help: 'the colours (default: studio)' },
    },
  },
  menu: [
    {
      label: 'The whole show',
      about: 'Hi-Lo, the Wheel, then play for the car',
      names: ['show'],
      flags: { bots: 'ask' },
    },
  ],
  odds: { options: ['oneStrike', 'rules'], load: () => import('./odds.ts') },
  once: true,
  setup: wheelTerminal.setup,
  scene: (position) => withScoreboard(ACTS[position.view.act.name].scene(inAct(position)), position),
  welcome(rules, { programme: { title } }) {
    const lines = title ? [`Welcome to ${title}`] : [];
    return { lines, words: [...lines, ...rules] };
  },
  words(position, lines, resumed) {
    const { act, last } = position.view;
    if (last.type === 'left' || last.type === 'closed') return [...lines];
    const title = resumed || opens(act) ? ['', `${position.t(actTitle(position.view))}.`] : [];
    return [...title, ...ACTS[act.name].words(inAct(position), lines, resumed)];
  },
  turn(prompt, position) {
    const { name } = position.view.act;
    return ACTS[name].turn(name === 'finale' ? prompt : confirmingQuit(prompt), inAct(position));
  },
  interval(prompt, position, context) {
    const { act } = position.view;
    return ACTS[act.name].interval?.(prompt, inAct(position), context) ?? pauseThenNext(prompt, context);
  },
  rulesNow({ act, programme }, setup) {
    const rules = gameOf(act).rules({ ...setup, ...(isWheel(act) && { rules: act.view.rules }) });
    return rules.map((rule) => forPrize(rule, programme));
  },
};
