// Piped lines and typed keys.
import { PassThrough } from 'node:stream';
import fc from 'fast-check';
import { expect, onTestFinished, test, vi } from 'vitest';
import { EndOfInput } from '../terminal.ts';
import { linesOf } from './answers.ts';
import { MAX_TYPED } from './editor.ts';
import { Keyboard } from './keyboard.ts';

test('lines are the same whatever their endings, and wherever the bytes are cut', async () => {
  const lines = fc.array(fc.string({ unit: fc.constantFrom('a', ' ', 'é', '😀') }));
  await fc.assert(
    fc.asyncProperty(
      lines,
      fc.constantFrom('\n', '\r\n', '\r'),
      fc.integer({ min: 1, max: 9 }),
      async (given, end, size) => {
        const bytes = Buffer.from(given.map((line) => line + end).join(''));
        const pieces = Array.from({ length: Math.ceil(bytes.length / size) }, (_, at) =>
          bytes.subarray(at * size, (at + 1) * size),
        );
        const read = [];
        for await (const line of linesOf(pieces)) read.push(line);
        expect(read).toEqual(given);
      },
    ),
  );
});

function keyboard() {
  const input = new PassThrough();
  return { type: (keys) => input.write(keys), keys: new Keyboard(input, { interrupt() {} }) };
}

test.each([
  ['backspace', 'ca😀\x7ft', 'cat'],
  ['the arrows and delete', 'cxt\x1b[D\x1b[D\x1b[3~a\x1b[Cs', 'cats'],
  ['Ctrl-A, Ctrl-K and Ctrl-E', 'dog\x01cat\x0b\x05s', 'cats'],
  ['Ctrl-W and Ctrl-U', 'no\x15big dog \x17cat', 'big cat'],
  ['keys that type nothing', 'c\x1b[A\x1bOP\x07at', 'cat'],
  ['a long paste', 'x'.repeat(20_000), 'x'.repeat(MAX_TYPED)],
])('editing with %s', async (_, typed, answer) => {
  const { type, keys } = keyboard();
  type(`${typed}\r\nnext\r`);
  expect([await keys.line(), await keys.line()]).toEqual([answer, 'next']);
});

test.each([
  ['a double tap is one Enter where an empty answer is a move', 150, true, 'next'],
  ['elsewhere it is two', 150, false, ''],
  ['a later Enter is meant', 600, true, ''],
  ['so is a pasted one', 0, true, ''],
])('%s', async (_, gap, emptyMoves, second) => {
  vi.useFakeTimers({ toFake: ['performance'] });
  onTestFinished(() => void vi.useRealTimers());
  const { type, keys } = keyboard();
  type('cat\r');
  await keys.line();
  vi.advanceTimersByTime(gap);
  type('\rnext\r');
  expect(await keys.line({ emptyMoves })).toBe(second);
});

test('any key ends a wait: Enter is used up by it, and a letter begins the answer', async () => {
  const { type, keys } = keyboard();
  expect(await keys.wait(1)).toBe(false);
  for (const key of ['\r', 'n']) {
    const waiting = keys.wait();
    type(key);
    expect(await waiting).toBe(true);
  }
  type('o\r\x04');
  expect(await keys.line()).toBe('no');
  await expect(keys.line()).rejects.toThrow(EndOfInput);
});
