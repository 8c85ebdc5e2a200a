// The scores and the words of a finished game, for a spreadsheet.
import Papa from 'papaparse';
import type { Played } from '../../core/game.ts';
import { nameOf, type Seat } from '../../core/seats.ts';
import type { Words } from '../widgets/words.tsx';
import type { ScoreRow } from './module.ts';

/** A spreadsheet parts its columns with semicolons where a comma marks decimals, and in Switzerland. */
const delimiterIn = (locale: string) =>
  (0.5).toLocaleString(locale).includes(',') || locale.endsWith('-CH') ? ';' : ',';

/** Text that a spreadsheet would run is marked as text. The byte-order mark tells Excel that it is UTF-8. */
export function csv(rows: (string | number)[][], { locale }: Words): string {
  return `\ufeff${Papa.unparse(rows, { escapeFormulae: true, delimiter: delimiterIn(locale) })}\r\n`;
}

export function scoresCsv(standings: readonly ScoreRow[], seats: readonly Seat[], t: Words): string {
  const rows = standings.map(({ place, seat, total, car }) => [place, nameOf(seats, seat), total, car ?? '']);
  return csv([[t('csv.place'), t('csv.name'), t('csv.total'), t('csv.car')], ...rows], t);
}

/** It reads back as a word list. */
export function wordsCsv(played: readonly Played[], seats: readonly Seat[], t: Words): string {
  const rows = played.map(({ round, text, category = '', clue = '', winner, banked }) => {
    return [round, text, category, clue, winner === null ? '' : nameOf(seats, winner), banked];
  });
  return csv(
    [[t('csv.round'), t('csv.puzzle'), t('csv.category'), t('csv.clue'), t('csv.solvedBy'), t('csv.banked')], ...rows],
    t,
  );
}
