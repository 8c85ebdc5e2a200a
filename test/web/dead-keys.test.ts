// Typing an accent and then its letter, as French, Spanish and Greek keyboards do.
import { expect } from 'vitest';
import { packList } from '../../src/words/shared-list.ts';
import { boardText, sees } from '../support/browser.ts';
import { people, savedWheel } from '../support/saved-games.ts';
import { browserSuite, browserTest } from './suite.ts';

const suite = browserSuite();

/** Windows sends the finished letter as the second key. A Mac composes it in the field, with the accent shown first. */
const SYSTEMS = {
  async Windows(cdp, _accent, letter) {
    await cdp.send('Input.dispatchKeyEvent', { type: 'keyDown', key: letter, text: letter });
    await cdp.send('Input.dispatchKeyEvent', { type: 'keyUp', key: letter });
  },
  async macOS(cdp, accent, letter) {
    await cdp.send('Input.imeSetComposition', { text: accent, selectionStart: 1, selectionEnd: 1 });
    await cdp.send('Input.dispatchKeyEvent', { type: 'rawKeyDown', key: letter, windowsVirtualKeyCode: 229 });
    await cdp.send('Input.insertText', { text: letter });
  },
};

async function type(page, system, keys) {
  const cdp = await page.context().newCDPSession(page);
  for (const key of keys) {
    if (typeof key === 'string') await page.keyboard.type(key);
    else {
      await cdp.send('Input.dispatchKeyEvent', { type: 'rawKeyDown', key: 'Dead', code: 'BracketLeft' });
      await SYSTEMS[system](cdp, ...key);
    }
  }
}

const wheel = () => suite.open(savedWheel(['Año común'], { language: 'es', rig: '5', seats: people('Ann', 'Bo') }));

browserTest('a letter is called at the Wheel', async () => {
  const page = await wheel();
  await page.keyboard.press('1');
  await sees(page, 'Call a consonant');
  await type(page, 'Windows', [['~', 'ñ']]);
  await expect.poll(() => boardText(page)).toBe('_Ñ_ _____');
});

browserTest.each(Object.keys(SYSTEMS))('on %s, a puzzle is solved and a word is answered', async (system) => {
  const page = await wheel();
  await page.keyboard.press('2');
  await page.getByRole('textbox').waitFor();
  await type(page, system, ['a', ['~', 'ñ'], 'o com', ['´', 'ú'], 'n']);
  expect(await page.getByRole('textbox').inputValue()).toBe('año común');
  await page.keyboard.press('Enter');
  await expect.poll(() => boardText(page)).toBe('AÑO COMÚN');

  const list = packList({ name: 'Forêt', language: 'fr', puzzles: [{ text: 'forêt', clue: 'Des arbres' }] });
  await page.goto(`${suite.url}#/homework/${list}`);
  await page.getByLabel('Your answer').focus();
  await type(page, system, ['for', ['^', 'ê'], 't']);
  expect(await page.getByLabel('Your answer').inputValue()).toBe('forêt');
  await page.keyboard.press('Enter');
  await expect.poll(() => boardText(page)).toBe('FORÊT');
});
