// A real terminal for the binary: a shell in a tmux server of the test's own.
import { execFileSync, spawnSync } from 'node:child_process';
import { join } from 'node:path';
import { expect, onTestFinished } from 'vitest';
import { BINARY, ENV } from './binary.ts';
import { scratch } from './cli.ts';
import { findProgram } from './programs.ts';

export const TMUX = findProgram('tmux');

export function openTerminal({ columns = 80, rows = 24, env = {} } = {}) {
  const folder = scratch();
  const server = ['-u', '-S', join(folder, 'tmux'), '-f', '/dev/null'];
  const { NO_COLOR: _, ...inherited } = ENV;
  const options = { encoding: 'utf8', env: { ...inherited, NODE: process.execPath, BINARY, ...env } } as const;
  const tmux = (...args: string[]) => execFileSync(TMUX as string, [...server, ...args], options);
  tmux('new-session', '-d', '-x', `${columns}`, '-y', `${rows}`, '-c', folder, 'env', 'PS1=$ ', 'sh', '-i');
  onTestFinished(() => void spawnSync(TMUX as string, [...server, 'kill-server']));

  const screen = (...flags: string[]) => tmux('capture-pane', '-p', ...flags);
  const press = (...keys: string[]) => void tmux('send-keys', ...keys);
  const answer = (...answers: string[]) => press('-l', '--', answers.map((text) => `${text}\r`).join(''));
  const sees = (text: string | RegExp) => expect.poll(screen, { interval: 15, timeout: 20_000 }).toMatch(text);
  return {
    folder,
    tmux,
    screen,
    press,
    answer,
    sees,
    /** Runs the binary, and afterwards prints its status and whether the terminal's settings are as they were. */
    async run(args: string) {
      await sees(/\$\s*$/);
      const check = '[ "$was" = "$(stty -g)" ] && echo settings "restored"';
      answer(`clear; was=$(stty -g); "$NODE" "$BINARY" ${args}; echo "status" $?; ${check}`);
    },
    /** Waits for the program to end, and checks that it left the terminal as it found it. */
    async ends(status: number) {
      await sees(`status ${status}\nsettings restored`);
      expect(tmux('display', '-p', '#{alternate_on} #{cursor_flag} #{wrap_flag}')).toBe('0 1 1\n');
    },
  };
}
