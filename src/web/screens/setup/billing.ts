// The title and the colours of a screen that comes before a game.
import type { Game } from '../../../core/game.ts';
import type { OptionValues } from '../../../core/options.ts';
import { moduleOf } from '../../games/index.tsx';
import { useTheme } from '../../widgets/theme.ts';
import { useWords } from '../../widgets/words.tsx';

/** Lights the page in the host's colours, and gives the title: theirs, or else the game's. */
export function useBilling(game: Game, options: OptionValues): string {
  const t = useWords();
  const billing = moduleOf(game.name).choices?.billing?.(options);
  useTheme(billing?.theme);
  return billing?.title.trim() || t(game.title);
}
