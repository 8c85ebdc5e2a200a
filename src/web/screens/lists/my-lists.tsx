// On a game's set-up screen: the choice among the host's lists, and the way to add one.
import './lists.css';
import { useEffect } from 'preact/hooks';
import { languageName } from '../../../words/languages.ts';
import { useServices } from '../../services.ts';
import { type KeptList, keepList, keptLists } from '../../storage/lists.ts';
import { useStored } from '../../storage/use-stored.ts';
import { Button } from '../../widgets/button.tsx';
import { Chip } from '../../widgets/chip.tsx';
import { useWords } from '../../widgets/words.tsx';
import type { DraftProps } from '../setup/draft.ts';
import { AddList } from './add-list.tsx';
import { withList } from './play-list.tsx';
import { ListTrouble } from './trouble.tsx';

interface Props extends DraftProps {
  adding: '' | File | null;
  setAdding(first: '' | File | null): void;
}

export function MyLists({ draft, change, adding, setAdding }: Props) {
  const t = useWords();
  const { store } = useServices();
  const lists = useStored(store, keptLists);
  const chosen = lists.find(({ id }) => id === draft.list);
  useEffect(() => {
    if (lists[0] && !chosen) change({ list: lists[0].id });
  }, [chosen?.id, lists.length]);

  const add = (list: KeptList) => {
    keepList(store, list);
    setAdding(null);
    change(withList(draft, list.id, list.puzzles.length));
  };

  return (
    <div class="my-lists">
      {lists.length === 0 && <p class="aside-note">{t('lists.none')}</p>}
      {lists.length > 0 && (
        <fieldset class="row packs" aria-label={t('lists.choice')}>
          {lists.map(({ id, name, language, size }) => (
            <Chip key={id} group="list" on={id === draft.list} onChange={() => change({ list: id })}>
              {name} · {t('lists.about', { size, language: languageName({ code: language }) })}
            </Chip>
          ))}
        </fieldset>
      )}
      <div class="row">
        <Button onClick={() => setAdding('')}>{t('lists.add')}</Button>
        {chosen && (
          <>
            <Chip on={draft.inOrder} onChange={(inOrder) => change({ inOrder })}>
              {t('lists.inOrder')}
            </Chip>
            <a class="button quiet" href={`#/lists/${chosen.id}`}>
              {t('lists.edit')}
            </a>
          </>
        )}
      </div>
      <ListTrouble />
      {adding !== null && <AddList first={adding} discreet onAdd={add} onClose={() => setAdding(null)} />}
    </div>
  );
}
