// The buttons that end a set-up screen: one for each way to play its game.
import { variantsOf } from '../../../games/index.ts';
import { message } from '../../../messages/message.ts';
import { IS_ONE_FILE } from '../../files.ts';
import { moduleOf } from '../../games/index.tsx';
import type { Way } from '../../games/module.ts';
import { Button } from '../../widgets/button.tsx';
import { useWords } from '../../widgets/words.tsx';

const usualWays = (game: string): Way[] => [
  { game, room: false, label: message('setup.start') },
  { game, room: true, label: message('setup.phones') },
  ...variantsOf(game).map(({ name }) => ({ game: name, room: true, label: message('setup.everyone') })),
];

/** The first way submits the form. */
export function Ways({ game, onChoose }: { game: string; onChoose(way: Way): void }) {
  const t = useWords();
  const ways = (moduleOf(game).ways ?? usualWays(game)).filter(({ room }) => !(room && IS_ONE_FILE));
  return ways.map((way, i) => (
    <Button key={i} {...(i === 0 ? { look: 'gold', main: true } : { onClick: () => onChoose(way) })}>
      {way.note ? (
        <span class="way">
          {t(way.label)} <small>{t(way.note)}</small>
        </span>
      ) : (
        t(way.label)
      )}
    </Button>
  ));
}
