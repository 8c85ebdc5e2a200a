// The terminal's alternate screen: taken, redrawn a changed line at a time, and given back.
import type { WriteStream } from 'node:tty';

const SHOW_CURSOR = '\x1b[?25h';
const HIDE_CURSOR = '\x1b[?25l';
/** The alternate screen, with no wrapping at the right edge. */
const ENTER = '\x1b[?1049h\x1b[?7l';
const LEAVE = `\x1b[?7h\x1b[?1049l${SHOW_CURSOR}`;
const ERASE_SCREEN = '\x1b[2J';
const ERASE_LINE = '\x1b[2K';

/** Counted from 0. */
export interface Cursor {
  readonly row: number;
  readonly column: number;
}

const moveTo = ({ row, column }: Cursor) => `\x1b[${row + 1};${column + 1}H`;

export class Screen {
  readonly #output: WriteStream;
  /** What each row shows; null while the alternate screen is not in use. */
  #shown: readonly string[] | null = null;
  #redraw = () => {};

  constructor(output: WriteStream) {
    this.#output = output;
    output.on('resize', this.reset);
  }

  get rows(): number {
    return this.#output.rows || 24;
  }

  /** Sets what draws the screen again when it has been wiped. */
  onReset(redraw: () => void): void {
    this.#redraw = redraw;
  }

  readonly reset = (): void => {
    if (this.#shown) {
      this.#output.write(ERASE_SCREEN);
      this.#shown = [];
    }
    this.#redraw();
  };

  draw(lines: readonly string[], cursor: Cursor | null): void {
    const shown = this.#shown ?? [];
    let text = this.#shown ? HIDE_CURSOR : ENTER + ERASE_SCREEN + HIDE_CURSOR;
    for (let row = 0; row < Math.max(lines.length, shown.length); row++) {
      const line = lines[row] ?? '';
      if (line !== (shown[row] ?? '')) text += moveTo({ row, column: 0 }) + ERASE_LINE + line;
    }
    this.#shown = lines;
    this.#output.write(cursor ? text + moveTo(cursor) + SHOW_CURSOR : text);
  }

  /** Gives the screen back until the next `draw`. */
  leave(): void {
    if (this.#shown) this.#output.write(ERASE_SCREEN + LEAVE);
    this.#shown = null;
  }

  close(parting: readonly string[]): void {
    this.#output.off('resize', this.reset);
    this.leave();
    this.#output.write(parting.map((line) => `${line}\n`).join(''));
  }
}
