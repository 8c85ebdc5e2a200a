// A list's real columns, each with the role that it was given, and its rows, each skipped one with the reason.
import { Fragment } from 'preact';
import { type ListOptions, ROLE_OPTIONS, type Role } from '../../../packs/list.ts';
import type { Reading } from '../../../packs/read.ts';
import { cell } from '../../../packs/table.ts';
import { Scroll } from '../../widgets/scroll.tsx';
import { useWords } from '../../widgets/words.tsx';

/** How many rows are shown from the top, and how many skipped ones from further down. */
const SHOWN = 100;
const LONGEST = 120;
const ROLES = ['puzzle', 'clue', 'category'] as const;

type Places = Record<Role, number | undefined>;

/** Each role's column: the host's choice, even one that cannot be played, or else the reader's. */
function placesOf({ columns }: Reading, options: ListOptions): Places {
  const place = (role: Role) =>
    Number(options[ROLE_OPTIONS[role]] ?? columns.find((column) => column.role === role)?.number) || undefined;
  return { puzzle: place('puzzle'), clue: place('clue'), category: place('category') };
}

const roleAt = (places: Places, column: number) => ROLES.find((role) => places[role] === column);

/** A role that another column has changes hands, and some column always has the words. */
function withRole(list: Reading, places: Places, column: number, role: Role | undefined): ListOptions {
  const old = roleAt(places, column);
  const next = { ...places, ...(old && { [old]: role && places[role] }), ...(role && { [role]: column }) };
  const others = list.columns.map(({ number }) => number).filter((number) => number !== column);
  const puzzle = next.puzzle ?? next.clue ?? others[0];
  const words = puzzle === column && role !== 'puzzle' ? others[0] : puzzle;
  const unless = (place: number | undefined) => (place && place !== words ? place : 'none');
  return { column: words, clue: unless(next.clue), category: unless(next.category) };
}

interface Props {
  list: Reading;
  options: ListOptions;
  masked: boolean;
  onChoose(options: ListOptions): void;
}

export function Preview({ list, options, masked, onChoose }: Props) {
  const t = useWords();
  const places = placesOf(list, options);
  const reasons = new Map(list.skipped.slice(0, SHOWN).map(({ row, reason }) => [row, reason]));
  const rows = list.rows.filter((row, index) => index < SHOWN || reasons.has(row.number));
  const shown = (text: string, column: number) => {
    const start = text.length > LONGEST ? `${text.slice(0, LONGEST)}…` : text;
    return masked && column === places.puzzle ? start.replace(/\S/gu, '•') : start;
  };
  const choose = (column: number, value: string) => {
    const role = ROLES.find((each) => each === value);
    onChoose(withRole(list, places, column, role));
  };
  return (
    <Scroll label={t('lists.preview')}>
      <table class="preview" style={{ '--columns': list.columns.length }}>
        <thead>
          <tr>
            <th>{t('lists.row')}</th>
            {list.columns.map(({ number, label }) => (
              <th key={number}>
                <label>
                  <span>{typeof label === 'string' ? label : t(label)}</span>
                  <select
                    data-role={roleAt(places, number)}
                    value={roleAt(places, number) ?? ''}
                    disabled={list.columns.length === 1}
                    onChange={(event) => choose(number, event.currentTarget.value)}
                  >
                    {ROLES.map((role) => (
                      <option key={role} value={role}>
                        {t(`lists.role.${role}`)}
                      </option>
                    ))}
                    <option value="">{t('lists.role.none')}</option>
                  </select>
                </label>
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.map((row) => {
            const reason = reasons.get(row.number);
            return (
              <Fragment key={row.number}>
                <tr class={reason && 'skipped'}>
                  <th scope="row">{row.number}</th>
                  {list.columns.map(({ number }) => (
                    <td key={number} data-role={roleAt(places, number)}>
                      {shown(cell(row, number - 1), number)}
                    </td>
                  ))}
                </tr>
                {reason && (
                  <tr class="why">
                    <td />
                    <td class="problem" colSpan={list.columns.length}>
                      {t(reason)}
                    </td>
                  </tr>
                )}
              </Fragment>
            );
          })}
        </tbody>
      </table>
      {rows.length < list.rows.length && (
        <p class="aside-note">{t('lists.moreRows', { count: list.rows.length - rows.length })}</p>
      )}
    </Scroll>
  );
}
