// A clue, as large as its box allows.
import { useLayoutEffect } from 'preact/hooks';
import { useSize } from '../widgets/size.ts';

/** In rems. A picture is held back only by its box. */
const CLUE_SIZES = { least: 0.65, most: 3.8 };

export const isPicture = (clue: string) =>
  /\p{Extended_Pictographic}|\p{Regional_Indicator}/u.test(clue) && !/\p{L}/u.test(clue);

/** Gives a text the largest size at which it fits its box with no word broken. If there is none, it scrolls. */
function fitText(box: HTMLElement, least: number, most: number): void {
  const text = box.firstElementChild as HTMLElement;
  let [fits, tooLarge] = [least, most];
  text.style.overflowWrap = 'normal';
  box.style.overflowY = '';
  while (tooLarge - fits > 0.5) {
    const size = (fits + tooLarge) / 2;
    text.style.fontSize = `${size}px`;
    if (text.scrollHeight <= box.clientHeight && text.scrollWidth <= box.clientWidth) fits = size;
    else tooLarge = size;
  }
  Object.assign(text.style, { fontSize: `${fits}px`, overflowWrap: '' });
  box.style.overflowY = text.offsetHeight > box.clientHeight ? 'auto' : '';
}

export function Clue({ clue, language }: { clue: string; language: string }) {
  const [element, size] = useSize();
  useLayoutEffect(() => {
    const box = element.current;
    if (!box || !size) return;
    const fit = () =>
      fitText(box, CLUE_SIZES.least * size.rem, isPicture(clue) ? size.height : CLUE_SIZES.most * size.rem);
    fit();
    document.fonts.addEventListener('loadingdone', fit);
    return () => document.fonts.removeEventListener('loadingdone', fit);
  }, [size, clue]);
  return (
    <div ref={element} class="clue-box">
      <p class="clue" lang={language}>
        {clue}
      </p>
    </div>
  );
}
