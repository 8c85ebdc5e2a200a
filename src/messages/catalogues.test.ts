// Every catalogue is whole and well formed, every message is used, and no screen has words of its own.
import { readdirSync, readFileSync } from 'node:fs';
import { parse, TYPE } from '@formatjs/icu-messageformat-parser';
import { parseSync } from 'vite';
import { describe, expect, test } from 'vitest';
import { EN } from './en/index.ts';
import { loadWording, localeFor, SCREEN_LANGUAGE_CODES, SCREEN_LANGUAGES } from './languages.ts';
import { list, money } from './message.ts';

const root = new URL('..', import.meta.url);
const sources = readdirSync(root, { recursive: true })
  .map((path) => path.replaceAll('\\', '/'))
  .filter((path) => /\.tsx?$/.test(path) && !/\.test\.ts$|^messages\/(en|translations)\/|generated|builtin/.test(path))
  .map((path) => ({ path, text: readFileSync(new URL(path, root), 'utf8') }));

/** Every element of a parsed message, those within its choices included. */
const elementsOf = (elements) =>
  elements.flatMap((element) => [
    element,
    ...elementsOf(element.children ?? Object.values(element.options ?? {}).flatMap(({ value }) => value)),
  ]);

const isValue = ({ type }) => ![TYPE.literal, TYPE.pound, TYPE.tag].includes(type);
const isNumber = ({ type }) => type === TYPE.plural || type === TYPE.number;
const namesIn = (elements) => new Set(elements.map(({ value }) => value));

/** What is wrong with a translation of a message. */
function faultsOf(text, english, language) {
  const [own, original] = [text, english].map((each) => elementsOf(parse(each)));
  const [names, given] = [own, original].map((elements) => namesIn(elements.filter(isValue)));
  const choices = (elements, name) =>
    elements
      .filter(({ type, value }) => type === TYPE.select && value === name)
      .flatMap(({ options }) => Object.keys(options));
  // Only a million takes `many` in the Romance languages.
  const forms = [...new Set([0, 1, 2, 5, 21, 22].map((count) => new Intl.PluralRules(language).select(count)))];
  const plurals = own.filter(({ type, pluralType }) => type === TYPE.plural && pluralType === 'cardinal');
  const counts = namesIn(original.filter(({ type }) => type === TYPE.plural));
  return [
    ...[...names].filter((name) => !given.has(name)).map((name) => `names the unknown {${name}}`),
    ...[...given].filter((name) => !names.has(name) && name !== 'you').map((name) => `leaves out {${name}}`),
    ...[...names]
      .flatMap((name) => choices(original, name).filter((key) => name !== 'you' && !choices(own, name).includes(key)))
      .map((key) => `lacks the choice ${key}`),
    ...plurals
      .filter(({ options }) => options.one && counts.size > 0)
      .flatMap(({ options }) => forms.filter((form) => !options[form]))
      .map((form) => `lacks the plural ${form}`),
    ...own
      .filter(
        (element) =>
          isNumber(element) &&
          /^(name|names|money|price|answer|text)$/.test(element.value) &&
          !original.some((one) => isNumber(one) && one.value === element.value),
      )
      .map(({ value }) => `counts {${value}}, which is text`),
    ...own.filter(({ type, value }) => type === TYPE.tag && value !== 'b').map(({ value }) => `has the tag <${value}>`),
  ];
}

describe.each(SCREEN_LANGUAGE_CODES)('the catalogue in %s', (language) => {
  test('has each message, and no other', async () => {
    const catalogue = await SCREEN_LANGUAGES[language].load();
    expect({
      missing: Object.keys(EN).filter((id) => !catalogue[id]),
      unknown: Object.keys(catalogue).filter((id) => !(id in EN)),
    }).toEqual({ missing: [], unknown: [] });
  });

  test('has the same values and choices as the English, and every plural of its own', async () => {
    const catalogue = await SCREEN_LANGUAGES[language].load();
    const faults = Object.entries(catalogue).flatMap(([id, text]) => {
      try {
        return faultsOf(text, EN[id] ?? text, language).map((fault) => `${id} ${fault}`);
      } catch (error) {
        return [`${id} is malformed: ${error.message}`];
      }
    });
    expect(faults).toEqual([]);
  });
});

