// A terminal of plain lines, for pipes and screen readers: no escape codes, and nothing is redrawn.
import type { Answers } from './input/answers.ts';
import type { Terminal } from './terminal.ts';

/** The text that waits for a save, at most, as a share of what has been printed. */
const HELD_SHARE = 1 / 32;

/**
 * Holds text back until the moves that it tells of are saved, which is as soon as the program has nothing else to do.
 * A save writes the whole game, so the longer a piped game grows the more of its moves share one, and the cost is linear.
 */
class SavedOutput {
  #save: (() => void) | undefined;
  #held = '';
  #printed = 0;

  saveFirst(save: () => void): void {
    if (!this.#save) setImmediate(this.flush);
    this.#save = save;
  }

  readonly write = (text: string): void => {
    this.#held += text;
    if (!this.#save || this.#held.length > this.#printed * HELD_SHARE) this.flush();
  };

  readonly flush = (): void => {
    const [save, held] = [this.#save, this.#held];
    this.#save = undefined;
    this.#held = '';
    save?.();
    this.#printed += held.length;
    if (held) process.stdout.write(held);
  };
}

/** `watched` is whether someone reads the lines as they come, so that computer players should take their time. */
export function transcript(answers: Answers, watched: boolean): Terminal {
  const output = new SavedOutput();
  let empty = true;
  const say = (lines: readonly string[]) => {
    if (lines.length === 0) return;
    output.write(`${lines.join('\n')}\n`);
    empty = false;
  };
  return {
    interactive: answers.interactive,
    saveFirst: (save) => output.saveFirst(save),
    present: async ({ words }) => say(words),
    say,
    ask: (question) => answers.ask(question, output.write),
    async pause(ms) {
      if (watched && ms) await new Promise((resolve) => setTimeout(resolve, ms));
    },
    clear() {
      if (!empty) output.write('\n');
      empty = true;
    },
    close() {
      answers.close();
      output.flush();
    },
  };
}
