// Where a game's puzzles come from: a built-in pack, the host's list, or a secret message.
import { useState } from 'preact/hooks';
import { SecretMessage } from '../../games/wheel/secret-message.tsx';
import { Chip } from '../../widgets/chip.tsx';
import { useDroppedFile } from '../../widgets/dropped-file.ts';
import { useWords } from '../../widgets/words.tsx';
import { MyLists } from '../lists/my-lists.tsx';
import type { DraftProps } from './draft.ts';
import { LanguageChoice } from './language-choice.tsx';
import { Packs } from './packs.tsx';

const SOURCES = [
  ['pack', 'setup.source.pack'],
  ['list', 'setup.source.list'],
  ['message', 'setup.source.message'],
] as const;

export function Puzzles({ draft, change, typed }: DraftProps & { typed: boolean }) {
  const t = useWords();
  // What the list being added starts from: nothing yet, or a file that was dropped on this screen.
  const [adding, setAdding] = useState<'' | File | null>(null);
  // Once a source has been chosen it is only ever hidden, so that what was typed in it is kept.
  const [visited] = useState(() => new Set<string>());
  visited.add(draft.source);
  const pane = (source: string) => ({
    hidden: draft.source !== source,
    disabled: draft.source !== source,
  });
  useDroppedFile((file) => {
    setAdding(adding ?? file);
    change({ source: 'list' });
  });
  return (
    <section class="puzzles card" aria-labelledby="puzzles">
      <fieldset class="row card-head sources" aria-labelledby="puzzles">
        <h2 id="puzzles">{t('setup.puzzles')}</h2>
        {SOURCES.filter(([source]) => typed || source !== 'message').map(([source, label]) => (
          <Chip key={source} group="source" on={draft.source === source} onChange={() => change({ source })}>
            {t(label)}
          </Chip>
        ))}
      </fieldset>
      {draft.source === 'pack' && <Packs chosen={draft.pack} onChange={(pack) => change({ pack })} />}
      {visited.has('list') && (
        <fieldset {...pane('list')}>
          <MyLists {...{ draft, change, adding, setAdding }} />
        </fieldset>
      )}
      {visited.has('message') && (
        <fieldset {...pane('message')}>
          <div class="row message">
            <SecretMessage />
            <LanguageChoice value={draft.language} onChange={(language) => change({ language })} />
          </div>
        </fieldset>
      )}
    </section>
  );
}
