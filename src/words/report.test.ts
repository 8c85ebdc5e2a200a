// The teacher's report.
import { expect, test } from 'vitest';
import { reportOf } from './report.ts';

const members = ['Pupil 10', 'Pupil 2', 'Idle', 'Removed'].map((name, i) => ({
  id: i + 1,
  name,
  seat: 0,
  removed: i === 3,
}));
const sheet = (text, ...attempts) => ({
  word: { text },
  attempts: attempts.map(([member, text, mark]) => ({ member, text, mark })),
});

const report = reportOf(
  [
    sheet('cat', [1, 'cat', 'right'], [2, 'kat', 'wrong'], [2, 'cat', 'right']),
    sheet('café', [1, 'cafe', 'nearly']),
    sheet('necessary', [1, 'nesesary', 'wrong'], [1, 'neccesary', 'wrong'], [2, 'Neccesary', 'wrong']),
  ],
  members,
  new Map(members.map(({ id }) => [id, 0])),
);

test('has a row for each pupil, by name, with a mark for each word', () => {
  expect(
    report.pupils.map(({ name, got, answered, cells }) => [name, got, answered, cells.map(({ mark }) => mark)]),
  ).toEqual([
    ['Idle', 0, 0, [null, null, null]],
    ['Pupil 2', 1, 2, ['right', null, 'wrong']],
    ['Pupil 10', 2, 3, ['right', 'nearly', 'wrong']],
  ]);
});

test('lists the missed words, hardest first, with their commonest mistakes', () => {
  expect(report.missed.map(({ word }) => word.text)).toEqual(['necessary', 'café']);
  expect(report.missed[0].mistakes).toEqual([
    { text: 'neccesary', count: 2 },
    { text: 'nesesary', count: 1 },
  ]);
});

test('names those who got under half, apart from those who typed nothing', () => {
  expect(report.needHelp.map(({ name }) => name)).toEqual(['Pupil 2']);
  expect(report.silent.map(({ name }) => name)).toEqual(['Idle']);
});
