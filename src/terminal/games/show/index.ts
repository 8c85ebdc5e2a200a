// The dialogue of the show, which hands each act to its own game's dialogue.
import { show } from '../../../games/show/index.ts';
import type { Act, ShowMove, ShowSetup, ShowView } from '../../../games/show/rules.ts';
import { ACT_TITLES, RULES } from '../../../games/show/wording.ts';
import { hiloDialogue } from '../hilo/index.ts';
import { strikesDialogue } from '../strikes/index.ts';
import type { Dialogue, TurnPrompt } from '../terminal-game.ts';
import { pauseBetweenRounds, wheelDialogue, wheelSetup } from '../wheel/dialogue.ts';
import { showScene } from './scene.ts';

const DIALOGUES: Record<Act['name'], Dialogue> = {
  opener: hiloDialogue,
  wheel: wheelDialogue,
  tiebreak: hiloDialogue,
  finale: strikesDialogue,
};

/** Quitting Hi-Lo would end the whole show, so it is asked first. */
function wary(prompt: TurnPrompt<ShowMove>): TurnPrompt<ShowMove> {
  const sure = () => prompt.confirm('Do you want to leave the show');
  return { ...prompt, play: async (move) => (move.type !== 'quit' || (await sure())) && prompt.play(move) };
}

const opens = ({ name, view }: Act) =>
  name === 'wheel' ? view.last.type === 'dealt' && view.round === 1 : view.last.type === 'started';

export const showDialogue: Dialogue<ShowSetup, ShowView, ShowMove> = {
  game: show,
  once: true,
  setup: async (context) => ({ ...(await wheelSetup(context)), oneStrike: context.options.oneStrike }),
  scene: showScene,
  welcome: () => ({ lines: [], words: RULES }),
  words({ act, last }, seats, lines, resumed) {
    if (last.type === 'left') return [...lines];
    const title = resumed || opens(act) ? ['', `${ACT_TITLES[act.name]}.`] : [];
    return [...title, ...DIALOGUES[act.name].words(act.view, seats, lines, resumed)];
  },
  turn: (prompt, { act }, seats) =>
    DIALOGUES[act.name].turn(act.name === 'finale' ? prompt : wary(prompt), act.view, seats),
  interval: pauseBetweenRounds,
  rules: ({ act }) => DIALOGUES[act.name].rules?.(act.view) ?? DIALOGUES[act.name].game.rules,
};
