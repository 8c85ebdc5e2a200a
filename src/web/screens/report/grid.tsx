// Pupils by words, with all that each one typed.
import type { VNode } from 'preact';
import { useEffect, useMemo, useState } from 'preact/hooks';
import type { Lesson } from '../../../words/lesson.ts';
import type { Cell, Counts, WordColumn } from '../../../words/report.ts';
import { Scroll } from '../../widgets/scroll.tsx';
import { useWords, type Words } from '../../widgets/words.tsx';
import { SIGNS, written } from './marks.ts';

/** How many cells are drawn at a time, so that a whole year group's report opens as soon as a class's. */
const CELLS_AT_ONCE = 1500;
/** The room for words across a sheet of paper, in ems. */
const PAPER_WIDTH = 60;

const LEGEND = [
  ['right', 'report.right'],
  ['nearly', 'report.nearly'],
  ['wrong', 'report.wrong'],
  ['blank', 'report.blank'],
  ['revision', 'report.revision'],
] as const;

export const score = ({ got, asked }: Counts, t: Words) => (asked > 0 ? t('report.score', { got, asked }) : '');

/** In ems: enough for the word and its mark on one line, unless it is a long phrase. */
const widthOf = ({ word }: WordColumn) => Math.min(Math.max(5.5, 2.8 + 0.52 * word.text.length), 15);

/** The place of each table's first word. Paper does not scroll sideways, so there a table ends at the margin. */
function startsOf(words: readonly WordColumn[], room: number): number[] {
  let used = 0;
  return words.flatMap((column, place) => {
    const starts = place === 0 || used + widthOf(column) > room;
    used = widthOf(column) + (starts ? 0 : used);
    return starts ? [place] : [];
  });
}

function cell({ mark, asked, attempts }: Cell, t: Words) {
  const lines = attempts.map((attempt) => written(attempt, t)).join('\n');
  return <td class={mark ?? (asked ? 'blank' : undefined)}>{asked && (lines || SIGNS.blank)}</td>;
}

/** The words from one place up to another, for the first so many pupils. */
function Columns({ lesson, from, to, shown }: { lesson: Lesson; from: number; to: number; shown: number }) {
  const t = useWords();
  const { report, language } = lesson;
  const words = report.words.slice(from, to);
  const drawn = useMemo(() => new Map<number, VNode>(), [report, t.locale]);
  const rows = report.pupils.slice(0, shown).map((pupil) => {
    const row = drawn.get(pupil.id) ?? (
      <tr key={pupil.id}>
        <th scope="row">
          {pupil.name} <small>{score(pupil, t)}</small>
        </th>
        {pupil.cells.slice(from, to).map((one) => cell(one, t))}
      </tr>
    );
    drawn.set(pupil.id, row);
    return row;
  });
  return (
    <table>
      <thead>
        <tr>
          <th scope="col">{t('csv.name')}</th>
          {words.map((column) => (
            <th key={column.round} scope="col" style={{ width: `${widthOf(column)}em` }}>
              <span lang={language}>{column.word.text}</span> <small>{score(column, t)}</small>
            </th>
          ))}
        </tr>
      </thead>
      <tbody>{rows}</tbody>
    </table>
  );
}

function usePrinting(): boolean {
  const [printing, setPrinting] = useState(false);
  useEffect(() => {
    const events = ['beforeprint', 'afterprint'];
    const follow = ({ type }: Event) => setPrinting(type === 'beforeprint');
    for (const type of events) addEventListener(type, follow);
    return () => {
      for (const type of events) removeEventListener(type, follow);
    };
  }, []);
  return printing;
}

export function Grid({ lesson }: { lesson: Lesson }) {
  const t = useWords();
  const { pupils, words } = lesson.report;
  const batch = Math.ceil(CELLS_AT_ONCE / words.length);
  const [shown, setShown] = useState(batch);
  useEffect(() => {
    if (shown < pupils.length) setShown(shown + batch);
  }, [shown, pupils.length]);
  const printing = usePrinting();
  const starts = startsOf(words, printing ? PAPER_WIDTH : Number.POSITIVE_INFINITY);
  const revised = words.some((_, i) => pupils.some(({ cells }) => cells[i]?.attempts.some(({ revision }) => revision)));
  return (
    <div class="answers">
      <h2>{t('report.answers')}</h2>
      <ul class="legend">
        {LEGEND.filter(([sign]) => revised || sign !== 'revision').map(([sign, label]) => (
          <li key={sign}>
            <b class={sign}>{SIGNS[sign]}</b> {t(label)}
          </li>
        ))}
      </ul>
      <Scroll label={t('report.answers')}>
        {starts.map((from, i) => (
          <Columns
            key={`${from} ${printing}`}
            {...{ lesson, from }}
            to={starts[i + 1] ?? words.length}
            shown={printing ? pupils.length : shown}
          />
        ))}
      </Scroll>
    </div>
  );
}
