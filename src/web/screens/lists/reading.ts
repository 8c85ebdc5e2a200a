// Reads pasted text or a file as a list, again whenever it or the host's choices change.
import { useEffect, useMemo, useRef, useState } from 'preact/hooks';
import { message } from '../../../messages/message.ts';
import { checkSize } from '../../../packs/limits.ts';
import { ListError, type ListOptions, type Reading, readTable, tableOf } from '../../../packs/read.ts';
import type { Table } from '../../../packs/table.ts';

interface Outcome {
  /** The latest reading of this source. Its sheets and columns stay on offer when a choice goes wrong. */
  readonly list: Reading | null;
  readonly error: ListError | null;
  readonly busy: boolean;
}

async function open(source: string | File, options: ListOptions): Promise<Table> {
  if (typeof source === 'string') return tableOf(source, options);
  checkSize(source.size);
  return tableOf(new Uint8Array(await source.arrayBuffer()), { ...options, name: source.name });
}

const asListError = (error: unknown) =>
  error instanceof ListError ? error : new ListError(message('reader.file.unreadable'));

function attempt(table: Table | ListError, options: ListOptions): Reading | ListError {
  try {
    return table instanceof ListError ? table : readTable(table, options);
  } catch (error) {
    return asListError(error);
  }
}

export function useReading(source: string | File, options: ListOptions): Outcome {
  const { language, sheet, separator } = options;
  const request = useMemo(() => ({ source }), [source, language, sheet, separator]);
  const [opened, setOpened] = useState<{ request: typeof request; table: Table | ListError }>();
  useEffect(() => {
    let wanted = source !== '';
    const show = (table: Table | ListError) => wanted && setOpened({ request, table });
    if (wanted) open(source, options).catch(asListError).then(show);
    return () => {
      wanted = false;
    };
  }, [request]);

  const busy = source !== '' && opened?.request !== request;
  const result = useMemo(() => (opened && !busy ? attempt(opened.table, options) : null), [opened, busy, options]);
  const latest = useRef<{ source: typeof source; list: Reading } | null>(null);
  if (source === '') return { list: null, error: null, busy };
  if (result instanceof ListError) {
    if (latest.current?.source !== source) latest.current = null;
    return { list: latest.current?.list ?? null, error: result, busy };
  }
  if (result) latest.current = { source, list: result };
  return { list: latest.current?.list ?? null, error: null, busy };
}
