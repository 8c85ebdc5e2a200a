import { expect, test } from 'vitest';
import { wheel } from '../games/wheel/index.ts';
import { readOptions } from './options.ts';

test('what is not an option of the game is left out, even under a name that every object has', () => {
  const input = JSON.parse('{"rounds":2,"colour":"red","constructor":1,"toString":2,"__proto__":3}');
  expect(readOptions(wheel, input)).toEqual({ rounds: 2 });
});
