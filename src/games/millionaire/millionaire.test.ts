// The calculator: its answers, and what it makes of amounts and rates as people type them.
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { SetupError } from '../../core/errors.ts';
import { english } from '../../messages/wording.ts';
import { readAmount, readPercent, readRate } from './decimal.ts';
import { millionaire, verdict } from './index.ts';
import { typedAmount } from './typed.ts';

test.each([
  ['$10,000.00', '0.08', 60, '1012570.64'],
  ['10000', '8%', 60, '1012570.64'],
  [' $ 10000. ', ' 8 ', 60, '1012570.64'],
  [10_000, 0.08, 60, '1012570.64'],
  ['500000', '100', 1, '1000000.00'],
  ['640000', '.25', 2, '1000000.00'],
  ['999999.99', '1', 1, '1009999.99'],
  ['1', '100%', 20, '1048576.00'],
  ['1,000,000', '0', 0, '1000000.00'],
  [1e21, 1e-9, 0, '1000000000000000000000.00'],
  ['0', '8%', null, '0.00'],
  ['10000', '0', null, '10000.00'],
  ['10000', '0.000000001', null, '10000.01'],
  [10_000, 1e-9, null, '10000.01'],
])('%j at %j takes %j years and reaches %s', (amount, rate, years, balance) => {
  expect(millionaire(amount, rate)).toMatchObject({ years, balance });
});

test('a balance that only rounds to a million has not reached it', () => {
  expect(millionaire('499999.998', '100%').balances).toEqual(['500000.00', '999999.99', '1999999.99']);
  expect(millionaire('999999.996', '0')).toMatchObject({ years: null, balance: '999999.99' });
});

test.each([
  ['0.5', '0.5%'],
  ['8', '8%'],
  [' 0.08 % ', '0.08%'],
])('in a field for a percentage, %j is %s', (text, rate) => {
  expect(readPercent(text)).toEqual(readRate(rate));
});

test.each([
  ['10000', '8', '$10,000.00 at 8% a year takes 60 years to reach $1,012,570.64.'],
  ['500000', '100', '$500,000.00 at 100% a year takes 1 year to reach $1,000,000.00.'],
  ['2000000', '0.5%', '$2,000,000.00 at 0.5% a year takes 0 years: it is a million already.'],
  ['999999.996', '0', '$999,999.996 at 0% a year never reaches $1,000,000.'],
  ['0.001', '100%', '$0.001 at 100% a year takes 30 years to reach $1,073,741.82.'],
  ['0', '0.0725', '$0.00 at 7.25% a year never reaches $1,000,000.'],
  ['1', '0.000000001', '$1.00 at 0.0000001% a year takes more than 1,000 years, by when it is $1.00.'],
])('the answer for %s at %s repeats them as understood', (amount, rate, sentence) => {
  expect(english(verdict(millionaire(amount, rate), readRate(rate)))).toBe(sentence);
});

test.each([
  ['-5', '8', 'The amount cannot be negative.'],
  ['5', '-8%', 'The rate cannot be negative.'],
  ['1,5', '8', 'The amount must be a number'],
  ['5', '0,08', 'The rate must be a number'],
  ['', '8', 'The amount must be a number'],
  ['1e6', '8', 'The amount must be a number'],
  [Number.NaN, 8, 'The amount must be a number'],
  [undefined, 8, 'The amount must be a number'],
  ['9'.repeat(501), '8', 'at most 500 characters'],
  ['5', `0.${'1'.repeat(31)}`, 'at most 30 decimal places'],
])('bad input %#: the cause is named', (amount, rate, message) => {
  expect(() => millionaire(amount, rate)).toThrow(SetupError);
  expect(() => millionaire(amount, rate)).toThrow(message);
});

test('a 400-digit amount or rate is answered', () => {
  expect([millionaire('9'.repeat(400), '8').years, millionaire('1', '9'.repeat(400)).years]).toEqual([0, 1]);
});

test('the years agree with logarithms', () => {
  const property = fc.property(
    fc.integer({ min: 1, max: 999_999 }),
    fc.integer({ min: 2, max: 99 }),
    (amount, rate) => {
      const exact = Math.log(1e6 / amount) / Math.log1p(rate / 100);
      fc.pre(Math.abs(exact - Math.round(exact)) > 1e-9);
      expect(millionaire(amount, `${rate}%`).years).toBe(Math.ceil(exact));
    },
  );
  fc.assert(property);
});

test.each([
  ['en', '10.000,50 €', 'EUR', ['10000.50']],
  ['de', '10.000,50 €', 'EUR', ['10000.50']],
  ['de', '$10,000.50', 'USD', ['10000.50']],
  ['en', '£500', 'GBP', ['500']],
  ['pl', '10 000,5 zł', 'PLN', ['10000.5']],
  ['ru', '10\u00a0000 руб.', 'RUB', ['10000']],
  ['de-CH', "CHF 10'000.50", 'CHF', ['10000.50']],
  ['en', '1.000.000 eur', 'EUR', ['1000000']],
  ['en', '1,5', null, ['1.5']],
  ['en', '999999.996', null, ['999999.996']],
  ['en', '10,000', null, ['10000']],
  ['de', '10.000', null, ['10000']],
  ['en', '10.000', null, ['10000', '10.000']],
  ['de', '10,000', null, ['10000', '10.000']],
  ['fr', '1,250', null, ['1250', '1.250']],
])('in %s, %j is in %s and means %j', (locale, text, unit, readings) => {
  expect(typedAmount(text, locale)).toEqual({ unit, readings });
});

test.each(['', 'ten', '5 apples', '5 constructor', '1,2,3', '1.2.3', '12 34', '-5 €', '€5£'])(
  '%j is no amount in any locale',
  (text) => {
    for (const locale of ['en', 'de', 'fr'])
      expect(typedAmount(text, locale).readings.map((one) => readAmount(one))).toMatchObject([
        { id: expect.any(String) },
      ]);
  },
);
