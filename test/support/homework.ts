// Files for a page to take, and the one that a pupil's page gives.
import { readFileSync } from 'node:fs';
import { press } from './browser.ts';

export const file = (name, contents) => ({ name, mimeType: 'text/plain', buffer: Buffer.from(contents) });

export async function saveHandIn(page) {
  const [download] = await Promise.all([page.waitForEvent('download'), press(page, 'Save the file')]);
  return readFileSync(await download.path(), 'utf8');
}
