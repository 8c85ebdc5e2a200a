// Keeps a page within the part of the screen that the device's own keyboard leaves.
import { useLayoutEffect } from 'preact/hooks';

/** In pixels. A keyboard takes more than this, and a browser's own bars take less. */
const KEYBOARD = 120;
/** With a keyboard up and less than this left, the page's bar gives way. */
const ROOMY = 480;
/** Some browsers shrink the window for a keyboard, and only a keyboard leaves it this short. */
const SHRUNK = { upright: 400, sideways: 300 };
/** A phone that is narrower than this is upright. */
const UPRIGHT = 480;

/** Marks the page `typing`, and `cramped` when there is little room, for typing.css. */
export function useVisibleArea(): void {
  useLayoutEffect(() => {
    const { classList, style } = document.documentElement;
    const viewport = visualViewport as VisualViewport;
    const follow = () => {
      // Zooming in shrinks the visible part too, and must leave the layout alone.
      const height = viewport.height * viewport.scale;
      style.setProperty('--visible-height', `${height}px`);
      style.setProperty('--visible-top', `${viewport.scale > 1.01 ? 0 : viewport.offsetTop}px`);
      const { clientWidth, clientHeight } = document.documentElement;
      const covered = clientHeight - height > KEYBOARD;
      const shrunk = clientWidth < UPRIGHT ? SHRUNK.upright : SHRUNK.sideways;
      classList.toggle('cramped', height < (covered ? ROOMY : shrunk));
    };
    const listening = new AbortController();
    for (const type of ['resize', 'scroll']) viewport.addEventListener(type, follow, { signal: listening.signal });
    classList.add('typing');
    follow();
    return () => {
      listening.abort();
      classList.remove('typing', 'cramped');
    };
  }, []);
}