test('no section of the English catalogue has an id that another has', () => {
  const folder = new URL('en/', import.meta.url);
  const ids = readdirSync(folder).flatMap(
    (file) => readFileSync(new URL(file, folder), 'utf8').match(/^ {2}'[^']+':/gm) ?? [],
  );
  expect(ids).toHaveLength(Object.keys(EN).length);
});

test('every message is used', () => {
  const code = sources.map(({ text }) => text).join('\n');
  const written = new Set(code.match(/(?<=['"])[\w-]+(\.[\w-]+)+(?=['"])/g));
  const built = [...code.matchAll(/`([\w.]+\.)\$\{[^}]+\}([\w.]*)`/g)];
  const isUsed = (id) => written.has(id) || built.some(([, start, end]) => id.startsWith(start) && id.endsWith(end));
  expect(Object.keys(EN).filter((id) => !isUsed(id))).toEqual([]);
});

/** Every node of a syntax tree, with its parent, but for the errors that only a programmer sees. */
function* nodesOf(node, parent = null) {
  if (typeof node !== 'object' || node === null) return;
  if (/^(Range|Type)?Error$/.test(node.callee?.name ?? '')) return;
  if (node.type) yield [node, parent];
  for (const child of Object.values(node)) yield* nodesOf(child, node.type ? node : parent);
}

const SHOWN = ['aria-label', 'title', 'placeholder', 'alt', 'label', 'question'];
const SENTENCE = /(^|\s)\p{Lu}\p{Ll}+( \p{L}+)+|\p{L}{2,} \p{L}{2,}[.!?…]$/u;

/** The words in a node that a user could be shown. */
function wordsIn(node, parent) {
  if (node.type === 'JSXText') return /\p{L}{2}/u.test(node.value) && node.value.trim();
  const text = node.type === 'TemplateElement' ? node.value.cooked : node.type === 'Literal' && node.value;
  if (typeof text !== 'string') return false;
  return (
    (parent.type === 'JSXAttribute' && SHOWN.includes(parent.name.name) ? /\p{L}{2}/u : SENTENCE).test(text) && text
  );
}

test('no screen, room or rule has a sentence that is not in the catalogue', () => {
  const found = sources
    .filter(({ path }) => /^(web|rooms|server\/room|games|core|words)\//.test(path))
    .flatMap(({ path, text }) =>
      [...nodesOf(parseSync(path, text).program)].map(([node, parent]) => [path, wordsIn(node, parent)]),
    )
    .filter(([, words]) => words && !['Primetime', 'Alt'].includes(words));
  expect(found).toEqual([]);
});

test.each([
  [['en-GB', 'en'], undefined, 'en-GB'],
  [['ja', 'zh-Hant-TW'], undefined, 'en'],
  [[], undefined, 'en'],
  [['ja', 'en-AU'], 'en', 'en-AU'],
])('a device that prefers %j, and chose %s, gets %s', (preferred, chosen, locale) => {
  expect(localeFor(preferred, chosen)).toBe(locale);
});

test('amounts and lists follow the locale, with every digit of an exact one', async () => {
  const wording = await loadWording('en');
  const values = [
    money(1250),
    money('12345678901234567890.005', 'EUR'),
    money('0.5', 'percent'),
    money(1, 'stars'),
    list(['a', 'b', 'c']),
  ];
  expect(values.map((value) => wording.text(value))).toEqual([
    '$1,250',
    '€12,345,678,901,234,567,890.005',
    '0.5%',
    '1 star',
    'a, b and c',
  ]);
});
