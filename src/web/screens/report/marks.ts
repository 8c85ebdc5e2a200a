// How an attempt is written in the grid, on paper and in a spreadsheet. No mark depends on colour.
import type { Attempt } from '../../../core/sheets.ts';
import type { Report } from '../../../words/report.ts';
import { csv } from '../../games/csv.ts';
import type { Words } from '../../widgets/words.tsx';

export const SIGNS = { right: '✓', nearly: '≈', wrong: '✗', revision: '↻', blank: '–' } as const;

export function written({ text, mark, revision }: Attempt, t: Words): string {
  return `${revision ? SIGNS.revision : ''}${SIGNS[mark]} ${text || t('report.gaveUp')}`;
}

export function reportCsv({ pupils, words }: Report, t: Words): string {
  const rows = pupils.map(({ name, got, asked, cells }) => [
    name,
    got,
    asked,
    ...cells.map(({ attempts, asked }) =>
      asked ? attempts.map((attempt) => written(attempt, t)).join('; ') || SIGNS.blank : '',
    ),
  ]);
  return csv([[t('csv.name'), t('report.got'), t('report.outOf'), ...words.map(({ word }) => word.text)], ...rows], t);
}
