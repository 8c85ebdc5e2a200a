// The games in a real terminal.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test, vi } from 'vitest';
import { openSave } from '../../src/games/index.ts';
import { nextAnswers } from '../support/contestant.ts';
import { openTerminal, TMUX } from '../support/tmux.ts';

describe.skipIf(!TMUX)('in a real terminal', () => {
  test('the Wheel masks its message, peeks on Tab, takes keys typed ahead, and leaves the result behind', async () => {
    const { run, sees, press, answer, screen, ends } = openTerminal();
    await run('wheel --rig 20');
    await sees('Enter a message:');
    press('-l', 'Natinal Park');
    await sees(`Enter a message: ${'•'.repeat(12)}`);
    press('Tab', 'Home', 'Right', 'Right', 'Right', 'Right', 'o');
    await sees('Enter a message: National Park');
    answer('', '2', '1', '1', 'n');
    await sees(/2 found\. Total: \$40\n.*Do you want to spin/);
    expect(screen()).toMatch(/Called: N[\s\S]*Player 1 +Player 2\n +\$40 +\$0/);
    expect(screen('-e')).toContain('48;5;');
    expect(screen('-S', '-') + screen('-a', '-S', '-')).not.toContain('Park');
    answer('2', 'national park', 'n');
    await ends(0);
    expect(screen()).toContain('Player 1 wins game!');
  });

  test('at 40 columns with NO_COLOR every tile shows, and a wider window is filled again', async () => {
    const { run, sees, answer, screen, tmux, press, ends } = openTerminal({ columns: 40, env: { NO_COLOR: '1' } });
    await run('wheel --players 3 --rounds 1');
    await sees('Enter a message:');
    answer('electroencephalograph');
    await sees('Do you want to spin');
    expect(screen().match(/_/g)).toHaveLength(21);
    expect(screen('-e')).not.toContain('\x1b');
    tmux('resize-window', '-x', '120', '-y', '30');
    await sees(/(│_│ ?){21}/);
    press('C-c');
    await ends(130);
    expect(screen('-S', '-')).not.toContain('electro');
  });

  test('the menu takes arrow keys, a new game starts on a clear screen, and Ctrl-D ends', async () => {
    const { run, sees, press, answer, screen, ends } = openTerminal();
    await run('');
    await sees(/► +1 +The whole show/);
    press('Down', 'Down', 'Down', 'Up');
    await sees(/► +3 +Three Strikes/);
    answer('', 'q');
    await sees('Sorry, you lost the game!');
    answer('y');
    await sees("Enter 'p'");
    expect(screen()).not.toContain('Sorry');
    press('C-d');
    await ends(0);
    expect(screen()).toContain('Written by');
  });

  test('Ctrl-Z gives the terminal back, and fg takes the game up again', async () => {
    const { sees, press, answer, tmux } = openTerminal();
    await sees('$');
    answer('"$NODE" "$BINARY" hilo --rig 42');
    await sees('Your guess');
    press('C-z');
    await sees(/Stopped|Suspended/i);
    expect(tmux('display', '-p', '#{alternate_on}')).toBe('0\n');
    answer('fg');
    await sees('Your guess');
    answer('50');
    await sees(/50 is too high[\s\S]*Your guess/);
  });

  test('an error is said after the terminal is given back', async () => {
    const { run, sees, answer, screen, ends } = openTerminal({ columns: 120 });
    await run('strikes --rig 54307,4,4');
    await sees("Enter 'p'");
    answer('p', '3', 'p');
    await ends(2);
    expect(screen()).toMatch(/primetime: The rig's entry "4" is impossible.*\nstatus/);
  });

  test('--plain is sentences only, and still hides the message', async () => {
    const { run, sees, answer, press, screen, ends } = openTerminal();
    await run('wheel --plain --rounds 1');
    await sees('Enter a message:');
    answer('secret');
    await sees('How many players');
    answer('1');
    await sees('have? 1\nRound 1 of 1.\nThe message is _ _ _ _ _ _\nPlayer 1:\nDo you want to spin');
    press('C-d');
    await ends(0);
    expect(screen('-e', '-S', '-')).not.toMatch(/secret|[^ -~\n]/);
  });

  test("the millionaire's years are a table with bars", async () => {
    const { run, screen, ends } = openTerminal({ columns: 40, rows: 30 });
    await run('millionaire 10000 8%');
    await ends(0);
    expect(screen()).toMatch(/Year +Balance[\s\S]* 30 +\$100,626\.57 +█[\s\S]* 60 +\$1,012,570\.64 +█{10}/);
  });

  test('a whole show with people and a computer player', async () => {
    const { folder, run, sees, press, answer, screen, ends } = openTerminal();
    const file = join(folder, 'show.json');
    const match = () => openSave(readFileSync(file, 'utf8')).match;
    await run('show --players 2 --bots 1 --level hard --rounds 1 --seed 3 --save show.json');
    await sees('HI-LO FOR THE FIRST SPIN');
    for (let now = match(); !now.view.over; now = match()) {
      const person = now.view.turn !== null && !now.seats[now.view.turn].bot;
      if (person) answer(...nextAnswers(file));
      // Any key hurries a computer player, or goes on after a result.
      const moved = () => match().step > now.step || void (person || press('Space'));
      await vi.waitUntil(moved, { interval: 40, timeout: 20_000 });
    }
    await sees('Do you want to play again');
    answer('n');
    await ends(0);
    expect(screen('-S', '-')).toMatch(/THE SHOW[\s\S]*★ +Player \d[\s\S]*Final scores:[\s\S]*Robo: \$/);
  });
});
