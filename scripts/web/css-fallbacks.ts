// Gives every rule that uses dynamic viewport units or container units a twin for the browsers that have none.
import type { Declaration, Plugin, Rule } from 'postcss';

const DYNAMIC = /(?<=\d)d(v[hw])\b/g;
const CONTAINER = /(-?[\d.]+)(cq(?:w|h|min|max))\b/g;

/** src/web/polyfills/containers.ts finds the containers by this property, and keeps their units in variables. */
const MARK = '--size-container';

const FALLBACKS = [
  { unit: 'dvh', mend: (old: Declaration) => ({ value: old.value.replace(DYNAMIC, '$1') }) },
  {
    unit: 'cqw',
    mend: (old: Declaration) =>
      old.prop === 'container-type'
        ? { prop: MARK, value: '1' }
        : { value: old.value.replace(CONTAINER, 'calc($1 * var(--$2, 1vmin))') },
  },
];

export const cssFallbacks = (): Plugin => ({
  postcssPlugin: 'css-fallbacks',
  OnceExit(root, { AtRule }) {
    for (const { unit, mend } of FALLBACKS) {
      const rules: Rule[] = [];
      root.walkRules((rule) => void rules.push(rule));
      for (const rule of rules) {
        const frames = rule.parent instanceof AtRule && rule.parent.name === 'keyframes' && rule.parent;
        // The whole rule is repeated, so that its shorthands and longhands keep their order.
        const original = frames || rule;
        const twin = original.clone();
        twin.walkDecls((declaration) => void declaration.assign(mend(declaration)));
        if (twin.toString() !== original.toString() && (!frames || rule === frames.first))
          original.after(new AtRule({ name: 'supports', params: `not (width: 1${unit})` }).append(twin));
      }
    }
  },
});
