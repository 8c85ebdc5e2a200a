// Gives each rule that uses a newer unit or value a twin, for the browsers that lack it.
import type { Declaration, Plugin, Rule } from 'postcss';

const DYNAMIC = /(?<=\d)d(v[hw])\b/g;
const CONTAINER = /(-?[\d.]+)(cq(?:w|h|min|max))\b/g;

/** src/web/polyfills/containers.ts finds the containers by this property, and keeps their units in variables. */
const MARK = '--size-container';

const FALLBACKS = [
  { feature: 'width: 1dvh', mend: (old: Declaration) => ({ value: old.value.replace(DYNAMIC, '$1') }) },
  {
    feature: 'width: 1cqw',
    mend: (old: Declaration) =>
      old.prop === 'container-type'
        ? { prop: MARK, value: '1' }
        : { value: old.value.replace(CONTAINER, 'calc($1 * var(--$2, 1vmin))') },
  },
  {
    feature: 'overflow-wrap: anywhere',
    mend: (old: Declaration) => (old.value === 'anywhere' ? { prop: 'word-break', value: 'break-word' } : {}),
  },
  {
    feature: 'overflow-x: clip',
    mend: (old: Declaration) => (old.value === 'clip' ? { value: 'hidden' } : {}),
  },
];

export const cssFallbacks = (): Plugin => ({
  postcssPlugin: 'css-fallbacks',
  OnceExit(root, { AtRule }) {
    // Safari 15 accepts `start` and `end`, but ignores them in a flex box. The older names work in a grid too.
    root.walkDecls(/^(align|justify|place)-/, (declaration) => {
      declaration.value = declaration.value.replace(/(?<![\w-])(start|end)\b/g, 'flex-$1');
    });
    for (const { feature, mend } of FALLBACKS) {
      const rules: Rule[] = [];
      root.walkRules((rule) => void rules.push(rule));
      for (const rule of rules) {
        const frames = rule.parent instanceof AtRule && rule.parent.name === 'keyframes' && rule.parent;
        // The whole rule is repeated, so that its shorthands and longhands keep their order.
        const original = frames || rule;
        const twin = original.clone();
        twin.walkDecls((declaration) => void declaration.assign(mend(declaration)));
        if (twin.toString() !== original.toString() && (!frames || rule === frames.first))
          original.after(new AtRule({ name: 'supports', params: `not (${feature})` }).append(twin));
      }
    }
  },
});
