// Changes to a list's table.
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { BLANK } from '../../../packs/entries.ts';
import * as edits from './edits.ts';

const sheet = {
  entries: ['cat', 'dog', 'hen'].map((text) => ({ ...BLANK, text, clue: `a "${text}"` })),
  language: 'en',
  cursor: edits.cursorAt(0, 0),
};

const change = fc.constantFrom(
  edits.inserted,
  edits.deleted,
  edits.swapped,
  (sheet) => edits.moved(sheet, 1),
  (sheet) => edits.moved(sheet, -1),
  (sheet) => edits.written(sheet, [['ox', 'big'], ['ant']]),
);

test('after any changes the cursor is on a row, Undo leads back to the start, and Redo to the end', () => {
  fc.assert(
    fc.property(fc.array(fc.tuple(change, fc.nat(), fc.nat(), fc.nat(2))), (steps) => {
      let history = edits.historyOf(sheet);
      for (const [step, row, anchor, column] of steps) {
        const rows = history.sheet.entries.length + 1;
        history = edits.pointed(history, { row: row % rows, anchor: anchor % rows, column });
        history = edits.changed(history, step(history.sheet));
        const { entries, cursor } = history.sheet;
        expect(Math.min(cursor.row, cursor.anchor)).toBeGreaterThanOrEqual(0);
        expect(Math.max(cursor.row, cursor.anchor)).toBeLessThanOrEqual(entries.length);
      }
      const start = steps.reduce(edits.undone, history);
      expect(start.sheet.entries).toEqual(sheet.entries);
      expect(steps.reduce(edits.redone, start).sheet.entries).toEqual(history.sheet.entries);
    }),
  );
});

test('copied rows paste back as they were', () => {
  const copied = edits.clipboardOf({ ...sheet, cursor: { row: 2, anchor: 0, column: 1 } });
  expect(edits.written({ ...sheet, entries: [] }, edits.blockOf(copied)).entries).toEqual(sheet.entries);
});
