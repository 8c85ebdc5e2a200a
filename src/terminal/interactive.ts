// The terminal for a person at a keyboard: the full screen, or plain lines if that is asked for or all that it can show.

import { FullScreenTerminal } from './full-screen.ts';
import { typedAnswers } from './input/answers.ts';
import { Keyboard } from './input/keyboard.ts';
import { Screen } from './screen.ts';
import { styleOf } from './style.ts';
import type { Terminal } from './terminal.ts';
import { transcript } from './transcript.ts';

export function interactiveTerminal(plain: boolean, interrupt: () => void): Terminal {
  const { stdin, stdout } = process;
  const style = styleOf(stdout, plain);
  if (style.plain) return transcript(typedAnswers(new Keyboard(stdin, { interrupt })), stdout.isTTY);
  const screen = new Screen(stdout);
  const suspend = () => {
    screen.leave();
    keyboard.raw(false);
    // The whole job stops here, as after any Ctrl-Z, and goes on from the next line.
    process.kill(0, 'SIGTSTP');
    keyboard.raw(true);
    screen.reset();
  };
  const keyboard = new Keyboard(stdin, process.platform === 'win32' ? { interrupt } : { interrupt, suspend });
  keyboard.raw(true);
  return new FullScreenTerminal(screen, keyboard, style);
}
