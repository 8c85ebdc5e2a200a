// When a room's timed actions fall due.
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { Schedule } from './schedule.ts';

const clock = { by: 'clock', after: 10_000, fromStep: true };
beforeEach(() => void vi.useFakeTimers({ now: 100_000 }));
afterEach(() => void vi.useRealTimers());

test.each([
  ['carries on from the latest step', 96_000, 6000],
  ['starts afresh if it ran out while the server was away', 50_000, 10_000],
  ['is not lengthened by a server whose time is ahead', 500_000, 10_000],
])('a clock %s', (_, stepAt, ms) => {
  const ring = vi.fn();
  const schedule = new Schedule(ring);
  schedule.book([clock], stepAt, 0);
  vi.advanceTimersByTime(1000);
  schedule.book([clock], stepAt, 0);
  expect([schedule.countdown, schedule.due]).toEqual([{ by: 'clock', ms: ms - 1000 }, undefined]);
  vi.advanceTimersByTime(ms - 990);
  expect([ring.mock.calls.length, schedule.due]).toEqual([1, clock]);
});
