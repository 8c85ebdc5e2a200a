// Reads pasted text or a file as a list, again whenever it or the host's choices change.
import { useEffect, useState } from 'preact/hooks';
import { checkSize } from '../../../packs/limits.ts';
import { type List, ListError, type ListOptions, readList } from '../../../packs/read.ts';

export interface Reading {
  /** The latest list that could be read. Its sheets and columns stay on offer when a choice goes wrong. */
  readonly list: List | null;
  readonly error: ListError | null;
}

async function read(source: string | File, options: ListOptions): Promise<List> {
  if (typeof source === 'string') return readList(source, options);
  checkSize(source.size);
  return readList(new Uint8Array(await source.arrayBuffer()), { ...options, name: source.name });
}

export function useReading(source: string | File, options: ListOptions): Reading {
  const [reading, setReading] = useState<Reading>({ list: null, error: null });
  useEffect(() => {
    if (source === '') return setReading({ list: null, error: null });
    let wanted = true;
    const fail = (error: unknown) =>
      setReading(({ list }) => ({
        list,
        error: error instanceof ListError ? error : new ListError({ id: 'reader.file.unreadable' }),
      }));
    read(source, options).then(
      (list) => wanted && setReading({ list, error: null }),
      (error) => wanted && fail(error),
    );
    return () => {
      wanted = false;
    };
  }, [source, options]);
  return reading;
}
