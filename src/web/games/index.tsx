// Every game's module, by the game's name.
import type { GameName } from '../../games/index.ts';
import { everyoneHiLo, everyonePractice, everyoneStrikes } from './everyone/index.tsx';
import { hiloModule } from './hilo/index.tsx';
import type { GameModule } from './module.ts';
import { PosterFrame } from './poster.tsx';
import { showModule } from './show/index.tsx';
import { strikesModule } from './strikes/index.tsx';
import { practiceModule, tossupModule } from './tossup/index.tsx';
import { wheelModule } from './wheel/index.tsx';

const MODULES: Readonly<Record<string, GameModule> & Record<GameName, GameModule>> = {
  show: showModule,
  wheel: wheelModule,
  strikes: strikesModule,
  hilo: hiloModule,
  tossup: tossupModule,
  practice: practiceModule,
  'everyone-hilo': everyoneHiLo,
  'everyone-strikes': everyoneStrikes,
  'everyone-practice': everyonePractice,
};

export const moduleOf = (game: string): GameModule => MODULES[game as GameName];

export function Poster({ game }: { game: GameName }) {
  const { Poster: Drawings } = moduleOf(game);
  return (
    <PosterFrame name={game}>
      <Drawings />
    </PosterFrame>
  );
}
