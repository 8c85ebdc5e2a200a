// The lobby's menu of the host's lists and the built-in packs.
import { useState } from 'preact/hooks';
import { message } from '../../../messages/message.ts';
import { PACKS, packTitle } from '../../../packs/catalogue.ts';
import type { PublicPlan } from '../../../rooms/protocol.ts';
import { languageName } from '../../../words/languages.ts';
import { useServices } from '../../services.ts';
import { keptLists, openList } from '../../storage/lists.ts';
import { useStored } from '../../storage/use-stored.ts';
import { useWords } from '../../widgets/words.tsx';
import { listPlan, type PuzzlePlan, packPlan } from './plan.ts';

const IN_USE = 'in-use';

/** Of a list, the room tells only its size, so the one in use has an entry of its own. */
export function PuzzleMenu({ plan, onChange }: { plan: PublicPlan; onChange(part: PuzzlePlan): void }) {
  const t = useWords();
  const { store } = useServices();
  const lists = useStored(store, keptLists);
  const [name, setName] = useState<string | null>(null);
  const { puzzles } = plan;
  const languages = [...new Set(PACKS.map(({ language }) => language))];
  languages.sort((a, b) => Number(t.locale.startsWith(b)) - Number(t.locale.startsWith(a)));

  const choose = async (id: string) => {
    const pack = PACKS.find((one) => one.id === id);
    if (pack) return onChange(packPlan(pack.id));
    const list = await openList(store, id);
    if (!list) return;
    setName(list.name);
    onChange(listPlan(list, 'size' in puzzles && puzzles.inOrder));
  };
  return (
    <select
      aria-label={t('setup.puzzles')}
      value={'pack' in puzzles ? puzzles.pack : IN_USE}
      onChange={(event) => choose(event.currentTarget.value)}
    >
      {'size' in puzzles && (
        <option value={IN_USE}>
          {t('lobby.sizedList', { name: name ?? message('lobby.listInUse'), size: puzzles.size })}
        </option>
      )}
      {lists.length > 0 && (
        <optgroup label={t('lists.title')}>
          {lists.map(({ id, name }) => (
            <option key={id} value={id}>
              {name}
            </option>
          ))}
        </optgroup>
      )}
      {languages.map((language) => (
        <optgroup key={language} label={t(languageName({ code: language }))}>
          {PACKS.filter((pack) => pack.language === language).map((pack) => (
            <option key={pack.id} value={pack.id}>
              {t(packTitle(pack))}
            </option>
          ))}
        </optgroup>
      ))}
    </select>
  );
}
