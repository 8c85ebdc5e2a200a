// A terminal of plain lines, for pipes and screen readers: no escape codes, and nothing is redrawn.
import type { Answers } from './input/answers.ts';
import type { Terminal } from './terminal.ts';

/** `watched` is whether someone reads the lines as they come, so that computer players should take their time. */
export function transcript(answers: Answers, write: (text: string) => void, watched: boolean): Terminal {
  let empty = true;
  const say = (lines: readonly string[]) => {
    if (lines.length === 0) return;
    write(`${lines.join('\n')}\n`);
    empty = false;
  };
  return {
    attended: answers.attended,
    present: async ({ words }) => say(words),
    say,
    ask: (question) => answers.ask(question, write),
    async pause(ms) {
      if (watched && ms) await new Promise((resolve) => setTimeout(resolve, ms));
    },
    clear() {
      if (!empty) write('\n');
      empty = true;
    },
    close: () => answers.close(),
  };
}
