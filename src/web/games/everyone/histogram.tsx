// The room's results as they build up, beside the exact odds. It holds no names.
import './histogram.css';
import { useEffect, useState } from 'preact/hooks';
import { sum } from '../../../core/sum.ts';
import { message } from '../../../messages/message.ts';
import { Rich, useWording, useWords } from '../../widgets/words.tsx';
import type { Chart } from './charts.ts';
import type { Display } from './screen.tsx';

interface Bar {
  readonly outcome: number;
  readonly count: number;
  readonly share: number;
  readonly chance: number;
}

interface BarsProps {
  chart: Chart;
  bars: readonly Bar[];
  games: number;
  /** Whether the chances have been worked out. Until then, a screen reader reads each bar's own text. */
  known: boolean;
}

function Bars({ chart, bars, games, known }: BarsProps) {
  const t = useWords();
  const wording = useWording();
  const tallest = Math.max(...bars.flatMap(({ share, chance }) => [share, chance]));
  const height = (share: number) => ({ height: `${tallest && (100 * share) / tallest}%` });
  return (
    <ol>
      {bars.map(({ outcome, count, share, chance }) => {
        const label = wording.text(chart.label(outcome));
        const spoken = t('class.bar', { axis: chart.axis, label, count, share, chance });
        return (
          <li key={outcome}>
            <div {...(known && { role: 'img', 'aria-label': spoken })}>
              <div class="column">
                <div class={chart.reaches(outcome) ? 'counted good' : 'counted'} style={height(share)}>
                  {count > 0 && <b key={count}>{count}</b>}
                </div>
                {chance > 0 && <div class="expected" style={height(chance)} />}
              </div>
              <b class="bar-label">{label}</b>
              <span class="ours">{games > 0 && t('class.percent', { share })}</span>
              <span class="exact">{known && t('class.percent', { share: chance })}</span>
            </div>
          </li>
        );
      })}
    </ol>
  );
}

function Histogram({ chart, view, tally, coach }: { chart: Chart } & Parameters<Display['Room']>[0]) {
  const t = useWords();
  const [chances, setChances] = useState<readonly number[] | null>(null);
  useEffect(() => {
    // The room's own results are worth showing even if the odds never come.
    chart.chances(view.options, coach).then(setChances, () => setChances(null));
  }, [JSON.stringify(view.options)]);
  const games = sum(tally.histogram);
  const bars = chart.outcomes.map((outcome) => {
    const count = tally.histogram[outcome] ?? 0;
    return { outcome, count, share: games && count / games, chance: chances?.[outcome] ?? 0 };
  });
  const good = bars.filter(({ outcome }) => chart.reaches(outcome));
  return (
    <>
      <section class="display histogram marquee" aria-label={t(chart.axis)}>
        <h2>{t(chart.axis)}</h2>
        <Bars chart={chart} bars={bars} games={games} known={!!chances} />
        <p class="note">{t(chart.note)}</p>
      </section>
      <div class="figures">
        <p class="card">
          <Rich of={message(view.over ? 'class.played' : 'class.playing', { count: tally.playing })} />
        </p>
        <p key={games} class="card">
          <Rich of={message('class.games', { count: games })} />
        </p>
        <div class="card goal">
          <h2>{t(chart.goal)}</h2>
          <p class="ours">
            <b>{games > 0 ? t('class.percent', { share: sum(good.map(({ count }) => count)) / games }) : '?'}</b>{' '}
            {t('class.us')}
          </p>
          <p class="exact">
            <b>{chances ? t('class.percent', { share: sum(good.map(({ chance }) => chance)) }) : '?'}</b>{' '}
            {t(chart.odds)}
          </p>
        </div>
      </div>
    </>
  );
}

function Outcomes({ chart, outcomes }: { chart: Chart; outcomes: readonly number[] }) {
  const t = useWords();
  const wording = useWording();
  if (outcomes.length === 0) return null;
  return (
    <section class="outcomes marquee">
      <h2>{t('class.yours')}</h2>
      <p>{t(chart.axis)}</p>
      <ol class="row">
        {outcomes.map((outcome, i) => (
          <li key={i} class={chart.reaches(outcome) ? 'good' : ''}>
            {wording.text(chart.label(outcome))}
          </li>
        ))}
      </ol>
    </section>
  );
}

export const histogramOf = (chart: Chart): Display => ({
  Room: (props) => <Histogram {...props} chart={chart} />,
  Own: ({ own }) => <Outcomes chart={chart} outcomes={own.outcomes} />,
});
