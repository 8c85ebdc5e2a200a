// A sitting: the saved game carried on, then new games for as long as people want them.
import type { Coach } from '../core/coach.ts';
import type { Match } from '../core/match.ts';
import type { WheelSetup } from '../games/wheel/types.ts';
import type { Dialogue, Sitting } from './dialogues/dialogue.ts';
import { askYesOrNo } from './dialogues/questions.ts';
import { Presenter } from './presenter.ts';

/** A game played again keeps the terms of the one before it. */
function asBefore(sitting: Sitting): Sitting {
  const setup: Partial<WheelSetup & { oneStrike: boolean }> | undefined = sitting.session.match?.record.setup;
  if (!setup) return sitting;
  const { rounds, language, oneStrike, typed } = setup;
  return { ...sitting, wishes: { ...sitting.wishes, rounds, language, oneStrike, typed } };
}

/** Plays until people have had enough. Rejects with EndOfInput if the answers run out first. */
export async function sit(dialogue: Dialogue, sitting: Sitting): Promise<void> {
  const { terminal, session } = sitting;
  let loading: Promise<Coach> | undefined;
  const coach = () => (loading ??= import('../games/coaches.ts').then(({ loadCoach }) => loadCoach(session.game.name)));
  const play = (match: Match, opening: 'new' | 'resumed') =>
    new Presenter(dialogue, asBefore(sitting), match, coach).run(opening);
  const again = () => askYesOrNo(terminal, 'Do you want to play again', session.game.rules);
  const single = dialogue.once && !terminal.attended;

  if (session.match) {
    const finished = session.match.view.over;
    await play(session.match, 'resumed');
    if ((single && !finished) || !(await again())) return;
  }
  do {
    if (session.match) terminal.clear();
    await terminal.present({ subject: { kind: 'lobby', title: session.game.title }, lines: [], words: [] });
    const match = session.start(await dialogue.setup(asBefore(sitting)));
    sitting.save();
    await play(match, 'new');
  } while (!single && (await again()));
}
