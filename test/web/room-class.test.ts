// Real classes in a room: one after another, admitted one by one, and three hundred strong.
import { expect } from 'vitest';
import { button, press, SIZES, sees } from '../support/browser.ts';
import { doublePresses } from './double-press.ts';
import { faults } from './faults.ts';
import { roomSuite, until } from './room-suite.ts';
import { browserTest, wholePage } from './suite.ts';

const { hosted, create, connect, crowd, join, screen, url } = await roomSuite();

const numbered = (name, count) => Array.from({ length: count }, (_, i) => `${name} ${i + 1}`);
const teamCounts = (page) => page.locator('.team-head b').allInnerTexts();
const steps = async (page, ...names) => {
  for (const name of names) await press(page, name);
};

browserTest('one room serves class after class', async () => {
  const { laptop, code } = await hosted();
  const morning = await crowd(code, numbered('Early', 32));
  await sees(laptop, '32 phones here');
  for (const phone of morning) phone.close();
  await button(laptop, 'Clear 32 who are away').waitFor();
  await sees(laptop, /^0 phones here/, '.detail');
  await crowd(code, [...numbered('Late', 6), ...numbered('Spam', 10)]);
  await until(() => teamCounts(laptop)).toEqual(['8', '8']);
  await steps(laptop, 'Clear 32 who are away', 'Yes');
  await until(() => laptop.locator('.team li').count()).toBe(16);

  await press(laptop, 'Players');
  await laptop.getByLabel('Find a player').fill('spam');
  await laptop.getByLabel('Select all shown').check();
  await steps(laptop, 'Remove 10 players', 'Yes');
  await sees(laptop, 'Nobody here has that name');
  await press(laptop, 'Close');
  await sees(laptop, /^6 phones here/, '.detail');

  const phone = await join(code, 'Ann');
  await steps(phone, 'Leave the room', 'Yes');
  await phone.getByLabel('Your name').fill('Ann');
  await until(() => laptop.locator('.team li').count()).toBe(6);
  await press(phone, 'Join');
  await sees(phone, 'You are in, Ann');

  await steps(laptop, 'Start', 'Host controls', 'Room', 'New class', 'Yes');
  await sees(laptop, /^0 phones here/, '.detail');
  expect(await laptop.locator('.team li').count()).toBe(0);
  await phone.getByLabel('Your name').waitFor();
});

browserTest('a bad name is refused in plain words, and the host admits newcomers one by one', async () => {
  const { laptop, code, hostToken } = await hosted({ game: 'tossup' });
  await crowd(code, ['Sam']);
  const phone = await screen(`join/${code}`, SIZES.small);
  const name = phone.getByLabel('Your name');
  for (const [typed, why] of [
    ['\u3164', /can be seen/],
    ['Sam\u200d', /taken/],
    ['shit', /cannot go on the screen/],
  ]) {
    await name.fill(typed);
    await press(phone, 'Join');
    await sees(phone, why, '.problem');
    expect(await name.inputValue()).toBe(typed);
  }

  await press(laptop, 'More');
  await laptop.getByLabel('Ask me first').click();
  await laptop.locator('.chip.on', { hasText: 'Ask me first' }).waitFor();
  await steps(laptop, 'Close', 'Start');
  const [pest] = await crowd(code, ['Pest']);
  await name.fill('Ann');
  await phone.reload();
  await press(phone, 'Join');
  await sees(phone, 'Waiting for the host to let you in');
  await button(laptop, '2 want to join').waitFor();
  expect(await wholePage(laptop)).not.toContain('pest');

  await (await connect({ code, token: hostToken })).send({ type: 'pause', on: true });
  await sees(laptop, 'Paused', '.bar');
  expect([...(await faults(laptop, 'a full bar')), ...(await faults(phone, 'applicant'))]).toEqual([]);

  await press(laptop, '2 want to join');
  const tried = new Set();
  expect(await doublePresses(laptop, 'admission', tried)).toEqual([]);
  expect(await doublePresses(phone, 'applicant', tried)).toEqual([]);
  const row = (text) => laptop.locator('.people li', { hasText: text });
  await press(row('Pest'), 'Turn away');
  await until(() => pest.feed.status).toBe('removed');
  await sees(phone, 'Waiting for the host to let you in');
  await press(row('Ann'), 'Let in');
  await sees(phone, 'Red Team', '.badge');
  await until(() => laptop.locator('.people span').allInnerTexts()).toEqual(['Is not in', 'Is in']);
});

