// A host and two phones, each a network namespace of its own, on one switch that leads nowhere else. It needs root.
import { execFileSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import jsQR from 'jsqr';
import { chromium } from 'playwright-core';
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from 'vitest';
import { button, chromiumPath, device, press, SIZES, sees } from '../support/browser.ts';
import { scratch } from '../support/cli.ts';
import { findProgram } from '../support/programs.ts';
import { startServer } from '../support/server.ts';

const root = process.platform === 'linux' && process.getuid() === 0;
if (!root) console.warn('Skipping the network tests, which need root on Linux.');
const ip = root && findProgram('iproute2');

/** They are in the loopback range, so that a mistake here could reach no other computer. */
const ADDRESSES = { host: '127.77.0.1', ann: '127.77.0.2', bo: '127.77.0.3' };
const namespace = (name) => `primetime-${process.pid}-${name}`;
const inside = (name) => [ip, 'netns', 'exec', namespace(name)];
const run = ([command, ...words]) => execFileSync(command, words);
const configure = (name, line) => run([ip, '-n', namespace(name), ...line.split(' ')]);
const set = (name, key, value) =>
  run([...inside(name), 'sh', '-c', `[ ! -e /proc/sys/net/${key} ] || echo ${value} > /proc/sys/net/${key}`]);

function plugIn(name, address) {
  configure('switch', `link add ${name} type veth peer name wlan0 netns ${namespace(name)}`);
  configure('switch', `link set ${name} master switch up`);
  // The range is sent over the wire only if it is allowed to be, and if `lo` does not claim all of it.
  set(name, 'ipv4/conf/wlan0/route_localnet', 1);
  configure(name, 'link set lo up');
  configure(name, 'address del 127.0.0.1/8 dev lo');
  configure(name, 'address add 127.0.0.1/32 dev lo');
  configure(name, `address add ${address}/24 dev wlan0 scope global`);
  configure(name, 'link set wlan0 up');
}

/** A page in a Chromium that runs inside a namespace. */
async function pageOn(name, viewport) {
  const executablePath = join(scratch(), 'chromium');
  writeFileSync(executablePath, `#!/bin/sh\nexec ${inside(name).join(' ')} '${chromiumPath}' "$@"\n`, { mode: 0o755 });
  const args = ['--disable-gpu', '--no-proxy-server', '--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.*'];
  const browser = await chromium.launch({ executablePath, args });
  const errors = [];
  onTestFinished(async () => {
    await browser.close();
    expect(errors).toEqual([]);
  });
  return device(browser, errors, { viewport });
}

/** What a camera reads from a picture of the whole screen. */
async function scan(page) {
  await page.locator('.qr').waitFor();
  const { width, height } = page.viewportSize();
  const picture = (await page.screenshot()).toString('base64');
  const pixels = await page.evaluate(async (picture) => {
    const image = await createImageBitmap(new Blob([Uint8Array.from(atob(picture), (byte) => byte.charCodeAt(0))]));
    const canvas = new OffscreenCanvas(image.width, image.height).getContext('2d');
    canvas.drawImage(image, 0, 0);
    return canvas.getImageData(0, 0, image.width, image.height).data;
  }, picture);
  return jsQR(pixels, width, height)?.data;
}

async function lobby(args) {
  const server = await startServer({ under: inside('host'), args });
  onTestFinished(server.stop);
  const laptop = await pageOn('host', SIZES.old);
  await laptop.goto(`${server.url}#/hilo`);
  await press(laptop, 'Play with phones');
  const code = await laptop.locator('.room-code b').innerText();
  return { server, laptop, code, address: `http://${ADDRESSES.host}:${server.port}/` };
}

async function joinBy(link, phone, name) {
  await phone.goto(link);
  await phone.getByLabel('Your name').fill(name);
  await press(phone, 'Join');
  await sees(phone, `You are in, ${name}`);
}

describe.runIf(ip && chromiumPath)('across a network', () => {
  const made = [];
  beforeAll(() => {
    for (const name of ['switch', ...Object.keys(ADDRESSES)]) {
      run([ip, 'netns', 'add', namespace(name)]);
      made.push(name);
      set(name, 'ipv6/conf/all/disable_ipv6', 1);
    }
    configure('switch', 'link add switch up type bridge');
    for (const [name, address] of Object.entries(ADDRESSES)) plugIn(name, address);
  });
  afterAll(() => {
    for (const name of made) run([ip, 'netns', 'delete', namespace(name)]);
  });

  test('with --lan, phones join by the address in the QR code, and play', async () => {
    const { server, laptop, code, address } = await lobby(['--lan']);
    expect(server.output).toContain(`Phones join at ${address}\n`);
    const link = await scan(laptop);
    expect(link).toBe(`${address}#/join/${code}`);
    const [ann, bo] = [await pageOn('ann', SIZES.phone), await pageOn('bo', SIZES.phone)];
    await joinBy(link, ann, 'Ann');
    await joinBy(link, bo, 'Bo');
    await sees(laptop, '2 phones here');
    await press(laptop, 'Start');
    for (const [phone, guess] of [
      [ann, '500'],
      [bo, '600'],
    ]) {
      await phone.getByLabel('Your guess').fill(guess);
      await press(phone, 'Guess');
      for (const page of [laptop, ann, bo]) await sees(page, guess, '.caption');
    }
  });

  test('without it, a phone is refused until the host lets phones join', async () => {
    const { laptop, code, address } = await lobby([]);
    await button(laptop, 'Let phones join').waitFor();
    const ann = await pageOn('ann', SIZES.phone);
    await expect((await ann.context().newPage()).goto(address)).rejects.toThrow('ERR_CONNECTION_REFUSED');
    await press(laptop, 'Let phones join');
    const link = await scan(laptop);
    expect(link).toBe(`${address}#/join/${code}`);
    await joinBy(link, ann, 'Ann');
    await sees(laptop, 'Ann', '.team');
  });
});
