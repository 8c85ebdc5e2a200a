// Where a transcript's answers come from: a pipe, or a person at a terminal that does its own echoing.
import { cleanText } from '../../core/text.ts';
import { EndOfInput, type Question } from '../terminal.ts';
import type { Keyboard } from './keyboard.ts';

/** The most characters in a piped answer. */
const MAX_LINE = 4_000_000;
const MAX_ECHO = 200;

export interface Answers {
  readonly interactive: boolean;
  /** Prints the prompt, reads the answer, and ends the line. Rejects with EndOfInput. */
  ask(question: Question, write: (text: string) => void): Promise<string>;
  close(): void;
}

/** The lines of a text that arrives in pieces, whatever their endings. */
export async function* linesOf(pieces: AsyncIterable<Uint8Array>): AsyncGenerator<string, void> {
  const decoder = new TextDecoder();
  let open = '';
  let afterReturn = false;
  for await (const piece of pieces) {
    const text = decoder.decode(piece, { stream: true });
    const lines: string[] = text.slice(afterReturn && text.startsWith('\n') ? 1 : 0).split(/\r\n?|\n/);
    afterReturn = text.endsWith('\r');
    lines[0] = open + lines[0];
    open = lines.pop() as string;
    if (open.length > MAX_LINE) throw new Error('A line of the input is over 4 MB long; give one answer a line.');
    yield* lines;
  }
  if (open) yield open;
}

/** Answers from a pipe or a file. Each is printed after its prompt, so that the output reads as a dialogue. */
export function pipedAnswers(input: AsyncIterable<Uint8Array>): Answers {
  const lines = linesOf(input);
  return {
    interactive: false,
    async ask({ prompt, secret }, write) {
      write(prompt);
      const { value, done } = await lines.next();
      write(`${done || secret ? '' : cleanText(value.slice(0, MAX_ECHO))}\n`);
      if (done) throw new EndOfInput();
      return value;
    },
    close: () => void lines.return(),
  };
}

export function typedAnswers(keyboard: Keyboard): Answers {
  return {
    interactive: true,
    async ask({ prompt, secret = false, emptyMoves }, write) {
      keyboard.raw(secret);
      write(prompt);
      let echoed = false;
      try {
        const answer = await keyboard.line({ emptyMoves });
        echoed = !secret;
        return answer;
      } finally {
        keyboard.raw(false);
        if (!echoed) write('\n');
      }
    },
    close: () => keyboard.close(),
  };
}
