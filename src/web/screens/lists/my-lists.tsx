// The host's kept lists, and the way to add one.
import './lists.css';
import { useEffect, useState } from 'preact/hooks';
import { count } from '../../../core/text.ts';
import { LANGUAGES } from '../../../words/languages.ts';
import { useServices } from '../../services.ts';
import { forgetList, type KeptList, keepList, keptLists } from '../../storage/lists.ts';
import { Button } from '../../widgets/button.tsx';
import { Chip } from '../../widgets/chip.tsx';
import { Confirm } from '../../widgets/confirm.tsx';
import type { DraftProps } from '../setup/puzzles.tsx';
import { NewList } from './new-list.tsx';

interface Props extends DraftProps {
  adding: '' | File | null;
  setAdding(first: '' | File | null): void;
}

export function MyLists({ draft, change, adding, setAdding }: Props) {
  const { store } = useServices();
  const [lists, setLists] = useState(() => keptLists(store));
  const [problem, setProblem] = useState('');
  const chosen = lists.find(({ id }) => id === draft.list);
  useEffect(() => {
    if (lists[0] && !chosen) change({ list: lists[0].id });
  }, [lists]);

  const add = async (list: KeptList) => {
    const trouble = await keepList(store, list);
    setProblem(
      trouble ? `This browser's storage is ${trouble}. The list plays now, but is not kept for next time.` : '',
    );
    setLists(keptLists(store));
    setAdding(null);
    const rounds = Math.min(Number(draft.options.rounds), list.puzzles.length);
    change({ list: list.id, options: { ...draft.options, rounds } });
  };
  const forget = ({ id }: { id: string }) => {
    forgetList(store, id);
    setLists(keptLists(store));
  };

  return (
    <div class="my-lists">
      {lists.length === 0 && (
        <p class="aside-note">Vocabulary, spellings, names: paste them from anywhere, or bring a spreadsheet.</p>
      )}
      {lists.length > 0 && (
        <fieldset class="row packs" aria-label="List">
          {lists.map(({ id, name, language, size }) => (
            <Chip key={id} group="list" on={id === draft.list} onChange={() => change({ list: id })}>
              {name} · {count(size, 'puzzle')} · {LANGUAGES[language].name}
            </Chip>
          ))}
        </fieldset>
      )}
      <div class="row">
        <Button onClick={() => setAdding('')}>Add a list</Button>
        {chosen && (
          <>
            <Chip on={draft.inOrder} onChange={(inOrder) => change({ inOrder })}>
              Keep my order
            </Chip>
            <Confirm
              label="Delete list"
              question={`Delete “${chosen.name}” from this browser?`}
              onConfirm={() => forget(chosen)}
            />
          </>
        )}
      </div>
      <p class="problem" role="alert">
        {problem}
      </p>
      {adding !== null && <NewList first={adding} onAdd={add} onClose={() => setAdding(null)} />}
    </div>
  );
}
