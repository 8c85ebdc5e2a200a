// Finds what built scripts and styles use that a browser at the floor lacks, by MDN's compatibility data.
// Minified code has no types, so a method is known by its name alone, and only if no old object has one of that name.
import { createRequire } from 'node:module';
import { parse } from 'acorn';
import postcss from 'postcss';
import { FLOOR } from '../../scripts/web/floor.ts';

const data = createRequire(import.meta.url)('@mdn/browser-compat-data');

const isOld = ({ __compat }) =>
  Object.entries(FLOOR).every(([browser, floor]) =>
    [__compat.support[browser]]
      .flat()
      .some(({ version_added: since, version_removed: until, flags, prefix, alternative_name }) => {
        const number = (version) => Number.parseFloat(`${version}`.replace('≤', ''));
        return number(since) <= floor && !(number(until) <= floor) && !flags && !prefix && !alternative_name;
      }),
  );
const isNew = (feature) => !!feature?.__compat && !isOld(feature);
const children = (feature) => Object.entries(feature).filter(([name]) => name !== '__compat');

/** The names of new globals, new static members as `Owner.name`, and members that are new wherever they are found. */
function newNames() {
  const { builtins } = data.javascript;
  const owners = [...children(builtins), ...children(builtins.Intl), ...children(data.api)];
  const [globals, statics, members, oldMembers] = [new Set(), new Set(), new Set(), new Set()];
  for (const [owner, feature] of owners) {
    if (isNew(feature)) globals.add(owner);
    for (const [key, member] of isNew(feature) || owner === 'Iterator' ? [] : children(feature)) {
      const name = key.replace(/_static$/, '');
      const isStatic = key !== name || (owner in builtins && Object.hasOwn(globalThis[owner] ?? {}, name));
      if (!isNew(member)) oldMembers.add(name);
      else if (!isStatic && member.__compat.status?.experimental === false) members.add(name);
      if (isNew(member)) statics.add(`${owner}.${name}`);
    }
  }
  const iterators = new Set(children(builtins.Iterator).map(([name]) => name));
  return { globals, statics, iterators, members: new Set([...members].filter((name) => !oldMembers.has(name))) };
}
const NEW = newNames();
/** Checked whatever else has a member of the same name. */
const ALSO_NEW = ['at', 'with'];

function* nodesOf(root) {
  const waiting = [[root]];
  while (waiting.length > 0) {
    const [node, parent] = waiting.pop();
    yield [node, parent];
    for (const child of Object.values(node).flat()) if (typeof child?.type === 'string') waiting.push([child, node]);
  }
}

function newInNode(node, parent) {
  if (node.type === 'StaticBlock') return 'static block';
  if (/\(\?<[=!]/.test(node.regex?.pattern ?? node.value?.cooked ?? (node.type === 'Literal' && node.value)))
    return 'lookbehind';
  if (node.type === 'Identifier') {
    const isName = (parent.property === node || parent.key === node) && !parent.computed;
    return !isName && NEW.globals.has(node.name) && node.name;
  }
  if (node.type !== 'MemberExpression' || node.computed || node.property.type !== 'Identifier') return false;
  const { name } = node.property;
  const owner =
    { navigator: 'Navigator', document: 'Document', crypto: 'Crypto' }[node.object.name] ?? node.object.name;
  if (NEW.statics.has(`${owner}.${name}`)) return `${owner}.${name}`;
  if (parent.callee !== node) return false;
  const made = node.object.callee?.property?.name;
  const onIterator = /^(keys|values|entries|matchAll)$/.test(made) && node.object.callee.object.name !== 'Object';
  if (onIterator && NEW.iterators.has(name)) return `Iterator.${name}`;
  return (NEW.members.has(name) || ALSO_NEW.includes(name)) && `.${name}()`;
}

/** Throws on syntax after ES2022. */
export function newInScript(code) {
  const found = new Set();
  for (const [node, parent] of nodesOf(parse(code, { ecmaVersion: 2022, sourceType: 'module' })))
    found.add(newInNode(node, parent));
  return [...found].filter(Boolean).sort();
}

const descendants = (feature) => children(feature).flatMap((entry) => [entry, ...descendants(entry[1])]);
const TYPES = descendants(data.css.types);
const NEW_UNITS = /\d([dsl]v(?:[whib]|min|max)|cq(?:[whib]|min|max)|v[ib]|r?lh|r?cap|r?ic|rex|rch)\b/g;

const namesIn = (text, pattern) => [...text.matchAll(pattern)].map(([, name]) => name);

function newInDeclaration({ prop, value, parent }) {
  const property = parent.name === 'font-face' ? undefined : data.css.properties[prop];
  const prefixed = parent.some((other) => other.prop === `-webkit-${prop}`);
  const plain = value.replace(/url\(.*?\)|".*?"/g, '');
  const isNewFunction = (name) => {
    const meanings = TYPES.filter(([key]) => key === name);
    return meanings.length > 0 && meanings.every(([, feature]) => isNew(feature));
  };
  if (isNew(property) && !prefixed) return [prop];
  return [
    ...namesIn(plain, /([a-z][\w-]*)/g).flatMap((word) =>
      !prefixed && isNew(property?.[word]) ? `${prop}: ${word}` : [],
    ),
    ...namesIn(plain, /([\w-]+)\(/g).flatMap((name) => (isNewFunction(name) ? `${name}()` : [])),
    ...namesIn(plain, NEW_UNITS),
    ...namesIn(plain, /(?<!gradient)\((from) /g),
  ];
}

/** Whether the build has given its rule a twin, in a later `@supports not`. */
function hasFallback({ parent: rule }, feature) {
  const tested = /^dv/.test(feature) ? '1dvh' : /^cq|^container-type$/.test(feature) ? '1cqw' : feature.split(':')[0];
  const block = rule.parent.name === 'keyframes' ? rule.parent : rule;
  const twins = block.parent.nodes.slice(block.parent.index(block)).filter(({ params }) => params?.includes(tested));
  const names = (node) => node.selectors ?? [node.params];
  const mended = twins.flatMap(({ nodes }) => nodes.flatMap(names));
  return names(block).every((name) => mended.includes(name));
}

export function newInStyles(css) {
  const found = new Set();
  const add = (features) => features.map((feature) => found.add(feature));
  postcss.parse(css).walk((node) => {
    if (node.type === 'decl' && !node.parent.parent.params?.startsWith('not'))
      add(newInDeclaration(node).filter((feature) => !hasFallback(node, feature)));
    if (node.type === 'rule')
      add(
        namesIn(node.selector, /:([\w-]+)/g).flatMap((name) =>
          !name.startsWith('-') && isNew(data.css.selectors[name]) ? `:${name}` : [],
        ),
      );
    if (node.type !== 'decl' && node.type !== 'comment' && node.parent.type === 'rule') found.add('nesting');
    if (node.type === 'atrule' && isNew(data.css['at-rules'][node.name])) found.add(`@${node.name}`);
    if (node.name === 'media' && /[<>=]/.test(node.params)) found.add('range query');
  });
  return [...found].sort();
}
