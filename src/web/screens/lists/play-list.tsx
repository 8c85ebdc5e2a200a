// Takes a list to the set-up screen of a game that plays puzzles.
import { GAME_NAMES, GAMES, type GameName } from '../../../games/index.ts';
import { useServices } from '../../services.ts';
import { Button } from '../../widgets/button.tsx';
import { Dialog } from '../../widgets/dialog.tsx';
import { useWording, useWords } from '../../widgets/words.tsx';
import { type Draft, keepDraft, lastDraft } from '../setup/draft.ts';

/** The choices that play a list, in no more rounds than it has puzzles. */
export function withList({ options }: Draft, list: string, size: number) {
  const { rounds } = options;
  const fewer = typeof rounds === 'number' && size < rounds;
  return { source: 'list', list, options: fewer ? { ...options, rounds: size } : options } as const;
}

export function PlayList({ id, size, onClose }: { id: string; size: number; onClose(): void }) {
  const t = useWords();
  const wording = useWording();
  const { store } = useServices();
  const play = (game: GameName) => {
    keepDraft(store, game, withList(lastDraft(store, game, wording), id, size));
    location.hash = `#/${game}`;
  };
  return (
    <Dialog title={t('lists.play')} onClose={onClose}>
      <div class="row">
        {GAME_NAMES.filter((game) => GAMES[game].puzzles).map((game, index) => (
          <Button key={game} main={index === 0} onClick={() => play(game)}>
            {t(GAMES[game].title)}
          </Button>
        ))}
      </div>
    </Dialog>
  );
}
