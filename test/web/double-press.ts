// Finds a screen's controls, and presses them twice as a hurried hand does: by mouse, by touch and by Enter.

const CONTROLS = 'button, a[href], summary, input:not([type=file]), [role=button], .disc';

/** The only controls for which a second press is meant: keys that type, steppers, and ways about a list's table. */
const MEANT_TWICE = [
  /^(\d|\p{L}|\p{L}, called|Erase)$/u,
  /^(Add a player or team|(Previous|Next) wedge)$|: one (more|fewer)$/,
  /^(Undo|Redo|Insert a row|Move up|Move down|Find)$|row \d+$|will not play$/,
];

const WAYS = ['mouse', 'touch', 'Enter'];
export const GAPS = [100, 250, 400];

/** Each control that can be reached, with its name and its kind. Keys of one keyboard are of one kind. */
export const controlsOf = (page) =>
  page.evaluate((selector) => {
    const all = [...(document.querySelector('dialog[open]') ?? document).querySelectorAll(selector)];
    window.controls = all.filter((control) => control.checkVisibility() && !control.matches('.unseen, :disabled'));
    return window.controls.map((control, index) => {
      const name = (control.ariaLabel ?? (control.labels?.[0] ?? control).textContent).trim();
      const kind = `${control.className} ${control.matches('.key') ? control.dataset.repeats : name.replace(/\d+/g, '')}`;
      return { index, name, kind };
    });
  }, CONTROLS);

/** Gives a function that presses where a control now is, `gap` milliseconds after the press before, or long after. */
export async function aimAt(page, cdp, { index }, way) {
  const { x, y } = await page.evaluate(
    ([index, focus]) => {
      const control = window.controls[index];
      control.scrollIntoView({ block: 'nearest' });
      if (focus) control.focus();
      const { left, top, width, height } = control.getBoundingClientRect();
      return { x: left + width / 2, y: top + height / 2 };
    },
    [index, way === 'Enter'],
  );
  const mouse = (type) => cdp.send('Input.dispatchMouseEvent', { type, x, y, button: 'left', clickCount: 1 });
  const touch = (type, touchPoints) => cdp.send('Input.dispatchTouchEvent', { type, touchPoints });
  const presses = {
    mouse: () => Promise.all([mouse('mousePressed'), mouse('mouseReleased')]),
    // A finger never comes down twice on the same pixel.
    touch: (gap) => Promise.all([touch('touchStart', [{ x: x + (gap ? 4 : 0), y }]), touch('touchEnd', [])]),
    Enter: () => page.keyboard.press('Enter'),
  };
  return async (gap = 0) => {
    const before = await page.evaluate(`window.pressGap = ${gap}, window.presses`);
    await presses[way](gap);
    // A touch becomes a click a little later.
    if (way === 'touch') await page.waitForFunction(`window.presses > ${before}`, null, { polling: 1 });
    await page.evaluate('window.pressGap = 0');
  };
}

/** Counts, in `window.heard`, the presses that the app lets through. With `stop`, they go no further. */
export const listen = (page, stop) =>
  page.evaluate((stop) => {
    window.listening?.abort();
    window.listening = new AbortController();
    window.heard = 0;
    const hear = (event) => {
      if (event.type === 'keydown' || event.detail > 0) window.heard++;
      if (stop) event.preventDefault();
      if (stop) event.stopImmediatePropagation();
    };
    for (const type of ['click', 'keydown'])
      addEventListener(type, hear, { capture: true, signal: window.listening.signal });
  }, stop);

export const heard = (page) => page.evaluate('[window.heard, (window.heard = 0)][0]');

/**
 * A sentence for each control of a screen that would act twice, or not at all. No press is let reach its control, so a
 * tour can go on from the same screen. `done` holds the kinds of control that have been tried.
 */
export async function doublePresses(page, screen, done) {
  const cdp = await page.context().newCDPSession(page);
  const focused = await page.evaluateHandle('document.activeElement');
  const found = [];
  await listen(page, true);
  for (const control of await controlsOf(page)) {
    if (done.has(control.kind)) continue;
    done.add(control.kind);
    for (const [i, way] of WAYS.entries()) {
      const gap = GAPS[(done.size + i) % GAPS.length];
      const press = await aimAt(page, cdp, control, way);
      await press();
      await press(gap);
      const times = await heard(page);
      if (times !== 1 && !(times === 2 && MEANT_TWICE.some((name) => name.test(control.name))))
        found.push(`${screen}: ${control.name}, pressed twice by ${way} ${gap} ms apart, acts ${times} times`);
    }
  }
  await page.evaluate('window.listening.abort(), scrollTo(0, 0)');
  await focused.evaluate((element) => element.focus());
  await cdp.detach();
  return found;
}
