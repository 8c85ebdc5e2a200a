// Brings in a list: paste it or drop a file, check the preview, and change what was understood.
import { useState } from 'preact/hooks';
import { cleanText, count } from '../../../core/text.ts';
import type { ListOptions } from '../../../packs/list.ts';
import type { KeptList } from '../../storage/lists.ts';
import { newId } from '../../storage/store.ts';
import { Button } from '../../widgets/button.tsx';
import { Chip } from '../../widgets/chip.tsx';
import { Dialog } from '../../widgets/dialog.tsx';
import { useDroppedFile } from '../../widgets/dropped-file.ts';
import { FileButton } from '../../widgets/file-button.tsx';
import { primary } from '../../widgets/focus.ts';
import { LanguageChoice } from '../setup/language-choice.tsx';
import { mask, Preview } from './preview.tsx';
import { useReading } from './reading.ts';

const SEPARATORS = ['tab', 'comma', 'semicolon', 'pipe', 'colon', 'space', 'none'];

interface ChoiceProps {
  label: string;
  value: string | number | undefined;
  choices: readonly (readonly [value: string | number, label: string])[];
  onChange(value: string | undefined): void;
}

function Choice({ label, value = '', choices, onChange }: ChoiceProps) {
  if (choices.length < 2) return null;
  return (
    <label class="field">
      {label}
      <select value={value} onChange={(event) => onChange(event.currentTarget.value || undefined)}>
        <option value="">Automatic</option>
        {choices.map(([choice, text]) => (
          <option key={choice} value={choice}>
            {text}
          </option>
        ))}
      </select>
    </label>
  );
}

const plain = (names: readonly string[]) => names.map((name) => [name, name] as const);

export function NewList({
  first,
  onAdd,
  onClose,
}: {
  first: string | File;
  onAdd(list: KeptList): void;
  onClose(): void;
}) {
  const [source, setSource] = useState(first);
  const [options, setOptions] = useState<ListOptions>({ language: 'en' });
  const [name, setName] = useState('');
  const [shown, setShown] = useState(false);
  const { list, error } = useReading(source, options);
  const ready = error ? null : list;
  const file = typeof source === 'string' ? null : source;
  const fallbackName = file?.name.replace(/\.\w+$/, '') ?? `List of ${new Date().toLocaleDateString()}`;

  const choose = (part: ListOptions) => setOptions({ ...options, ...part });
  const bring = (brought: string | File) => {
    setSource(brought);
    if (file || typeof brought !== 'string' || brought === '') setOptions({ language: options.language });
  };
  useDroppedFile(bring);
  const offered = (option: string) =>
    error?.option === option && error.choices.length > 0 ? plain(error.choices) : null;
  const columns = list?.columns.map(
    ({ number, label, sample }) => [number, `${label}: ${mask(sample.slice(0, 16), shown)}`] as const,
  );
  const add = () =>
    ready &&
    onAdd({ id: newId(), name: cleanText(name) || fallbackName, language: ready.language, puzzles: ready.puzzles });

  return (
    <Dialog title="Add a list" wide onClose={onClose}>
      <div class="bring">
        <textarea
          class={shown ? '' : 'masked'}
          aria-label="Your list"
          placeholder={
            file ? `Reading ${file.name}` : 'Paste words or spreadsheet cells here, one puzzle a line, or drop a file'
          }
          value={file ? '' : (source as string)}
          spellcheck={false}
          onInput={(event) => bring(event.currentTarget.value)}
          {...primary()}
        />
        <FileButton label="Choose a file" onFile={bring} />
      </div>
      <div class="row understood">
        <LanguageChoice value={options.language ?? 'en'} onChange={(language) => choose({ language })} />
        <Choice
          label="Sheet"
          value={options.sheet}
          choices={offered('sheet') ?? plain(list?.sheets ?? [])}
          onChange={(sheet) => choose({ sheet, column: undefined })}
        />
        <Choice
          label="Puzzle column"
          value={options.column}
          choices={columns ?? offered('column') ?? []}
          onChange={(column) => choose({ column })}
        />
        {source && list?.format !== 'xlsx' && (
          <Choice
            label="Separator"
            value={options.separator}
            choices={plain(SEPARATORS)}
            onChange={(separator) => choose({ separator, column: undefined })}
          />
        )}
        <Chip on={shown} onChange={setShown}>
          Show the answers
        </Chip>
      </div>
      <p class={error ? 'problem' : 'tally'} role="status">
        {error && `${error.message}${error.option ? ` Choose the ${error.option} above.` : ''}`}
        {ready &&
          `${count(ready.puzzles.length, 'puzzle')}${ready.skipped.length > 0 ? `, ${count(ready.skipped.length, 'row')} skipped` : ''}`}
      </p>
      {ready && <Preview list={ready} shown={shown} />}
      <div class="row keep">
        <input
          aria-label="Name of the list"
          placeholder={fallbackName}
          value={name}
          maxLength={40}
          onInput={(event) => setName(event.currentTarget.value)}
          onKeyDown={(event) => {
            // Enter here would otherwise submit the set-up screen behind.
            if (event.key !== 'Enter') return;
            event.preventDefault();
            add();
          }}
        />
        <Button look="gold" off={!ready} onClick={add}>
          Use this list
        </Button>
      </div>
    </Dialog>
  );
}
