// Which names reach the projector.
import { dictionary } from '@zxcvbn-ts/language-en';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { MAX_NAME } from '../../core/seats.ts';
import { listedName } from './names.ts';
import { swears } from './swearing.ts';

const among = (...names) => names.map((name) => ({ name }));

test.each(['\u3164', '\u2800', '\u200d\u2800 \uffa0', '\u0301', '\u115f\u1160'])('%j is blank', (name) => {
  expect(() => listedName(name, [])).toThrow('a name that can be seen');
});

test.each(['Sam\u200d', 'S\u00adam', 'S\u0430m', 'Ｓａｍ', 'sam\u3164', 'Sarn'])('%j is taken by Sam', (name) => {
  expect(() => listedName(name, among('Sam'))).toThrow('looks just like a name that is taken');
});

test('names that differ to the eye are kept, and namesakes are numbered within the limit', () => {
  const others = among('Sam', 'Ian', 'Zoe', '👩‍🚀');
  for (const name of ['Sami', 'Lan', 'Zoë', '李明', '👩']) expect(listedName(name, others)).toBe(name);
  fc.assert(
    fc.property(fc.stringMatching(/^[A-Za-z]{1,24}$/), (name) => {
      const listed = [];
      for (let i = 0; i < 12; i++) listed.push(listedName(name, among(...listed)));
      expect(new Set(listed.filter(({ length }) => length <= MAX_NAME)).size).toBe(12);
    }),
    { numRuns: 20, seed: 1 },
  );
});

test('swear words are found in each language of the screens, and in disguise', () => {
  const rude =
    `Mr Shit,sh1t,fuuuck,F U C K,xXfuckXx,shit99,wanker,twats,s\u200dhit,Mierda,Putain,Scheiße,SCHEISSE,Stronzo,
    Caralho,Kurwa,Orospu,хуй,Сука,Μαλάκας,ΜΑΛΑΚΑΣ,🖕`.split(/,\s*/);
  expect(rude.filter((name) => !swears(name))).toEqual([]);
});

test('real names are not', () => {
  const real =
    `Dick Whittington,Dickens,Dickinson,Hancock,Cassandra,Scunthorpe,Fanny,Assunta,Regina,Pippa,Mona,Concha,Kike,
    Pinto,Anusha,Analía,Titus,Kshitij,Shital,Cumhur,Nigar,Fagan,Phuc,Mông,Cummings,Penistone,Yamashita,Amador,Fu,
    Анна,Νίκος,Şükrü,Łukasz,Sam 2`.split(/,\s*/);
  expect([...real, ...dictionary['firstnames-en']].filter(swears)).toEqual([]);
});
