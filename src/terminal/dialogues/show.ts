// The dialogue of the show, which hands each act to its own game's dialogue.
import { show } from '../../games/show/index.ts';
import type { Act, ShowMove, ShowSetup, ShowView } from '../../games/show/rules.ts';
import { ACT_TITLES, RULES } from '../../games/show/wording.ts';
import type { Desk, Dialogue } from './dialogue.ts';
import { hiloDialogue } from './hilo.ts';
import { strikesDialogue } from './strikes.ts';
import { breather, wheelDialogue, wheelSetup } from './wheel.ts';

const DIALOGUES: Record<Act['name'], Dialogue> = {
  opener: hiloDialogue,
  wheel: wheelDialogue,
  tiebreak: hiloDialogue,
  finale: strikesDialogue,
};

/** Quitting Hi-Lo would end the whole show, so it is asked first. */
function wary(desk: Desk<ShowMove>): Desk<ShowMove> {
  const sure = () => desk.confirm('Do you want to leave the show');
  return { ...desk, play: async (move) => (move.type !== 'quit' || (await sure())) && desk.play(move) };
}

const opens = ({ name, view }: Act) =>
  name === 'wheel' ? view.last.type === 'dealt' && view.round === 1 : view.last.type === 'started';

export const showDialogue: Dialogue<ShowSetup, ShowView, ShowMove> = {
  game: show,
  once: true,
  setup: async (sitting) => ({ ...(await wheelSetup(sitting)), oneStrike: sitting.wishes.oneStrike }),
  subject: (view, seats) => ({ kind: 'show', view, seats }),
  welcome: () => ({ lines: [], words: RULES }),
  words({ act, last }, seats, lines, resumed) {
    if (last.type === 'left') return [...lines];
    const title = resumed || opens(act) ? ['', `${ACT_TITLES[act.name]}.`] : [];
    return [...title, ...DIALOGUES[act.name].words(act.view, seats, lines, resumed)];
  },
  turn: (desk, { act }, seats) => DIALOGUES[act.name].turn(act.name === 'finale' ? desk : wary(desk), act.view, seats),
  interval: breather,
  rules: ({ act }) => DIALOGUES[act.name].rules?.(act.view) ?? DIALOGUES[act.name].game.rules,
};
