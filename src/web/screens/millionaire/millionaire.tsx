// The calculator: a chart and a table that follow the amount and the rate as they are typed.
import './millionaire.css';
import { useMemo, useState } from 'preact/hooks';
import { dollars } from '../../../core/text.ts';
import { readAmount, readPercent } from '../../../games/millionaire/decimal.ts';
import { type Growth, grow, MAX_YEARS, verdict } from '../../../games/millionaire/index.ts';
import { isMessage, type Message, message } from '../../../messages/message.ts';
import { primary } from '../../widgets/focus.ts';
import { Page } from '../../widgets/page.tsx';
import { Scroll } from '../../widgets/scroll.tsx';
import { useWords } from '../../widgets/words.tsx';
import { Chart } from './chart.tsx';

const RULES = [
  message('millionaire.rules.interest'),
  message('millionaire.rules.answer'),
  message('millionaire.rules.rate'),
];

function work(amountText: string, rateText: string): { growth: Growth | null; answer: Message } {
  const [amount, rate] = [readAmount(amountText), readPercent(rateText)];
  if (isMessage(amount)) return { growth: null, answer: amount };
  if (isMessage(rate)) return { growth: null, answer: rate };
  const growth = grow(amount, rate);
  return { growth, answer: verdict(growth, rate) };
}

function headline({ years, balances }: Growth): Message {
  if (years !== null) return message('millionaire.years', { years });
  return balances.length === 1 ? message('millionaire.never') : message('millionaire.overYears', { years: MAX_YEARS });
}

export function Millionaire() {
  const t = useWords();
  const [amount, setAmount] = useState('$10,000');
  const [rate, setRate] = useState('8');
  const { growth, answer } = useMemo(() => work(amount, rate), [amount, rate]);
  const balances = growth?.balances ?? [];
  return (
    <Page title={t('millionaire.title')} kind="fitted millionaire" rules={RULES.map((rule) => t(rule))} silent>
      <div class="terms marquee">
        <label class="field">
          {t('millionaire.amount')}
          <input
            value={amount}
            inputMode="decimal"
            onInput={(event) => setAmount(event.currentTarget.value)}
            {...primary()}
          />
        </label>
        <label class="field">
          {t('millionaire.rate')}
          <span class="percent">
            <input value={rate} inputMode="decimal" onInput={(event) => setRate(event.currentTarget.value)} />
            <b>%</b>
          </span>
        </label>
        <div class="outcome" role="status">
          <b>{growth ? t(headline(growth)) : '?'}</b>
          <p class={growth ? '' : 'problem'}>{t(answer)}</p>
        </div>
      </div>
      <Chart balances={balances} label={growth ? t('millionaire.chart', { answer }) : t('millionaire.emptyChart')} />
      <div class="ledger card">
        <Scroll label={t('millionaire.table')}>
          <table>
            <thead>
              <tr>
                <th>{t('millionaire.year')}</th>
                <th>{t('millionaire.balance')}</th>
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
