// One list: its name and language, what can be done with the whole of it, and its table.
import './editor.css';
import { useState } from 'preact/hooks';
import { cleanText } from '../../../core/text.ts';
import { reasonOf } from '../../../messages/error.ts';
import { message } from '../../../messages/message.ts';
import { entryOf } from '../../../packs/entries.ts';
import { csv } from '../../games/csv.ts';
import { moveTo } from '../../route.ts';
import { useServices } from '../../services.ts';
import { forgetList, type KeptList, keepList, NAME_LENGTH, validPuzzles } from '../../storage/lists.ts';
import { newId } from '../../storage/store.ts';
import { Button } from '../../widgets/button.tsx';
import { Confirm } from '../../widgets/confirm.tsx';
import { download } from '../../widgets/download.ts';
import { useDroppedFile } from '../../widgets/dropped-file.ts';
import { Loading, Notice } from '../../widgets/notice.tsx';
import { Page } from '../../widgets/page.tsx';
import { useWords } from '../../widgets/words.tsx';
import { anyHandIn, openHandIns } from '../homework/bring.ts';
import { LanguageChoice } from '../setup/language-choice.tsx';
import { AddList } from './add-list.tsx';
import { appended, cellsOf, swapped } from './edits.ts';
import { HEADINGS } from './grid.tsx';
import { type KeptSheet, useKeptSheet } from './kept-sheet.ts';
import { PlayList } from './play-list.tsx';
import { ShareList } from './share.tsx';
import { TableEditor, useEditing } from './table-editor.tsx';
import { ListTrouble } from './trouble.tsx';

export function openEditor(id: string): void {
  location.hash = `#/lists/${id}`;
}

function Editor({ id, kept, defaultName }: { id: string; kept: KeptSheet; defaultName: string }) {
  const t = useWords();
  const { store } = useServices();
  const editing = useEditing(kept);
  const { edit, say } = editing;
  const [adding, setAdding] = useState<'' | File | null>(null);
  const [playing, setPlaying] = useState(false);
  const [sharing, setSharing] = useState<KeptList | null>(null);
  const [more, setMore] = useState(false);
  const { entries, language } = kept.history.sheet;
  const name = cleanText(kept.name) || defaultName;
  useDroppedFile(async (file, all) => {
    if (await anyHandIn(all)) openHandIns(store, all).catch((error) => say(reasonOf(error)));
    else setAdding(adding ?? file);
  });

  const play = () => (kept.flush() > 0 ? setPlaying(true) : say(message('lists.nothingToPlay')));
  const share = () =>
    kept.flush() > 0
      ? setSharing({ id, name, language, puzzles: validPuzzles(entries, language) })
      : say(message('lists.nothingToPlay'));
  const add = (list: KeptList) => {
    setAdding(null);
    edit(
      (sheet) => ({
        ...appended(sheet, list.puzzles.map(entryOf)),
        ...(kept.size === 0 && { language: list.language }),
      }),
      message('lists.added', { count: list.puzzles.length }),
    );
  };
  const swap = () => (entries.some(({ clue }) => clue) ? edit(swapped) : say(message('lists.noClues')));
  const duplicate = () => {
    const copy = newId();
    keepList(store, { id: copy, name: t('lists.copyName', { name }), language, puzzles: entries });
    openEditor(copy);
  };
  const save = () => download(name, 'csv', csv([HEADINGS.map((id) => t(id)), ...cellsOf(entries)], t));
  const forget = () => {
    kept.flush();
    forgetList(store, id);
    moveTo('lists');
  };
  const shareButton = <Button onClick={share}>{t('sharing.title')}</Button>;
  const back = (
    <a class="button quiet to-lists" href="#/lists">
      {t('lists.title')}
    </a>
  );

  return (
    <Page title={t('lists.edit')} kind="list-editor" tools={back} silent>
      <div class="list-head">
        <input
          aria-label={t('lists.name')}
          placeholder={defaultName}
          value={kept.name}
          maxLength={NAME_LENGTH}
          onInput={(event) => kept.rename(event.currentTarget.value)}
        />
        <button type="button" class="button quiet more" aria-expanded={more} onClick={() => setMore(!more)}>
          {t('lists.more')}
        </button>
        <span class="wide-only">{shareButton}</span>
        <Button look="gold" onClick={play}>
          {t('lists.play')}
        </Button>
      </div>
      <div class={`list-tools ${more ? 'open' : ''}`}>
        <LanguageChoice value={language} onChange={(language) => edit((sheet) => ({ ...sheet, language }))} />
        <span class="narrow-only">{shareButton}</span>
        <Button look="quiet" onClick={() => setAdding('')}>
          {t('lists.addFrom')}
        </Button>
        <Button look="quiet" onClick={swap}>
          {t('lists.swap')}
        </Button>
        <Button look="quiet" onClick={duplicate}>
          {t('lists.duplicate')}
        </Button>
        <Button look="quiet" onClick={save}>
          {t('lists.export')}
        </Button>
        <Confirm label={t('lists.delete')} question={t('lists.deleteQuestion', { name })} onConfirm={forget} />
      </div>
      <ListTrouble />
      <TableEditor {...{ kept, editing }} />
      {adding !== null && <AddList first={adding} joining onAdd={add} onClose={() => setAdding(null)} />}
      {sharing && <ShareList list={sharing} onClose={() => setSharing(null)} />}
      {playing && <PlayList id={id} size={kept.size} onClose={() => setPlaying(false)} />}
    </Page>
  );
}

export function ListEditor({ id }: { id: string }) {
  const t = useWords();
  const defaultName = t('lists.defaultName', { today: Date.now() });
  const kept = useKeptSheet(id, defaultName);
  if (kept === 'opening') return <Loading />;
  if (kept === 'unopened') return <Notice title={t('lists.title')}>{t('lists.unopened')}</Notice>;
  return <Editor {...{ id, kept, defaultName }} />;
}
