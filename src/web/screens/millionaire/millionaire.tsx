// The calculator: a chart and a table that follow the amount and the rate as they are typed.
import './millionaire.css';
import { useMemo, useState } from 'preact/hooks';
import { count, dollars } from '../../../core/text.ts';
import { readAmount, readRate } from '../../../games/millionaire/decimal.ts';
import { type Growth, grow, MAX_YEARS, verdict } from '../../../games/millionaire/index.ts';
import { primary } from '../../widgets/focus.ts';
import { Page } from '../../widgets/page.tsx';
import { Scroll } from '../../widgets/scroll.tsx';
import { Chart } from './chart.tsx';

const RULES = [
  'Put an amount aside at a yearly rate. Each year the interest is added, and earns interest in its turn.',
  'The answer is the number of whole years until the balance reaches a million dollars.',
  'A rate can be typed as 8%, 8 or 0.08.',
];

function work(amountText: string, rateText: string): { growth: Growth | null; sentence: string } {
  const [amount, rate] = [readAmount(amountText), readRate(rateText)];
  if (typeof amount === 'string') return { growth: null, sentence: amount };
  if (typeof rate === 'string') return { growth: null, sentence: rate };
  const growth = grow(amount, rate);
  return { growth, sentence: verdict(growth, rate) };
}

function headline({ years, balances }: Growth): string {
  if (years !== null) return count(years, 'year');
  return balances.length === 1 ? 'Never' : `Over ${count(MAX_YEARS, 'year')}`;
}

export function Millionaire() {
  const [amount, setAmount] = useState('$10,000');
  const [rate, setRate] = useState('8%');
  const { growth, sentence } = useMemo(() => work(amount, rate), [amount, rate]);
  const balances = growth?.balances ?? [];
  return (
    <Page title="Millionaire" kind="fitted millionaire" rules={RULES} silent>
      <div class="question marquee">
        <label class="field">
          Start with
          <input
            value={amount}
            inputMode="decimal"
            onInput={(event) => setAmount(event.currentTarget.value)}
            {...primary()}
          />
        </label>
        <label class="field">
          Yearly rate
          <input value={rate} inputMode="decimal" onInput={(event) => setRate(event.currentTarget.value)} />
        </label>
        <div class="outcome" role="status">
          <b>{growth ? headline(growth) : '?'}</b>
          <p class={growth ? '' : 'problem'}>{sentence}</p>
        </div>
      </div>
      <Chart balances={balances} label={growth ? `Chart of the balance. ${sentence}` : 'An empty chart'} />
      <div class="ledger card">
        <Scroll label="The balance each year">
          <table>
            <thead>
              <tr>
                <th>Year</th>
                <th>Balance</th>
              </tr>
            </thead>
            <tbody>
              {balances.map((balance, year) => (
                <tr key={year} class={year === growth?.years ? 'reached' : ''}>
                  <td>{year}</td>
                  <td>{dollars(balance)}</td>
                </tr>
              ))}
            </tbody>
          </table>
        </Scroll>
      </div>
    </Page>
  );
}
