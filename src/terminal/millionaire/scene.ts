// The years to a million as a table, with a bar for each balance.

import { type Growth, MILLION } from '../../games/millionaire/index.ts';
import { bar, padStart } from '../layout.ts';
import { clip, flushLeft } from '../pieces.ts';
import type { Scene } from '../scene.ts';
import type { Style } from '../style.ts';
import { dollars, grouped } from '../text.ts';

const STEPS = [1, 2, 5, 10, 20, 25, 50, 100, 200, 250, 500];

/** At most `most` years at a round interval, the first and the last among them. */
function yearsShown(last: number, most: number): number[] {
  const step = STEPS.find((years) => Math.ceil(last / years) < most) ?? last;
  return [...Array.from({ length: Math.ceil(last / step) || 0 }, (_, at) => at * step), last];
}

export function growthTable({ balances, years }: Growth, style: Style, width: number, height: number): string[] {
  const rows = yearsShown(balances.length - 1, height - 1).map((year) => {
    const balance = balances[year] as string;
    return { year, share: Number(balance) / MILLION, amount: clip(dollars(balance), Math.max(8, width - 16)) };
  });
  const amountRoom = Math.max(7, ...rows.map(({ amount }) => amount.length));
  const barRoom = Math.max(1, Math.min(48, width - amountRoom - 9));
  const columns = (year: string, amount: string) => `${padStart(year, 5)}  ${padStart(amount, amountRoom)}  `;
  const lines = rows.map(({ year, share, amount }) => {
    const text = columns(grouped(year), amount);
    return year === years
      ? style.paint(text + bar(share, barRoom), 'bold', 'gold')
      : text + style.paint(bar(share, barRoom), 'green');
  });
  return [style.paint(columns('Year', 'Balance') + padStart('$1M', barRoom), 'dim'), ...lines];
}

export function millionaireScene(growth: Growth): Scene {
  return {
    title: 'Millionaire',
    tone: growth.years === null ? undefined : 'good',
    draw: ({ style, width, height }) => ['', ...flushLeft(growthTable(growth, style, width, height - 1))],
  };
}
