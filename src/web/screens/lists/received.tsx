// A link that carries a list: for a colleague to keep, or for a pupil to practise.
import './share.css';
import { useMemo } from 'preact/hooks';
import { reasonOf } from '../../../messages/error.ts';
import { isMessage, message } from '../../../messages/message.ts';
import { languageName } from '../../../words/languages.ts';
import { MAX_ROUNDS } from '../../../words/setup.ts';
import { fingerprintOf, type SharedList, unpackList } from '../../../words/shared-list.ts';
import { moveTo } from '../../route.ts';
import { useServices } from '../../services.ts';
import { keepList, keptLists, openList } from '../../storage/lists.ts';
import { newId } from '../../storage/store.ts';
import { Button } from '../../widgets/button.tsx';
import { Notice } from '../../widgets/notice.tsx';
import { Page } from '../../widgets/page.tsx';
import { Scroll } from '../../widgets/scroll.tsx';
import { useWords } from '../../widgets/words.tsx';
import { Homework } from '../homework/homework.tsx';

const ROWS_SHOWN = 200;

function ListToKeep({ list }: { list: SharedList }) {
  const t = useWords();
  const { store } = useServices();
  const { name, language, puzzles } = list;
  const keep = async () => {
    const alike = keptLists(store).filter((kept) => kept.name === name && kept.size === puzzles.length);
    const opened = await Promise.all(alike.map(({ id }) => openList(store, id)));
    const same = opened.find((kept) => kept && fingerprintOf(kept) === fingerprintOf(list));
    const id = same?.id ?? newId();
    if (!same) await keepList(store, { id, ...list });
    moveTo(`lists/${id}`);
  };
  const categories = puzzles.some(({ category }) => category);
  return (
    <Page title={t('sharing.received')} kind="fitted received" silent>
      <h2>{name}</h2>
      <p class="aside-note">{t('lists.about', { size: puzzles.length, language: languageName({ code: language }) })}</p>
      <Button look="gold" main onClick={keep}>
        {t('sharing.keep')}
      </Button>
      <Scroll label={t('lists.table')}>
        <table>
          <thead>
            <tr>
              <th>{t('lists.role.puzzle')}</th>
              <th>{t('lists.role.clue')}</th>
              {categories && <th>{t('lists.role.category')}</th>}
            </tr>
          </thead>
          <tbody>
            {puzzles.slice(0, ROWS_SHOWN).map(({ text, clue, category }) => (
              <tr key={text}>
                <th lang={language}>{text}</th>
                <td>{clue}</td>
                {categories && <td>{category}</td>}
              </tr>
            ))}
          </tbody>
        </table>
      </Scroll>
      {puzzles.length > ROWS_SHOWN && <p>{t('lists.moreRows', { count: puzzles.length - ROWS_SHOWN })}</p>}
    </Page>
  );
}

function opened(packed: string, homework: boolean) {
  try {
    const list = unpackList(packed);
    return homework && list.puzzles.length > MAX_ROUNDS ? message('sharing.linkTooLarge') : list;
  } catch (error) {
    return reasonOf(error);
  }
}

export function Received({ packed, homework }: { packed: string; homework: boolean }) {
  const t = useWords();
  const { store } = useServices();
  const list = useMemo(() => opened(packed, homework), []);
  if (isMessage(list)) return <Notice title={t(homework ? 'homework.title' : 'sharing.received')}>{t(list)}</Notice>;
  return homework ? <Homework store={store} list={list} /> : <ListToKeep list={list} />;
}
