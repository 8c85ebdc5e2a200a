// My lists: every kept list, the ways to make another, and the backup. With an id, that list's editor.
import './lists.css';
import { useState } from 'preact/hooks';
import { reasonOf } from '../../../messages/error.ts';
import { type Message, message } from '../../../messages/message.ts';
import { languageName } from '../../../words/languages.ts';
import { kindOf } from '../../own-files.ts';
import { useServices } from '../../services.ts';
import { type KeptList, keepList, keptLists } from '../../storage/lists.ts';
import { newId } from '../../storage/store.ts';
import { useStored } from '../../storage/use-stored.ts';
import { Button } from '../../widgets/button.tsx';
import { download } from '../../widgets/download.ts';
import { useDroppedFile } from '../../widgets/dropped-file.ts';
import { FileButton } from '../../widgets/file-button.tsx';
import { Page } from '../../widgets/page.tsx';
import { useWords } from '../../widgets/words.tsx';
import { anyHandIn, openHandIns } from '../homework/bring.ts';
import { AddList } from './add-list.tsx';
import { backUp, restore } from './backup.ts';
import { ListEditor, openEditor } from './editor.tsx';
import { ListTrouble } from './trouble.tsx';

function AllLists() {
  const t = useWords();
  const { store } = useServices();
  const lists = useStored(store, keptLists);
  const [adding, setAdding] = useState<'' | File | null>(null);
  const [news, setNews] = useState<{ text: Message; bad?: boolean }>();
  const fail = (error: unknown) => setNews({ text: reasonOf(error), bad: true });

  const add = (list: KeptList) => {
    keepList(store, list);
    openEditor(list.id);
  };
  const save = () => backUp(store).then((text) => download('backup', 'json', text), fail);
  const load = (file: File) =>
    restore(store, file, (name) => t('backup.listName', { name })).then((added) => {
      const text = added.lists + added.games > 0 ? message('backup.restored', added) : message('backup.nothingNew');
      setNews({ text });
    }, fail);
  const collect = (_first: File, files: readonly File[]) => openHandIns(store, files).catch(fail);
  useDroppedFile(async (file, all) => {
    if (adding !== null) return;
    if (await anyHandIn(all)) collect(file, all);
    else if ((await kindOf(file)) === 'backup') load(file);
    else setAdding(file);
  });

  return (
    <Page title={t('lists.title')} kind="all-lists" silent>
      <div class="row">
        <Button look="gold" main onClick={() => setAdding('')}>
          {t('lists.add')}
        </Button>
        <Button onClick={() => openEditor(newId())}>{t('lists.new')}</Button>
        <FileButton label={t('homework.collect')} several onFile={collect} />
      </div>
      <ListTrouble />
      {lists.length === 0 && <p class="aside-note">{t('lists.none')}</p>}
      {lists.length > 0 && (
        <ul class="list-cards">
          {lists.map(({ id, name, language, size }) => (
            <li key={id}>
              <a class="card" href={`#/lists/${id}`}>
                <b>{name}</b> {t('lists.about', { size, language: languageName({ code: language }) })}
              </a>
            </li>
          ))}
        </ul>
      )}
      <div class="backup">
        <p class={news?.bad ? 'problem' : news ? 'tally' : 'aside-note'} role="status">
          {t(news?.text ?? message('backup.about'))}
        </p>
        <div class="row">
          <Button look="quiet" onClick={save}>
            {t('backup.save')}
          </Button>
          <FileButton label={t('backup.restore')} onFile={load} />
        </div>
      </div>
      {adding !== null && <AddList first={adding} onAdd={add} onClose={() => setAdding(null)} />}
    </Page>
  );
}

export function Lists({ id }: { id: string }) {
  return id ? <ListEditor id={id} /> : <AllLists />;
}