browserTest('teams keep their names and colours, and every screen says when one has no phone', async () => {
  const { laptop, code, hostToken } = await hosted({ teams: ['Red Team', 'Blue Team', 'Otters'] });
  await steps(laptop, 'Teams: one fewer', 'Teams: one fewer');
  await until(() => laptop.locator('.team').count()).toBe(1);
  await laptop.reload();
  await steps(laptop, 'Teams: one more', 'Teams: one more');
  await until(() => laptop.locator('.team h2').allInnerTexts()).toEqual(['Red Team', 'Blue Team', 'Otters']);
  const colours = (selector) =>
    laptop.locator(selector).evaluateAll((all) => all.map((one) => getComputedStyle(one).getPropertyValue('--seat')));
  const [, blue, green] = await colours('.team');

  const [red, bo] = await crowd(code, ['Ann', 'Bo']);
  const phone = await join(code, 'Cy');
  await red.leave();
  await press(laptop, 'Start');
  await sees(phone, /Cy.*Otters/, '.badge');
  await until(() => colours('.podium')).toEqual([blue, green]);

  const host = await connect({ code, token: hostToken });
  if (host.feed.state.snapshot.view.turn !== 0) await host.send({ type: 'guess', number: 0 });
  await sees(phone, 'Bo is playing for Blue Team');
  await host.send({ type: 'guess', number: 0 });
  bo.close();
  await until(() => host.feed.state.teams[1].present).toBe(0);
  await host.send({ type: 'guess', number: 0 });
  await sees(phone, 'Blue Team has no phone here. The host can play for them or skip them.');
  await sees(laptop, 'Blue Team has no phone here. Play for them, skip their turn, or move somebody into the team.');
  await steps(laptop, 'Host controls', 'Room', 'Cy');
  expect(await laptop.getByRole('option', { name: 'Red Team' }).isDisabled()).toBe(true);
  await laptop.getByRole('combobox', { name: 'Team' }).selectOption('Blue Team');
  await press(laptop, 'Save');
  await sees(phone, /Your turn, Cy!.*Blue Team/, '.badge');

  await press(phone, /Your turn/);
  host.close();
  await laptop.close();
  await press(phone, 'Close');
  await phone.getByLabel('Your guess').fill('0');
  await press(phone, 'Guess');
  await sees(phone, 'Otters has no phone here, and the host is away');
});

browserTest('with 300 phones the names stay large, the rest are counted, and the host finds anyone', async () => {
  const { code, hostToken } = await create({ teams: ['Red', 'Blue', 'Green', 'Gold', 'Purple', 'Orange'] });
  await Promise.all(
    [['Zoë Featherstonehaugh'], ...numbered('Row', 13).map((row) => numbered(`${row} seat`, 23))].map((names) =>
      crowd(code, names),
    ),
  );
  const laptop = await screen(`backstage/${code}?key=${hostToken}`, SIZES.projector);
  await laptop.waitForURL(`${url}#/backstage/${code}`);
  await sees(laptop, '300 phones here');
  expect(await faults(laptop, 'lobby of 300')).toEqual([]);
  const cards = () =>
    laptop.locator('.team').evaluateAll((teams) =>
      teams.map((team) => {
        const box = team.querySelector('ul').getBoundingClientRect();
        const names = [...team.querySelectorAll('li')].filter((li) => getComputedStyle(li).visibility === 'visible');
        return {
          told: names.length + Number(team.querySelector('.rest').textContent.match(/\d+/)),
          whole: names.length > 0 && names.every((li) => li.getBoundingClientRect().bottom <= box.bottom + 1),
          large: Number.parseFloat(getComputedStyle(names[0]).fontSize) >= innerHeight / 40,
        };
      }),
    );
  await until(cards).toEqual(Array(6).fill({ told: 50, whole: true, large: true }));

  await press(laptop, 'Players');
  await laptop.keyboard.type('zoe');
  await until(() => laptop.locator('.roster b').allInnerTexts()).toEqual(['Zoë Featherstonehaugh']);
  await press(laptop, 'Change Zoë Featherstonehaugh');
  await laptop.getByLabel('Name', { exact: true }).fill('Zoë F');
  await press(laptop, 'Save');
  await until(() => laptop.locator('.roster b').allInnerTexts()).toEqual(['Zoë F']);
});
