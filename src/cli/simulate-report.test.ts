// Reports on a terminal: they fit its width, and their bars are to scale.
import { expect, test } from 'vitest';
import { simulate } from '../simulation/index.ts';
import { planOf } from '../simulation/plan.ts';
import { bar, widthOf } from '../terminal/layout.ts';
import { styleOf } from '../terminal/style.ts';
import { progressLine, report } from './simulate-report.ts';

test('a bar is drawn in eighths, and anything above nothing shows', () => {
  expect([0, 0.001, 0.55, 1].map((share) => bar(share, 10))).toEqual(['', '▏', '█████▌', '██████████']);
});

test.each([40, 80])('a simulation and its progress fit %i columns', async (columns) => {
  const style = styleOf({ isTTY: true, columns }, false, {});
  const options = { game: 'hilo', games: 500, seed: '1', players: ['easy'] };
  const lines = report(style, await planOf(options), await simulate(options), 1).flat();
  expect(lines.join('')).toContain('█');
  const progress = [0, 5e8, 1e9].map((done) => progressLine(style, done, 1e9).slice(1));
  expect(Math.max(...[...lines, ...progress].map(widthOf))).toBeLessThanOrEqual(columns);
  expect(progress[1]).toContain('50% of 1,000,000,000');
});
