// A rule set on its way through the editor, a link and a file.
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { RULE_SETS } from '../../../../games/wheel/rule-sets.ts';
import { english } from '../../../../messages/wording.ts';
import { readRulesFile, rulesFile } from './rules-file.ts';
import { readSheet, sheetOf } from './sheet.ts';

const tv = sheetOf(RULE_SETS.tv);
const withWedge = (entry) => ({ ...tv, wedges: tv.wedges.map((old, i) => (i === 2 ? { ...old, ...entry } : old)) });
const said = (read) => english(read.reason);

test.each(Object.entries(RULE_SETS))('%s is still itself after being opened in the editor', (_, rules) => {
  expect(readSheet(sheetOf(rules))).toMatchObject({ output: rules });
});

test('any rules come back whole from the editor and from their file', async () => {
  const amount = fc.integer({ min: 1, max: 100_000 });
  const wedge = fc.oneof(amount, fc.constantFrom('bankrupt', 'loseTurn', { prize: 'Süßes & "Saures"' }));
  const changes = fc.record({
    unit: fc.constantFrom('EUR', 'points', 'stars'),
    wedges: fc.array(wedge, { minLength: 3, maxLength: 35 }).map((wedges) => [5, ...wedges]),
    vowelPrice: fc.option(fc.nat(100_000)),
    tries: fc.option(fc.integer({ min: 1, max: 20 })),
    growth: amount,
  });
  const survives = fc.asyncProperty(changes, async (changed) => {
    const rules = { ...RULE_SETS.tv, ...changed };
    expect(readSheet(sheetOf(rules))).toMatchObject({ output: rules });
    expect(await readRulesFile(new Blob([rulesFile(rules)]))).toMatchObject({ output: rules });
  });
  await fc.assert(survives, { seed: 7, numRuns: 40 });
});

test.each(['2500', ' 2,500 ', '2.500', '2 500', '2’500'])('%j is an amount of 2500', (amount) => {
  expect(readSheet(withWedge({ amount }))).toHaveProperty('output.wedges.2', 2500);
});

test.each(['', '0', '-5', '2.5', '2,50', '0.500', '1e3', '100001', 'lots'])('%j is refused, at its wedge', (amount) => {
  const read = readSheet(withWedge({ amount }));
  expect(read).toMatchObject({ at: 2 });
  expect(said(read)).toBe('Wedge 3 needs a whole number from 1 to 100,000.');
});

test('other faults are named in the words of the screen', () => {
  expect(said(readSheet(withWedge({ kind: 'prize', prize: ' ' })))).toBe('Wedge 3 needs the words of its prize.');
  expect(said(readSheet({ ...tv, vowelPrice: 'ten' }))).toMatch(/^"Price of a vowel" must be a whole number/);
  const wedges = tv.wedges.map((entry) => ({ ...entry, kind: 'bankrupt' as const }));
  expect(said(readSheet({ ...tv, wedges }))).toBe('At least one wedge must be an amount.');
});

test('a file is read as Windows saves it, and a bad one says why', async () => {
  const text = '\ufeff{"base": "kids"}';
  for (const bytes of [Buffer.from(text), Buffer.from(text, 'utf16le')])
    expect(await readRulesFile(new Blob([bytes]))).toMatchObject({ output: RULE_SETS.kids });
  expect(said(await readRulesFile(new Blob(['{"vowel": 5}'])))).toMatch(/no rule called "vowel"/);
  expect(said(await readRulesFile(new Blob(['{"unit":'])))).toMatch(/cannot be read as rules/);
  expect(said(await readRulesFile(new Blob([' '.repeat(100_001)])))).toMatch(/at most 100 KB/);
});
