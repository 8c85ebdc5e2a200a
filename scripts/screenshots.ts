// Takes the README's screenshots from the built app. Given a folder, it puts every screen there, at every size.
import { join } from 'node:path';
import { device, launch, SIZES } from '../test/support/browser.ts';
import { roomTour, startBehindProxy } from '../test/web/room-tour.ts';
import { tour } from '../test/web/tour.ts';

const WIDE = { width: 1280, height: 720 };
const README = {
  home: WIDE,
  wheel: WIDE,
  strikes: WIDE,
  lobby: WIDE,
  tossup: WIDE,
};

const [folder] = process.argv.slice(2);

/** The files to make of one screen, each with its size. */
function shotsOf(screen) {
  if (folder) return Object.entries(SIZES).map(([name, size]) => [join(folder, `${name}-${screen}.png`), size]);
  return screen in README ? [[join('docs', 'images', `${screen}.jpg`), README[screen]]] : [];
}

async function shoot(screen, page) {
  const own = page.viewportSize();
  for (const [path, size] of shotsOf(screen)) {
    await page.setViewportSize(size);
    await page.evaluate('document.fonts.ready.then(() => new Promise((done) => setTimeout(done, 100)))');
    await page.screenshot({ path, ...(folder ? { fullPage: true } : { quality: 85 }) });
    console.log(path);
  }
  await page.setViewportSize(own);
}

const [server, browser] = await Promise.all([startBehindProxy(), launch()]);
try {
  const newPage = (viewport) => device(browser, [], { viewport });
  const page = await newPage(SIZES.old);
  for await (const screen of tour(page, server.url)) await shoot(screen, page);
  for await (const [screen, shown] of roomTour(newPage, server.url)) await shoot(screen, shown);
} finally {
  await browser.close();
  await server.stop();
}
