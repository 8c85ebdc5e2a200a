// `primetime odds`, through the built binary.
import { expect, test } from 'vitest';
import { primetime } from '../support/cli.ts';

const json = (...args) => JSON.parse(primetime(['odds', ...args, '--json']).stdout);
const near = (value) => expect.closeTo(value, 11);

test('strikes gives its four figures', () => {
  expect(json('strikes')).toEqual({
    best: near(0.159639630599),
    consistent: near(0.146472913144),
    memoryless: near(0.082380883488),
    knowsPrice: 0.375,
  });
});

test('strikes tells players that the game is hard and not rigged, with one strike chip too', () => {
  const { stdout, status } = primetime(['odds', 'strikes', '--one-strike']);
  expect(status).toBe(0);
  expect(stdout).toMatch(/one strike chip[\s\S]*best +38\.2059%[\s\S]*memoryless +22\.656\d%[\s\S]*not rigged/);
});

test('hilo gives the distribution, in plain text when piped', () => {
  const { stdout } = primetime(['odds', 'hilo']);
  expect(stdout).toContain('at most 7 guesses, and 5.8 on average');
  expect(stdout).toMatch(/^ +7 +37% +100%$/m);
  expect(stdout).toMatch(/^[\n -~]*$/);
});

test('the show gives the odds of each of its games', () => {
  expect(json('show')).toMatchObject({
    hilo: { most: 7, average: 5.8 },
    wheel: { bankrupt: 1 / 22, loseATurn: 1 / 22, pays: 20 / 22, averageWedge: 10.5 },
    strikes: { knowsPrice: 0.375 },
  });
});

test.each([[['chess']], [['hilo', '--one-strike']]])('%j is wrong usage', (args) => {
  expect(primetime(['odds', ...args])).toMatchObject({
    status: 2,
    stdout: '',
    stderr: expect.stringContaining('strike'),
  });
});
