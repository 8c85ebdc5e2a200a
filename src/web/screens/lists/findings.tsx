// What the reader found and what it left out, or why it found nothing, with the choices that it leaves to the host.
import { list as listOf, type Message, message } from '../../../messages/message.ts';
import type { ListError, ListOption, ListOptions } from '../../../packs/list.ts';
import type { Reading } from '../../../packs/read.ts';
import { LANGUAGE_CODES, languageName } from '../../../words/languages.ts';
import { Button } from '../../widgets/button.tsx';
import { useWords } from '../../widgets/words.tsx';

const MOST_CHOICES = 5;

function leftOut({ header, headings, columns, sheets, sheet, shortened }: Reading): Message[] {
  const row = header ? headings[headings.length - 1] : undefined;
  const unused = columns.filter(({ role }) => role === null).map(({ label }) => label);
  const others = sheets.filter((name) => name !== sheet);
  return [
    row !== undefined && message('lists.tookHeader', { row }),
    unused.length > 0 && message('lists.unusedColumns', { columns: listOf(unused) }),
    others.length > 0 && message('lists.otherSheets', { sheets: listOf(others) }),
    shortened > 0 && message('lists.shortened', { count: shortened }),
  ].filter((note) => note !== false);
}

interface Props {
  list: Reading | null;
  error: ListError | null;
  busy: boolean;
  onChoose(options: ListOptions): void;
}

export function Findings({ list, error, busy, onChoose }: Props) {
  const t = useWords();
  const choices = (option: ListOption, values: readonly string[]) =>
    values.slice(0, MOST_CHOICES).map((value) => {
      const code = LANGUAGE_CODES.find((code) => option === 'language' && code === value);
      const isNumber = option === 'column' && /^\d+$/.test(value);
      return (
        <Button key={value} look="quiet" onClick={() => onChoose({ [option]: value })}>
          {code ? t(languageName({ code })) : isNumber ? t('reader.column', { number: value }) : value}
        </Button>
      );
    });
  const found = error ? null : list;
  // Once there is a preview, its own controls choose the columns.
  const remedy = error?.option && !(list && error.option === 'column') ? choices(error.option, error.choices) : [];
  return (
    <div class="findings">
      <p role="status">
        {error && <span class="problem">{t(error.reason)}</span>}
        {busy && !found && t('lists.reading')}
        {found && (
          <>
            <span class="tally">{t('lists.found', { size: found.puzzles.length, skipped: found.skipped.length })}</span>{' '}
            <span class="aside-note">{leftOut(found).map((note) => `${t(note)} `)}</span>
          </>
        )}
      </p>
      {remedy.length > 0 && <div class="row">{remedy}</div>}
      {found && found.possibleLanguages.length > 0 && (
        <fieldset class="row" aria-label={t('lists.whichLanguage')}>
          <b>{t('lists.whichLanguage')}</b>
          {choices('language', [...new Set([found.language, ...found.possibleLanguages])])}
        </fieldset>
      )}
    </div>
  );
}
