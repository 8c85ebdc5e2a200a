// What an output can show, and its colours.

/** Each fill's colour in the 256-colour palette, and that of the text on it, which reads the same in any theme. */
const FILLS = {
  onWhite: [231, 16],
  onGold: [220, 16],
  onBlue: [26, 231],
  onNavy: [18, 231],
  onTeal: [30, 231],
  onPurple: [91, 231],
  onGreen: [28, 231],
  onRed: [160, 231],
  onGrey: [238, 252],
} as const;

const TEXT = {
  bold: '1',
  dim: '2',
  red: '31',
  green: '32',
  yellow: '33',
  cyan: '36',
  gold: '38;5;214',
} as const;

export type Fill = keyof typeof FILLS;
export type Ink = Fill | keyof typeof TEXT;

const isFill = (ink: Ink): ink is Fill => ink in FILLS;
const codeOf = (ink: Ink) => (isFill(ink) ? `48;5;${FILLS[ink][0]};38;5;${FILLS[ink][1]}` : TEXT[ink]);

export interface Style {
  /** Sentences only: no escape codes, boxes, spinners or redrawing. */
  readonly plain: boolean;
  readonly colour: boolean;
  /** The columns that the output has now. */
  readonly width: number;
  /** `text` in the given inks, or as it is where there is no colour. */
  paint(text: string, ...inks: Ink[]): string;
  /** `text` in the colour of a fill itself, for a block's edges. */
  edge(text: string, fill: Fill): string;
}

export interface Output {
  readonly isTTY?: boolean;
  readonly columns?: number;
}

/** The style of an output: plain if asked for or if it is no terminal, and without colour under NO_COLOR. */
export function styleOf(output: Output, plainFlag = false, env: NodeJS.ProcessEnv = process.env): Style {
  const plain = plainFlag || !output.isTTY || env.TERM === 'dumb';
  const colour = !plain && !env.NO_COLOR;
  return {
    plain,
    colour,
    get width() {
      return output.columns || 80;
    },
    paint: (text, ...inks) =>
      colour && text && inks.length > 0 ? `\x1b[${inks.map(codeOf).join(';')}m${text}\x1b[0m` : text,
    edge: (text, fill) => (colour ? `\x1b[38;5;${FILLS[fill][0]}m${text}\x1b[0m` : text),
  };
}
