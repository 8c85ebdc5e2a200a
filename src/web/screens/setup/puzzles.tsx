// Where a game's puzzles come from: a built-in pack, the host's list, or a secret message.
import { useState } from 'preact/hooks';
import { PACKS } from '../../../packs/catalogue.ts';
import { Chip } from '../../widgets/chip.tsx';
import { useDroppedFile } from '../../widgets/dropped-file.ts';
import { lazy } from '../../widgets/lazy.tsx';
import type { Draft } from './draft.ts';

const MyLists = lazy(async () => (await import('../lists/my-lists.tsx')).MyLists);

const FirstMessage = lazy(async () => (await import('./secret-message.tsx')).FirstMessage);

const SOURCES = [
  ['pack', 'Built-in'],
  ['list', 'My list'],
  ['message', 'Secret message'],
] as const;

export interface DraftProps {
  draft: Draft;
  change(part: Partial<Draft>): void;
}

export function Puzzles({ draft, change, typing }: DraftProps & { typing: boolean }) {
  // What the list being added starts from: nothing yet, or a file that was dropped on this screen.
  const [adding, setAdding] = useState<'' | File | null>(null);
  useDroppedFile((file) => {
    setAdding(adding ?? file);
    change({ source: 'list' });
  });
  return (
    <section class="puzzles card" aria-labelledby="puzzles">
      <fieldset class="row sources" aria-labelledby="puzzles">
        <h2 id="puzzles">Puzzles</h2>
        {SOURCES.filter(([source]) => typing || source !== 'message').map(([source, label]) => (
          <Chip key={source} group="source" on={draft.source === source} onChange={() => change({ source })}>
            {label}
          </Chip>
        ))}
      </fieldset>
      {draft.source === 'pack' && (
        <fieldset class="row packs" aria-label="Pack">
          {PACKS.map(({ id, title }) => (
            <Chip key={id} group="pack" on={draft.pack === id} onChange={() => change({ pack: id })}>
              {title}
            </Chip>
          ))}
        </fieldset>
      )}
      {draft.source === 'list' && <MyLists {...{ draft, change, adding, setAdding }} />}
      {draft.source === 'message' && (
        <FirstMessage language={draft.language} onLanguage={(language) => change({ language })} />
      )}
    </section>
  );
}
