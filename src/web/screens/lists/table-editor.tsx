// A list's table with its tools: undo, rows, find, the clipboard, and a line that says what happened or is wrong.
import { useMemo, useRef, useState } from 'preact/hooks';
import { reasonOf } from '../../../messages/error.ts';
import { type Message, message } from '../../../messages/message.ts';
import { FIELDS } from '../../../packs/entries.ts';
import { evidenceFor, findLanguage } from '../../../packs/find-language.ts';
import { languageName } from '../../../words/languages.ts';
import { isTextField } from '../../widgets/focus.ts';
import { IconButton } from '../../widgets/icon.tsx';
import { repeating } from '../../widgets/input-guard.ts';
import { shortcutLetter, useKeys } from '../../widgets/keys.ts';
import { UNCORRECTED } from '../../widgets/uncorrected.ts';
import { useWords } from '../../widgets/words.tsx';
import * as edits from './edits.ts';
import { Grid } from './grid.tsx';
import type { KeptSheet } from './kept-sheet.ts';

interface Editing {
  /** What the last change did, or why it was refused. */
  readonly news: Message | undefined;
  say(news?: Message): void;
  /** Makes a change that Undo takes back. */
  edit(change: (sheet: edits.Sheet) => edits.Sheet, news?: Message, typing?: boolean): void;
}

export function useEditing({ change }: KeptSheet): Editing {
  const [news, say] = useState<Message>();
  const edit: Editing['edit'] = (step, done, typing) => {
    try {
      change((history) => edits.changed(history, step(history.sheet), typing));
      say(done);
    } catch (error) {
      say(reasonOf(error));
    }
  };
  return { news, say, edit };
}

/** The language that the words are plainly in, if the list is set to one that does not fit them. */
function betterLanguage({ entries, language }: edits.Sheet) {
  const texts = edits.sampleOf(entries);
  if (evidenceFor(language, texts) >= 0) return null;
  const found = findLanguage(texts, undefined).language;
  return found !== language && evidenceFor(found, texts) >= 0 ? found : null;
}

