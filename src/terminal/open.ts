// Chooses the kind of terminal that this process has, and sees that it is left as it was found however the process ends.
import { pipedAnswers } from './input/answers.ts';
import { interactiveTerminal } from './interactive.ts';
import { EndOfInput, type Terminal } from './terminal.ts';
import { transcript } from './transcript.ts';

const STATUS_BY_SIGNAL = { SIGHUP: 129, SIGINT: 130, SIGTERM: 143 } as const;

function open(plain: boolean): Terminal {
  if (!process.stdin.isTTY) return transcript(pipedAnswers(process.stdin), false);
  return interactiveTerminal(plain, () => process.exit(STATUS_BY_SIGNAL.SIGINT));
}

/** Runs a dialogue on this process's terminal. Gives what it gives, or undefined if the input ends first. */
export async function withTerminal<T>(plain: boolean, dialogue: (terminal: Terminal) => Promise<T>) {
  const terminal = open(plain);
  const close = () => terminal.close();
  const exits = Object.entries(STATUS_BY_SIGNAL).map(
    ([signal, status]) => [signal, () => process.exit(status)] as const,
  );
  process.on('exit', close);
  for (const [signal, exit] of exits) process.on(signal, exit);
  try {
    return await dialogue(terminal);
  } catch (error) {
    if (error instanceof EndOfInput) return undefined;
    throw error;
  } finally {
    process.off('exit', close);
    for (const [signal, exit] of exits) process.off(signal, exit);
    close();
  }
}
