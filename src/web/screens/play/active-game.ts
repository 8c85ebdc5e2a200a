// The game that a snapshot is of, and its latest step in words.
import type { Game } from '../../../core/game.ts';
import { narration, type Snapshot } from '../../../core/snapshot.ts';
import { gameNamed } from '../../../games/index.ts';
import { moduleOf } from '../../games/index.tsx';
import type { GameModule } from '../../games/module.ts';
import { paragraph } from '../../games/paragraph.ts';
import type { Words } from '../../widgets/words.tsx';

interface ActiveGame {
  readonly game: Game;
  readonly module: GameModule;
}

export const activeGame = ({ game }: Snapshot): ActiveGame => ({
  game: gameNamed(game) as Game,
  module: moduleOf(game),
});

/** In few words: the board and the podiums show the rest. */
export function captionOf(snapshot: Snapshot, t: Words): string {
  const { lines, caption = lines } = narration(activeGame(snapshot).game, snapshot);
  return paragraph(caption, t);
}

/** In full, with how things stand, for a screen reader. */
export function speechOf(snapshot: Snapshot, t: Words): string {
  const { game, module } = activeGame(snapshot);
  const { action, lines } = narration(game, snapshot);
  return paragraph([action, ...lines, ...module.status(snapshot.view, snapshot.seats)], t);
}
