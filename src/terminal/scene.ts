// What a scene is: a picture that is drawn to fit the room that it is given.
import type { Fill, Style } from './style.ts';
import type { Tone } from './terminal.ts';

export interface Canvas {
  readonly style: Style;
  readonly width: number;
  readonly height: number;
  /** How far the scene's animation has come, from 0 to 1. */
  readonly progress: number;
  /** What has been typed at the prompt so far. */
  readonly typed: string;
}

export interface Scene {
  readonly title: string;
  /** Shown at the far end of the title bar. */
  readonly corner?: string;
  /** The colour of the title bar. */
  readonly banner?: Fill;
  /** Whose turn it is. */
  readonly cue?: string | undefined;
  /** How the lines that come with the scene are coloured. */
  readonly tone?: Tone | undefined;
  /** How many milliseconds its animation takes. */
  readonly duration?: number | undefined;
  /** It keeps no room for lines until there are some. */
  readonly quiet?: boolean;
  /** It is not left behind on the terminal at the end. */
  readonly fleeting?: boolean;
  /** Each line is centred afterwards. */
  draw(canvas: Canvas): string[];
}

type Layout = () => readonly (readonly string[])[];

/** Stacks the parts of the first layout that fits, or else of the last, with blank lines between if there is room. */
export function bestFit({ height }: Canvas, ...layouts: Layout[]): string[] {
  let parts: (readonly string[])[] = [];
  for (const layout of layouts) {
    parts = layout().filter((part) => part.length > 0);
    if (parts.flat().length <= height) break;
  }
  const spare = height - parts.flat().length;
  return parts.flatMap((part, at) => (at < spare ? ['', ...part] : part));
}
