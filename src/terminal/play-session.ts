// A session: the saved game carried on, then new games for as long as people want them.
import type { Match } from '../core/match.ts';
import { optionsOf } from '../core/options.ts';
import { CoachCache } from '../games/coaches.ts';
import type { GameOptions, PlayContext, TerminalGame } from './games/terminal-game.ts';
import { MatchRunner } from './match-runner.ts';
import { titleScene } from './menu/scene.ts';
import { askYesOrNo, rulesOf } from './questions.ts';
import { wordsFor } from './wording.ts';

/** A game played again keeps the terms of the one before it. */
function asBefore(context: PlayContext): PlayContext {
  const { game, match } = context.session;
  if (!match) return context;
  const { language, typed } = match.record.setup as GameOptions;
  return { ...context, options: { ...context.options, language, typed }, given: optionsOf(game, match.record.setup) };
}

/** Plays until people have had enough. Rejects with EndOfInput if the answers run out first. */
export async function playSession(terminalGame: TerminalGame, context: PlayContext): Promise<void> {
  const { terminal, session } = context;
  const coaches = new CoachCache();
  const play = (match: Match, opening: 'new' | 'resumed') =>
    new MatchRunner(terminalGame, asBefore(context), match, coaches).run(opening);
  const again = () => askYesOrNo(terminal, 'Do you want to play again', rulesOf(asBefore(context)));
  const single = terminalGame.once && !terminal.interactive;

  if (session.match) {
    const finished = session.match.view.over;
    await play(session.match, 'resumed');
    if ((single && !finished) || !(await again())) return;
  }
  do {
    if (session.match) terminal.clear();
    await terminal.present({ scene: titleScene(wordsFor()(session.game.title)), lines: [], words: [] });
    const match = session.start(await terminalGame.setup(asBefore(context)));
    context.save();
    await play(match, 'new');
  } while (!single && (await again()));
}
