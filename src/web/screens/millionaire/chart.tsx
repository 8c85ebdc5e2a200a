// The balance year by year, as bars that climb to the million.
import { MILLION } from '../../../games/millionaire/index.ts';
import { useWords } from '../../widgets/words.tsx';

/** The most bars drawn; a longer wait shows every few years. */
const BARS = 80;

const SHORT = { style: 'currency', currencyDisplay: 'narrowSymbol', notation: 'compact' } as const;

export function Chart({ balances, unit, label }: { balances: readonly string[]; unit: string; label: string }) {
  const t = useWords();
  const short = new Intl.NumberFormat(t.locale, { ...SHORT, currency: unit });
  const years = balances.length - 1;
  const stride = Math.ceil(balances.length / BARS);
  const bars = balances.map(Number).filter((_, year) => (years - year) % stride === 0);
  const ceiling = MILLION * 1.12;
  const height = (amount: number) => `${Math.min(1, amount / ceiling) * 100}%`;
  return (
    <div class="chart card" role="img" aria-label={label}>
      <div class="plot">
        {[0, 0.25, 0.5, 0.75, 1].map((share) => (
          <span key={share} class={share === 1 ? 'level goal' : 'level'} style={{ bottom: height(share * MILLION) }}>
            {short.format(share * MILLION)}
          </span>
        ))}
        <div class="bars">
          {bars.map((amount, i) => (
            <i key={i} class={amount >= MILLION ? 'reached' : ''} style={{ height: height(amount) }} />
          ))}
        </div>
      </div>
      <div class="years">
        <span>{t('millionaire.now')}</span>
        {years > 0 && <span>{t('millionaire.lastYear', { year: years })}</span>}
      </div>
    </div>
  );
}
