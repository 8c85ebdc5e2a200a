// Teams evened out over a new number of them.
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { regroup } from './teams.ts';

test('everyone is kept, in teams that differ by one at most, and even teams are left alone', () => {
  const teams = fc.array(fc.nat(5), { maxLength: 60, size: 'max' });
  fc.assert(
    fc.property(teams, fc.integer({ min: 1, max: 6 }), (before, count) => {
      const members = regroup(
        before.map((team, id) => ({ id, team })),
        count,
      );
      const sizes = Array.from({ length: count }, (_, team) => members.filter((one) => one.team === team).length);
      expect(sizes.reduce((a, b) => a + b)).toBe(before.length);
      expect(Math.max(...sizes) - Math.min(...sizes)).toBeLessThan(2);
      expect(regroup(members, count)).toEqual(members);
    }),
  );
});