export function TableEditor({ kept, editing: { news, say, edit } }: { kept: KeptSheet; editing: Editing }) {
  const t = useWords();
  const { history, faults, change } = kept;
  const { sheet } = history;
  const { entries, cursor } = sheet;
  const frame = useRef<HTMLDivElement>(null);
  const { first, end } = edits.selectionOf(sheet);
  const better = useMemo(() => betterLanguage(sheet), [faults]);

  const travel = (step: (history: edits.History) => edits.History) => {
    change(step);
    say();
  };
  const point = (to: edits.Cursor) => travel((history) => edits.pointed(history, to));
  /** The table moves the focus on to the cursor, wherever that is about to be. */
  const focusTable = () => frame.current?.querySelector<HTMLElement>('.grid input[tabindex="0"]')?.focus();
  const insert = () => {
    focusTable();
    edit(edits.inserted);
  };
  const remove = () => first < end && edit(edits.deleted, message('lists.deleted', { count: end - first }));
  const move = (by: 1 | -1) => edit((sheet) => edits.moved(sheet, by));
  const find = (query: string, from: 0 | 1) => {
    const to = query.trim() ? edits.found(sheet, query, from) : cursor;
    if (to) point(to);
    else say(message('lists.notFound'));
  };
  const nextFault = () => {
    const rows = entries.flatMap((entry, row) => (faults.has(entry) ? row : []));
    focusTable();
    point(edits.cursorAt(rows.find((row) => row > cursor.row) ?? rows[0] ?? 0, 0));
  };

  const inTable = ({ target }: Event) => !!(target as Element).closest('.grid');
  const onPaste = (event: ClipboardEvent) => {
    const text = event.clipboardData?.getData('text/plain') ?? '';
    if (!inTable(event) || !/[\t\n]/.test(text.replace(/[\r\n]+$/, ''))) return;
    event.preventDefault();
    const block = edits.blockOf(text);
    const room = FIELDS.length - cursor.column;
    const lost = block.reduce((most, cells) => Math.max(most, cells.slice(room).filter(Boolean).length), 0);
    edit((sheet) => edits.written(sheet, block), message('lists.pasted', { count: block.length, lost }));
  };
  const onCopy = (event: ClipboardEvent) => {
    if (!inTable(event) || cursor.row === cursor.anchor) return;
    event.preventDefault();
    event.clipboardData?.setData('text/plain', edits.clipboardOf(sheet));
    if (event.type === 'cut') remove();
  };
  const shortcut = (event: KeyboardEvent): (() => void) | undefined => {
    const { key, altKey, shiftKey } = event;
    if ((event.ctrlKey || event.metaKey) && !altKey) {
      const letter = shortcutLetter(event);
      if (letter === 'F') return () => frame.current?.querySelector<HTMLInputElement>('.find')?.select();
      if (letter === 'Y' || (shiftKey && letter === 'Z')) return () => travel(edits.redone);
      if (letter === 'Z') return () => travel(edits.undone);
      if (key === 'Enter') return insert;
    }
    if (!inTable(event)) return undefined;
    if (altKey && (key === 'ArrowUp' || key === 'ArrowDown')) return () => move(key === 'ArrowUp' ? -1 : 1);
    if (key === 'Escape') return () => point(edits.cursorAt(cursor.row, cursor.column));
    const erases = key === 'Delete' || key === 'Backspace';
    return erases && (cursor.row !== cursor.anchor || (altKey && key === 'Delete')) ? remove : undefined;
  };
  const onKeyDown = (event: KeyboardEvent) => {
    const action = shortcut(event);
    if (action) event.preventDefault();
    action?.();
    return !!action;
  };
  // The buttons above the table change it too, and keep the focus. The list's name has its own undo.
  useKeys((event) => !isTextField(document.activeElement) && onKeyDown(event));

  // A row that is being typed is not told off for being unfinished.
  const fault = history.typing ? undefined : faults.get(entries[cursor.row]);
  const said = news ?? (fault && message('lists.rowFault', { row: cursor.row + 1, reason: fault }));
  return (
    <div class="table-editor" ref={frame} {...{ onKeyDown, onPaste, onCopy }} onCut={onCopy}>
      <div class="row-tools">
        <IconButton icon="undo" repeats label={t('lists.undo')} onClick={() => travel(edits.undone)} />
        <IconButton icon="redo" repeats label={t('lists.redo')} onClick={() => travel(edits.redone)} />
        <IconButton icon="plus" repeats label={t('lists.insertRow')} onClick={insert} />
        <IconButton icon="bin" label={t('lists.deleteRows', { count: Math.max(1, end - first) })} onClick={remove} />
        <IconButton icon="up" repeats label={t('lists.moveUp')} onClick={() => move(-1)} />
        <IconButton icon="down" repeats label={t('lists.moveDown')} onClick={() => move(1)} />
        <input
          class="find"
          type="search"
          {...UNCORRECTED}
          {...repeating()}
          aria-label={t('lists.find')}
          placeholder={t('lists.find')}
          onInput={(event) => find(event.currentTarget.value, 0)}
          onKeyDown={(event) => {
            if (event.key === 'Enter') find(event.currentTarget.value, 1);
            if (event.key === 'Escape') focusTable();
          }}
        />
      </div>
      <Grid
        {...{ sheet, faults }}
        onPoint={point}
        onType={(text) => edit((sheet) => edits.written(sheet, [[text]]), undefined, true)}
      />
      <div class="table-foot">
        <b>{t('lists.found', { size: kept.size, skipped: 0 })}</b>
        {faults.size > 0 && (
          <button type="button" class="problem" onClick={nextFault} {...repeating()}>
            {t('lists.unplayable', { count: faults.size })}
          </button>
        )}
        {better && (
          <button type="button" onClick={() => edit((sheet) => ({ ...sheet, language: better }))}>
            {t('lists.playIn', { language: languageName({ code: better }) })}
          </button>
        )}
        <p role="status">{said && t(said)}</p>
        {!said && <p class="aside-note wide-only">{t('lists.keys')}</p>}
      </div>
    </div>
  );
}
