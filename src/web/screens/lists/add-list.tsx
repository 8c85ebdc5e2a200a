// Brings in a list: paste it or drop a file, check the preview, and change what was understood.
import './add-list.css';
import { useState } from 'preact/hooks';
import { cleanText } from '../../../core/text.ts';
import type { ListOptions } from '../../../packs/list.ts';
import { type KeptList, NAME_LENGTH } from '../../storage/lists.ts';
import { newId } from '../../storage/store.ts';
import { Button } from '../../widgets/button.tsx';
import { Chip } from '../../widgets/chip.tsx';
import { Dialog } from '../../widgets/dialog.tsx';
import { useDraft } from '../../widgets/draft.ts';
import { useDroppedFile } from '../../widgets/dropped-file.ts';
import { FileButton } from '../../widgets/file-button.tsx';
import { primary } from '../../widgets/focus.ts';
import { UNCORRECTED } from '../../widgets/uncorrected.ts';
import { useWords } from '../../widgets/words.tsx';
import { LanguageChoice } from '../setup/language-choice.tsx';
import { Findings } from './findings.tsx';
import { Preview } from './preview.tsx';
import { useReading } from './reading.ts';

const SEPARATORS = {
  tab: 'lists.separator.tab',
  comma: 'lists.separator.comma',
  semicolon: 'lists.separator.semicolon',
  pipe: 'lists.separator.pipe',
  colon: 'lists.separator.colon',
  space: 'lists.separator.space',
  none: 'lists.separator.none',
} as const;

interface Props {
  /** A file that was dropped or chosen already. */
  first: '' | File;
  /** The screen may be on the projector, so the answers are masked until asked for. */
  discreet?: boolean;
  /** The rows are for a list that has a name already. */
  joining?: boolean;
  onAdd(list: KeptList): void;
  onClose(): void;
}

export function AddList({ first, discreet = false, joining = false, onAdd, onClose }: Props) {
  const t = useWords();
  const [text, setText] = useDraft('list');
  const [name, setName] = useDraft('list-name');
  const [file, setFile] = useState(first || null);
  const [options, setOptions] = useState<ListOptions>({});
  const [masked, setMasked] = useState(discreet);
  const { list, error, busy } = useReading(file ?? text ?? '', options);
  const ready = error || busy ? null : list;
  const fallbackName = file?.name.replace(/\.\w+$/, '') ?? t('lists.defaultName', { today: Date.now() });

  const choose = (part: ListOptions) => {
    // Another sheet or separator has other columns.
    const reshaped = 'sheet' in part || 'separator' in part;
    setOptions({ ...(reshaped ? { language: options.language } : options), ...part });
  };
  const bring = (source: string | File) => {
    if (file || typeof source !== 'string' || source === '') setOptions({ language: options.language });
    setFile(typeof source === 'string' ? null : source);
    if (typeof source === 'string') setText(source);
  };
  useDroppedFile(bring);
  const add = () => {
    if (!ready) return;
    setText(null);
    setName(null);
    const title = cleanText(name ?? '') || cleanText(fallbackName).slice(0, NAME_LENGTH);
    onAdd({ id: newId(), name: title, language: ready.language, puzzles: ready.puzzles });
  };
  const isText = list ? ['lines', 'table', 'anki', 'docx'].includes(list.format) : error?.option === 'separator';

  return (
    <Dialog title={t(joining ? 'lists.addFrom' : 'lists.add')} wide onClose={onClose}>
      <div class={`add-list ${list ? 'read' : ''}`}>
        <div class="bring">
          <textarea
            class={masked ? 'masked' : undefined}
            aria-label={t('lists.text')}
            placeholder={file?.name ?? t('lists.paste')}
            value={file ? '' : (text ?? '')}
            spellcheck={false}
            {...UNCORRECTED}
            onInput={(event) => bring(event.currentTarget.value)}
            {...primary()}
          />
          <FileButton label={t('lists.file')} onFile={bring} />
        </div>
        <div class="row understood">
          <LanguageChoice
            value={options.language ?? list?.language ?? 'en'}
            onChange={(language) => choose({ language })}
          />
          {list && list.sheets.length > 1 && (
            <label class="field">
              {t('lists.sheet')}
              <select
                value={options.sheet ?? list.sheet ?? ''}
                onChange={(event) => choose({ sheet: event.currentTarget.value })}
              >
                {list.sheets.map((sheet) => (
                  <option key={sheet}>{sheet}</option>
                ))}
              </select>
            </label>
          )}
          {isText && (
            <label class="field">
              {t('lists.separator')}
              <select
                value={options.separator ?? ''}
                onChange={(event) => choose({ separator: event.currentTarget.value })}
              >
                <option value="">{t('lists.separator.automatic')}</option>
                {Object.entries(SEPARATORS).map(([separator, label]) => (
                  <option key={separator} value={separator}>
                    {t(label)}
                  </option>
                ))}
              </select>
            </label>
          )}
          {(list ? list.header !== null : 'header' in options) && (
            <Chip on={options.header ?? !!list?.header} onChange={(header) => choose({ header })}>
              {t('lists.header')}
            </Chip>
          )}
          {discreet && (
            <Chip on={!masked} onChange={(shown) => setMasked(!shown)}>
              {t('lists.showAnswers')}
            </Chip>
          )}
        </div>
        <Findings {...{ list, error, busy }} onChoose={choose} />
        {list && <Preview {...{ list, options, masked }} onChoose={choose} />}
      </div>
      <div class="row keep">
        {!joining && (
          <input
            aria-label={t('lists.name')}
            placeholder={fallbackName}
            value={name ?? ''}
            maxLength={NAME_LENGTH}
            onInput={(event) => setName(event.currentTarget.value)}
            onKeyDown={(event) => {
              // Enter here would otherwise submit the set-up screen behind.
              if (event.key !== 'Enter') return;
              event.preventDefault();
              add();
            }}
          />
        )}
        <Button look="gold" off={!ready} onClick={add}>
          {t('lists.use')}
        </Button>
      </div>
    </Dialog>
  );
}
