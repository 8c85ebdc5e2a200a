// A simulation's progress and results, for a person to read.
import { count, dollars, grouped, percent } from '../core/text.ts';
import { hiloOdds } from '../games/hilo/odds.ts';
import { GAMES } from '../games/index.ts';
import { strikesOdds } from '../games/strikes/odds.ts';
import { type Entrant, hasWheel, type Plan, POLICY_LEVELS, type Policy } from '../simulation/plan.ts';
import type { Interval, PlayerResult, Simulation } from '../simulation/results.ts';
import type { Feat } from '../simulation/scoring.ts';
import { bar, flow } from '../terminal/layout.ts';
import { type Block, heading, paragraph, type Row, table, widthFor } from '../terminal/report.ts';
import type { Style } from '../terminal/style.ts';
import { shellWord } from './pack-file.ts';

const FEATS: Record<Feat, string> = { wins: 'Wins', ties: 'Ties', cars: 'Cars' };
const COLUMNS = { 'digits placed': 'Digits', guesses: 'Guesses', 'dollars banked': 'Dollars' } as const;
const MOST_BARS = 12;

/** One line that redraws itself. */
export function progressLine(style: Style, done: number, games: number): string {
  const figures = ` ${percent(done / games, 0).padStart(4)} of ${grouped(games)}`;
  const width = Math.max(1, Math.min(40, widthFor(style) - figures.length - 3));
  return `\r▕${style.paint(bar(done / games, width).padEnd(width), 'cyan')}▏${figures}`;
}

/** The least of 1, 2, 5, 10, 20… that covers the values in few enough bars. */
function stepFor(least: number, most: number): number {
  for (let i = 0; ; i++) {
    const step = ([1, 2, 5][i % 3] as number) * 10 ** Math.floor(i / 3);
    if (Math.floor(most / step) - Math.floor(least / step) < MOST_BARS) return step;
  }
}

/** A player's histogram, on a scale that all the players share. */
function histogramRows({ players, games }: Simulation, { histogram }: PlayerResult): Row[] {
  const least = Math.min(...players.map((player) => player.histogram[0]?.value ?? 0));
  const most = Math.max(...players.map((player) => player.histogram.at(-1)?.value ?? 0));
  const step = stepFor(least, most);
  const rows: Row[] = [];
  for (let from = least - (least % step); from <= (histogram.at(-1)?.value ?? 0); from += step) {
    const size = histogram.reduce(
      (sum, bin) => sum + (bin.value >= from && bin.value < from + step ? bin.games : 0),
      0,
    );
    rows.push({ cells: [step > 1 ? `${from}-${from + step - 1}` : `${from}`, percent(size / games)], size });
  }
  return rows;
}

/** The exact figure that a built-in player's result should agree with, where there is one. */
function exactly({ game, players, oneStrike }: Plan, entrant: Entrant): string {
  if (game === 'strikes') {
    const odds = strikesOdds({ oneStrike });
    if (typeof entrant === 'function') return `The best play wins exactly ${percent(odds.best, 2)}.`;
    const policy = Object.entries(POLICY_LEVELS).find(([, level]) => level === entrant)?.[0] ?? entrant;
    return `The exact chance is ${percent(odds[policy as Policy], 2)}.`;
  }
  if (game !== 'hilo' || players.length > 1) return '';
  const { average, levels } = hiloOdds();
  if (typeof entrant === 'function') return `The best possible average is ${average}.`;
  return `The exact average is ${levels[entrant as keyof typeof levels].toFixed(2)}.`;
}

function playerBlock(style: Style, plan: Plan, result: Simulation, player: PlayerResult, entrant: Entrant): Block {
  const amount = (value: number) => (hasWheel(plan.game) ? dollars(value.toFixed(0)) : value.toFixed(2));
  const share = (value: number) => percent(value, result.games < 10_000 ? 1 : 2);
  const line = (label: string, value: number, interval: Interval | null, shown: (value: number) => string) =>
    flow(
      [`${label}: ${shown(value)}`, ...(interval ? [`(${interval.map(shown).join(' to ')})`] : [])],
      widthFor(style) - 2,
    ).map((text) => `  ${text}`);
  const rates = Object.entries(FEATS).flatMap(([feat, label]) => {
    const rate = player[feat as Feat];
    return rate ? line(label, rate.rate, rate.interval, share) : [];
  });
  const exact = exactly(plan, entrant);
  return [
    ...paragraph(style, player.name, ['bold']),
    ...rates,
    ...line(`Average ${result.measure}`, player.average.mean, player.average.interval, amount),
    ...(exact ? paragraph(style, exact, ['dim'], 2) : []),
    '',
    ...table(style, histogramRows(result, player), [COLUMNS[result.measure], 'Games']),
  ];
}

export function report(style: Style, plan: Plan, result: Simulation, seconds: number): Block[] {
  const rounds = hasWheel(plan.game) ? ` of ${count(plan.rounds, 'round')}` : '';
  const title = `${GAMES[plan.game].title}: ${count(plan.games, 'game')}${rounds}${plan.oneStrike ? ', one strike chip' : ''}`;
  const seats = plan.players.length > 1 ? ' The players moved one seat on with each game.' : '';
  const notes = `In brackets: 95% confidence intervals.${seats} ${count(result.moves, 'move')} took ${seconds.toFixed(1)} s.`;
  return [
    heading(style, title),
    ...result.players.map((player, i) => playerBlock(style, plan, result, player, plan.players[i] as Entrant)),
    [
      ...paragraph(style, notes, ['dim']),
      ...paragraph(style, `The same again: --seed ${shellWord(plan.seed)}`, ['dim']),
    ],
  ];
}
