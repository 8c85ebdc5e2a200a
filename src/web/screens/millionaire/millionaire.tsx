// The calculator: a chart and a table that follow the amount and the rate as they are typed.
import './millionaire.css';
import { useMemo, useState } from 'preact/hooks';
import { readAmount, readPercent } from '../../../games/millionaire/decimal.ts';
import { type Growth, grow, MAX_YEARS, verdict } from '../../../games/millionaire/index.ts';
import { typedAmount, typedRate } from '../../../games/millionaire/typed.ts';
import { isMessage, type Message, message, money, type Unit } from '../../../messages/message.ts';
import { Button } from '../../widgets/button.tsx';
import { primary } from '../../widgets/focus.ts';
import { Page } from '../../widgets/page.tsx';
import { Scroll } from '../../widgets/scroll.tsx';
import { useWords, type Words } from '../../widgets/words.tsx';
import { Chart } from './chart.tsx';

const RULES = [
  message('millionaire.rules.interest'),
  message('millionaire.rules.answer'),
  message('millionaire.rules.rate'),
];

/** The answer, or the question of which amount was meant. */
function work(
  readings: readonly string[],
  rateText: string,
  unit: Unit,
  t: Words,
): { growth: Growth | null; answer: Message } {
  if (readings.length > 1) return { growth: null, answer: message('millionaire.which') };
  const amount = readAmount(readings[0] ?? '', ['10000', t(money('10000.50', unit))]);
  const rate = readPercent(typedRate(rateText), ['8', (0.5).toLocaleString(t.locale)]);
  if (isMessage(amount)) return { growth: null, answer: amount };
  if (isMessage(rate)) return { growth: null, answer: rate };
  const growth = grow(amount, rate);
  return { growth, answer: verdict(growth, rate, unit) };
}

/** A fourth decimal place, or two of them, cannot be taken for thousands. */
const plainly = (reading: string) =>
  reading.includes('.') ? reading.replace(/(\.\d\d)0$|$/, (_, two) => two ?? '0') : `${reading}.00`;

function headline({ years, balances }: Growth): Message {
  if (years !== null) return message('millionaire.years', { years });
  return balances.length === 1 ? message('millionaire.never') : message('millionaire.overYears', { years: MAX_YEARS });
}

export function Millionaire() {
  const t = useWords();
  const [given, setAmount] = useState<string | null>(null);
  const amount = given ?? t('millionaire.example');
  const [rate, setRate] = useState('8');
  const { readings, ...typed } = typedAmount(amount, t.locale);
  const unit = typed.unit ?? typedAmount(t('millionaire.example'), t.locale).unit ?? 'USD';
  const { growth, answer } = useMemo(() => work(readings, rate, unit, t), [amount, rate, t.locale]);
  const meanings = readings.length > 1 ? readings.map((reading) => t(money(plainly(reading), unit))) : [];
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
          {meanings.map((meaning) => (
            <Button key={meaning} onClick={() => setAmount(meaning)}>
              {meaning}
            </Button>
          ))}
        </div>
      </div>
      <Chart
        balances={balances}
        unit={unit}
        label={growth ? t('millionaire.chart', { answer }) : t('millionaire.emptyChart')}
      />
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
                  <td>{t(money(balance, unit))}</td>
                </tr>
              ))}
            </tbody>
          </table>
        </Scroll>
      </div>
    </Page>
  );
}
