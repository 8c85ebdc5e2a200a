// What was understood from a list. The screen may be on the projector, so the answers are masked until asked for.
import { count } from '../../../core/text.ts';
import type { List } from '../../../packs/list.ts';
import { Scroll } from '../../widgets/scroll.tsx';

const ROWS_SHOWN = 100;

export const mask = (text: string, shown: boolean) => (shown ? text : text.replace(/\S/gu, '•'));

export function Preview({ list: { puzzles, skipped, language }, shown }: { list: List; shown: boolean }) {
  const more = (all: readonly unknown[]) =>
    all.length > ROWS_SHOWN && <p class="aside-note">…and {count(all.length - ROWS_SHOWN, 'more', 'more')}.</p>;
  return (
    <Scroll label="Preview">
      <table class="preview">
        <thead>
          <tr>
            <th>Puzzle</th>
            <th>Category</th>
            <th>Clue</th>
          </tr>
        </thead>
        <tbody>
          {puzzles.slice(0, ROWS_SHOWN).map(({ text, category = '', clue = '' }, row) => (
            <tr key={row}>
              <td lang={language}>{mask(text, shown)}</td>
              <td>{category}</td>
              <td>{mask(clue, shown)}</td>
            </tr>
          ))}
        </tbody>
      </table>
      {more(puzzles)}
      <ul class="problem">
        {skipped.slice(0, ROWS_SHOWN).map(({ row, reason }, i) => (
          <li key={i}>
            Row {row} skipped: {reason}
          </li>
        ))}
      </ul>
      {more(skipped)}
    </Scroll>
  );
}
