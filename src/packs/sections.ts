// Headings among the rows, such as `Animals:`, `# Animals` or `Week 2`, which are the categories of the rows under them.
import { message } from '../messages/message.ts';
import { hasText, type Row } from './table.ts';

const HEADING = /^#{1,6} |^(?:week|unit|lesson|chapter|list|round) \d+$|:$/i;
/** The most rows that may stand above the first heading of a list in sections. */
const PREFACE = 50;

const firstCell = (row: Row | undefined) => row?.cells[0]?.trim() ?? '';
const isNote = (row: Row) => firstCell(row).startsWith('# ');
const isAlone = (row: Row) => !row.cells.slice(1).some(hasText);
const isHeading = (row: Row) => !row.fault && HEADING.test(firstCell(row)) && (isAlone(row) || isNote(row));

export function withSections(rows: readonly Row[]): readonly Row[] {
  const headings = new Set(rows.filter(isHeading));
  if (headings.size === 0) return rows;
  const opening = rows.filter(
    (row, index) => headings.has(row) && isAlone(row) && !headings.has(rows[index + 1] ?? row),
  );
  // One line after `# ` is a title or a note, and one line far down that ends in a colon is only a puzzle.
  const sections = opening.filter(isNote).length > 1 ? opening : opening.filter((row) => !isNote(row));
  const above = sections[0] ? rows.indexOf(sections[0]) : 0;
  const inSections = sections.length > 1 || rows.length <= PREFACE ? above <= PREFACE : above <= 1;
  const categories = new Set(inSections ? sections : []);
  let category: string | undefined;
  return rows.map((row) => {
    if (categories.has(row)) {
      category = firstCell(row).replace(/^#+|:$/g, '');
      return { ...row, fault: message('reader.row.section') };
    }
    const isAside = headings.has(row) && (isNote(row) || (inSections && sections.length > 0));
    if (isAside) return { ...row, fault: message('reader.row.note') };
    return category ? { ...row, category } : row;
  });
}
