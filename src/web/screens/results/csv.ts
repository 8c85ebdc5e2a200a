// The scores and the words of a finished game, for a spreadsheet.
import Papa from 'papaparse';
import { nameOf, type Seat } from '../../../core/seats.ts';
import type { Standing } from '../../../games/show/standings.ts';
import type { Played } from '../../../games/wheel/types.ts';

/** Text that a spreadsheet would run is marked as text. The byte-order mark tells Excel that it is UTF-8. */
const csv = (rows: (string | number)[][]) => `\ufeff${Papa.unparse(rows, { escapeFormulae: true })}\r\n`;

export function scoresCsv(standings: readonly Standing[], seats: readonly Seat[]): string {
  const rows = standings.map(({ place, seat, total, car }) => [place, nameOf(seats, seat), total, car ?? '']);
  return csv([['Place', 'Name', 'Total', 'Car'], ...rows]);
}

/** It reads back as a word list. */
export function wordsCsv(recap: readonly Played[], seats: readonly Seat[]): string {
  const rows = recap.map(({ round, text, category = '', clue = '', winner, banked }) => {
    return [round, text, category, clue, winner === null ? '' : nameOf(seats, winner), banked];
  });
  return csv([['Round', 'Puzzle', 'Category', 'Clue', 'Solved by', 'Banked'], ...rows]);
}
