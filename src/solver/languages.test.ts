// The solver in each language but English.
import { gzipSync } from 'node:zlib';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { LANGUAGE_CODES, LANGUAGES } from '../words/languages.ts';
import { keyOf } from '../words/letters.ts';
import { MODELS } from './generated/index.js';
import { loadSolver } from './index.ts';
import { playOut } from './play-out.ts';

/** An everyday phrase as the solver should write it, and words that it must never say. */
const SAMPLES = {
  es: ['UN NIÑO CON SU CAMIÓN', 'MIERDA CABRÓN GILIPOLLAS MARICÓN'],
  fr: ["L'ÉLÈVE EST À L'ÉCOLE", 'PUTAIN ENCULÉ SALOPE NÈGRE'],
  de: ['EINE GROßE STRAßE IN MÜNCHEN', 'SCHEIßE ARSCHLOCH FICKEN NEGER'],
  it: ["LA CITTÀ DELL'AMORE", 'CAZZO STRONZO PUTTANA FROCIO'],
  pt: ['O CORAÇÃO DA CIDADE', 'CARALHO MERDA BUCETA PORRA'],
  pl: ['DUŻE ŹRÓDŁO ŻYCIA', 'KURWA GÓWNO SPIERDALAJ JEBANY'],
  tr: ["İSTANBUL'DA BİR IŞIK", 'OROSPU SİKTİR AMCIK İBNE'],
  ru: ['ХОРОШАЯ ПОГОДА', 'БЛЯДЬ ПИЗДЕЦ МУДАК ПИДОР'],
  el: ['ΚΑΛΗΜΕΡΑ ΚΟΣΜΕ', 'ΜΑΛΑΚΑΣ ΠΟΥΤΑΝΑ ΣΚΑΤΑ ΓΑΜΩΤΟ'],
  nl: ['EEN MOOIE TIJD', 'KLOOTZAK NEUKEN GODVERDOMME NEGER'],
  sv: ['EN RÖD BÅT PÅ SJÖN', 'FITTA KNULLA JÄVLA NEGER'],
  da: ['EN LILLE BÅD PÅ SØEN', 'KNEPPE LUDER RØVHUL PERKER'],
  nb: ['EN LITEN BÅT PÅ SJØEN', 'FITTE KNULLE JÆVLA FAEN'],
  fi: ['HYVÄÄ PÄIVÄÄ', 'VITTU PERKELE HUORA NEEKERI'],
  cs: ['DOBRÝ VEČER PŘÁTELÉ', 'KURVA HOVNO PRDELE KOKOT'],
  ro: ['ȚARA NOASTRĂ ȘI LUMEA', 'PIZDA CURVĂ FUTUT CĂCAT'],
  hu: ['KÖSZÖNÖM SZÉPEN', 'KURVA BAZDMEG FASZ RIBANC'],
  uk: ["МОЯ СІМ'Я В УКРАЇНІ", 'КУРВА ГІВНО БЛЯДЬ МУДАК'],
  la: ['PUELLA ROSAM AMAT', 'MERETRIX STUPRUM FORNICATIO MENTULA'],
};

test('every language has a solver, and nothing else has', async () => {
  expect(['en', ...Object.keys(SAMPLES)]).toEqual(LANGUAGE_CODES);
  await expect(loadSolver('constructor')).rejects.toThrow('There is no solver for "constructor"');
});

describe.each(Object.entries(SAMPLES))('in %s', async (code, [phrase, offensive]) => {
  const language = LANGUAGES[code];
  const solver = await loadSolver(code);

  /** The position once every key but one has been called. */
  const lacking = (text, key) => ({
    board: text.replace(/./g, (letter) => (keyOf(letter, language) === key ? '_' : letter)),
    called: language.keys.replace(key, ''),
  });
  const keysIn = (text) => new Set([...text].flatMap((letter) => keyOf(letter, language) ?? []));

  test('the model is under 400 KB gzipped, and was made for these keys', async () => {
    const { packed } = await MODELS[code]();
    expect(gzipSync(JSON.stringify(packed), { level: 1 }).length).toBeLessThan(400_000);
    expect([...packed.commonest].sort()).toEqual([...language.keys].sort());
  });

  test('an everyday phrase takes few misses, and is written with its accents', () => {
    expect(playOut(solver, phrase.toLocaleLowerCase(code)).misses).toBeLessThan(5);
    for (const key of keysIn(phrase)) expect(solver.next(lacking(phrase, key)).solve).toBe(phrase);
  });

  test('nothing offensive is named', () => {
    for (const word of offensive.split(' ')) {
      for (const key of keysIn(word)) {
        expect(solver.analyse(lacking(word, key)).solutions.map(({ text }) => text)).not.toContain(word);
      }
    }
  });

  test('nonsense is played to its end', () => {
    const text = fc.string({ unit: fc.constantFrom(...`${language.keys}  '-&7éœwж`), maxLength: 16 });
    const property = fc.property(text, (tail) => {
      expect(playOut(solver, language.keys.at(-1) + tail).steps).toBeLessThanOrEqual(language.keys.length + 6);
    });
    fc.assert(property, { numRuns: 1, seed: LANGUAGE_CODES.indexOf(code) });
  });
});

test('a ligature is one tile, and a different solution from its first letter', async () => {
  const solver = await loadSolver('fr');
  const texts = (position) => solver.analyse(position).solutions.map(({ text }) => text);
  expect(texts({ board: 'c_ur' })).toEqual(expect.arrayContaining(['CŒUR', 'COUR']));
  expect(texts({ board: 'c_ur', wrong: ['coeur'] })).not.toContain('CŒUR');
  expect(solver.next({ board: 'cour' })).toMatchObject({ solve: 'COUR' });
  expect(solver.next({ board: 'cœur' })).toMatchObject({ solve: 'CŒUR' });
});

test('a called letter must be of the solver’s own alphabet', async () => {
  const solver = await loadSolver('ru');
  expect(solver.next({ board: '___', called: 'о, ё' }).call).toMatch(/^[^ОЕ]$/);
  expect(() => solver.next({ board: '___', called: 'O' })).toThrow('must be Russian, and "O" is not');
});
