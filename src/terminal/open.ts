// Chooses the kind of terminal that this process has, and sees that it is left as it was found however the process ends.
import { isatty } from 'node:tty';
import { pipedAnswers, typedAnswers } from './input/answers.ts';
import { styleOf } from './style.ts';
import { type Terminal, untilInputEnds } from './terminal.ts';
import { transcript } from './transcript.ts';

const STATUS_BY_SIGNAL = { SIGHUP: 129, SIGINT: 130, SIGTERM: 143 } as const;

export const write = (text: string) => void process.stdout.write(text);

async function open(plain: boolean): Promise<Terminal> {
  if (!isatty(0))
    return transcript(
      pipedAnswers(() => process.stdin),
      write,
      false,
    );
  const { Keyboard } = await import('./input/keyboard.ts');
  const interrupt = () => process.exit(STATUS_BY_SIGNAL.SIGINT);
  const style = styleOf(process.stdout, plain);
  if (style.plain) return transcript(typedAnswers(new Keyboard(process.stdin, { interrupt })), write, isatty(1));
  const [{ Screen }, { Stage }] = await Promise.all([import('./screen.ts'), import('./stage.ts')]);
  const screen = new Screen(process.stdout);
  const suspend = () => {
    screen.leave();
    keyboard.raw(false);
    // The whole job stops here, as after any Ctrl-Z, and goes on from the next line.
    process.kill(0, 'SIGTSTP');
    keyboard.raw(true);
    screen.reset();
  };
  const keyboard = new Keyboard(process.stdin, process.platform === 'win32' ? { interrupt } : { interrupt, suspend });
  keyboard.raw(true);
  return new Stage(screen, keyboard, style);
}

/** Runs a dialogue on this process's terminal. Gives what it gives, or undefined if the input ends first. */
export async function withTerminal<T>(plain: boolean, dialogue: (terminal: Terminal) => Promise<T>) {
  const terminal = await open(plain);
  const close = () => terminal.close();
  const exits = Object.entries(STATUS_BY_SIGNAL).map(
    ([signal, status]) => [signal, () => process.exit(status)] as const,
  );
  process.on('exit', close);
  for (const [signal, exit] of exits) process.on(signal, exit);
  try {
    return await untilInputEnds(dialogue(terminal));
  } finally {
    process.off('exit', close);
    for (const [signal, exit] of exits) process.off(signal, exit);
    close();
  }
}
