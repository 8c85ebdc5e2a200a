// What an output can show, and its colours.

const CODES = {
  bold: '1',
  dim: '2',
  red: '31',
  green: '32',
  yellow: '33',
  blue: '94',
  magenta: '35',
  cyan: '36',
  gold: '38;5;214',
  // Blocks set both of their colours, so they read the same on a light terminal as on a dark one.
  onWhite: '38;5;16;48;5;231',
  onGold: '38;5;16;48;5;220',
  onBlue: '38;5;231;48;5;26',
  onNavy: '38;5;231;48;5;18',
  onTeal: '38;5;231;48;5;30',
  onPurple: '38;5;231;48;5;91',
  onGreen: '38;5;231;48;5;28',
  onRed: '38;5;231;48;5;160',
  onGrey: '38;5;252;48;5;238',
} as const;

export type Ink = keyof typeof CODES;

export interface Style {
  /** Sentences only: no escape codes, boxes, spinners or redrawing. */
  readonly plain: boolean;
  readonly colour: boolean;
  /** The columns that the output has now. */
  readonly width: number;
  /** `text` in the given inks, or as it is where there is no colour. */
  paint(text: string, ...inks: Ink[]): string;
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
      colour && text && inks.length > 0 ? `\x1b[${inks.map((ink) => CODES[ink]).join(';')}m${text}\x1b[0m` : text,
  };
}
