// The calculator, piped.
import { expect, test } from 'vitest';
import { linesWith, primetime } from '../support/cli.ts';

test('three runs in one dialogue, with a bad answer asked again', () => {
  const answers = ['$10,000.00', '0.08', 'y', 'lots', '500000', '-1', '100%', 'y', '1000000', '5', 'n'];
  const { status, stdout } = primetime(['millionaire'], answers);
  expect(linesWith(stdout, /a year|^The /)).toEqual([
    '$10,000.00 at 8% a year takes 60 years to reach $1,012,570.64.',
    'The amount must be a number, such as 10000 or $10,000.00.',
    'The rate cannot be negative.',
    '$500,000.00 at 100% a year takes 1 year to reach $1,000,000.00.',
    '$1,000,000.00 at 5% a year takes 0 years: it is a million already.',
  ]);
  expect(status).toBe(0);
});

test.each([
  ['10000', '8', { years: 60, balance: '1012570.64' }],
  ['10000', '0', { years: null, balance: '10000.00' }],
  ['10000', '0.000000001', { years: null, balance: '10000.01' }],
  ['9'.repeat(400), '8%', { years: 0, balance: `${'9'.repeat(400)}.00` }],
])('%s at %s as JSON', (amount, rate, json) => {
  expect(JSON.parse(primetime(['millionaire', amount, rate, '--json']).stdout)).toEqual(json);
});

test('piped, the answer is one sentence', () => {
  expect(primetime(['millionaire', '0', '8%']).stdout).toBe('$0.00 at 8% a year never reaches $1,000,000.\n');
});
