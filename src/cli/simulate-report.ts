// A simulation's progress and results, for a person to read.
import type { Game } from '../core/game.ts';
import { flagName, optionsToText } from '../core/options.ts';
import { GAMES } from '../games/index.ts';
import { money } from '../messages/message.ts';
import { english } from '../messages/wording.ts';
import { SIMULATED } from '../simulation/games/index.ts';
import type { Feat } from '../simulation/games/simulated-game.ts';
import type { Entrant, Plan } from '../simulation/plan.ts';
import type { Interval, PlayerResult, Simulation } from '../simulation/results.ts';
import type { OddsReport } from '../terminal/games/terminal-game.ts';
import { flow } from '../terminal/layout.ts';
import { gauge } from '../terminal/pieces.ts';
import { type Block, heading, paragraph, type Row, table, widthFor } from '../terminal/report.ts';
import type { Style } from '../terminal/style.ts';
import { count, grouped, percent } from '../terminal/text.ts';
import { shellWord } from './pack-file.ts';

const FEATS: Record<Feat, string> = { wins: 'Wins', ties: 'Ties', cars: 'Cars' };
const MOST_BARS = 12;

/** One line that redraws itself. */
export function progressLine(style: Style, done: number, games: number): string {
  const figures = ` ${percent(done / games, 0).padStart(4)} of ${grouped(games)}`;
  const width = Math.max(1, Math.min(40, widthFor(style) - figures.length - 3));
  return `\r${gauge(style, done / games, width, 'cyan')}${figures}`;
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

function playerBlock(style: Style, plan: Plan, result: Simulation, player: PlayerResult, exact?: string | null): Block {
  const { heading: column, unit } = SIMULATED[plan.game].measure(plan.options);
  const amount = (value: number) => (unit ? english(money(Math.round(value), unit)) : value.toFixed(2));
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
  return [
    ...paragraph(style, player.name, ['bold']),
    ...rates,
    ...line(`Average ${result.measure}`, player.average.mean, player.average.interval, amount),
    ...(exact ? paragraph(style, exact, ['dim'], 2) : []),
    '',
    ...table(style, histogramRows(result, player), [column, 'Games']),
  ];
}

/** The game's options as flags, or nothing if it has none. */
function termsOf(game: Game, { options }: Plan): string {
  const texts = optionsToText(game, options);
  const flags = Object.entries(game.options).flatMap(([key, { kind }]) => {
    const [name, text] = [flagName(key), texts[flagName(key)]];
    return text === undefined ? [] : [kind === 'switch' ? `--${name}` : `--${name} ${text}`];
  });
  return flags.length > 0 ? `, with ${flags.join(' ')}` : '';
}

export function report(style: Style, plan: Plan, result: Simulation, seconds: number, odds?: OddsReport): Block[] {
  const game: Game = GAMES[plan.game];
  const title = `${english(game.title)}: ${count(plan.games, 'game')}${termsOf(game, plan)}`;
  const exact = (player: number) => odds?.exactly?.(plan.players[player] as Entrant, plan.players.length, plan.options);
  const seats = plan.players.length > 1 ? ' The players moved one seat on with each game.' : '';
  const notes = `In brackets: 95% confidence intervals.${seats} ${count(result.moves, 'move')} took ${seconds.toFixed(1)} s.`;
  return [
    heading(style, title),
    ...result.players.map((player, i) => playerBlock(style, plan, result, player, exact(i))),
    [
      ...paragraph(style, notes, ['dim']),
      ...paragraph(style, `The same again: --seed ${shellWord(plan.seed)}`, ['dim']),
    ],
  ];
}
