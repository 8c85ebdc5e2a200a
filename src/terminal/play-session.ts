// A session: the saved game carried on, then new games for as long as people want them.
import type { Coach } from '../core/coach.ts';
import type { Match } from '../core/match.ts';
import type { WheelSetup } from '../games/wheel/types.ts';
import type { Dialogue, PlayContext } from './games/terminal-game.ts';
import { MatchRunner } from './match-runner.ts';
import { titleScene } from './menu/scene.ts';
import { askYesOrNo } from './questions.ts';

/** A game played again keeps the terms of the one before it. */
function asBefore(context: PlayContext): PlayContext {
  const setup: Partial<WheelSetup & { oneStrike: boolean }> | undefined = context.session.match?.record.setup;
  if (!setup) return context;
  const { rounds, language, oneStrike, typed } = setup;
  return { ...context, options: { ...context.options, rounds, language, oneStrike, typed } };
}

/** Plays until people have had enough. Rejects with EndOfInput if the answers run out first. */
export async function playSession(dialogue: Dialogue, context: PlayContext): Promise<void> {
  const { terminal, session } = context;
  let loading: Promise<Coach> | undefined;
  const coach = () => (loading ??= import('../games/coaches.ts').then(({ loadCoach }) => loadCoach(session.game.name)));
  const play = (match: Match, opening: 'new' | 'resumed') =>
    new MatchRunner(dialogue, asBefore(context), match, coach).run(opening);
  const again = () => askYesOrNo(terminal, 'Do you want to play again', session.game.rules);
  const single = dialogue.once && !terminal.interactive;

  if (session.match) {
    const finished = session.match.view.over;
    await play(session.match, 'resumed');
    if ((single && !finished) || !(await again())) return;
  }
  do {
    if (session.match) terminal.clear();
    await terminal.present({ scene: titleScene(session.game.title), lines: [], words: [] });
    const match = session.start(await dialogue.setup(asBefore(context)));
    context.save();
    await play(match, 'new');
  } while (!single && (await again()));
}
