// A workbook or a Word document as a table. Each parser is loaded only for its own kind of file.
import { message } from '../../messages/message.ts';
import { ListError, type ListOptions } from '../list.ts';
import type { Table } from '../table.ts';
import { startsWith } from './bytes.ts';
import { textTable } from './text.ts';
import type { Unpacked } from './unpack.ts';

const isZip = (bytes: Uint8Array) => startsWith(bytes, 'PK\x03\x04');

/** Office's older container holds .xls, .doc, and any file with a password. */
export const isOffice = (bytes: Uint8Array) => isZip(bytes) || startsWith(bytes, '\xd0\xcf\x11\xe0');

export async function officeTable(bytes: Uint8Array, { sheet, separator }: ListOptions): Promise<Table> {
  const { unpack } = await import('./unpack.ts');
  const fault = isZip(bytes) ? 'reader.file.damaged' : 'reader.file.oldOffice';
  const parsed = async <T>(parse: () => T | Promise<T>): Promise<T> => {
    try {
      return await parse();
    } catch (error) {
      throw error instanceof ListError ? error : new ListError(message(fault));
    }
  };
  const file: Unpacked = isZip(bytes) ? await parsed(() => unpack(bytes)) : { format: 'xls', archive: bytes };
  if (file.format === 'docx') {
    const { documentText } = await import('./document.ts');
    return { ...(await textTable(await parsed(() => documentText(file.archive)), '', separator)), format: 'docx' };
  }
  const { workbookTable } = await import('./workbook.ts');
  return parsed(() => workbookTable(file, sheet));
}
