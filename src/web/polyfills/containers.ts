// Container units. The build's fallback rules mark each container and read its size from variables, which this sets.

function markedIn(rules: CSSRuleList): string[] {
  return [...rules].flatMap((rule) => {
    if (rule instanceof CSSStyleRule) return rule.style.getPropertyValue('--size-container') ? rule.selectorText : [];
    return 'cssRules' in rule ? markedIn(rule.cssRules as CSSRuleList) : [];
  });
}

function measure({ target, contentRect: { width, height } }: ResizeObserverEntry): void {
  const sizes = { w: width, h: height, min: Math.min(width, height), max: Math.max(width, height) };
  for (const [unit, size] of Object.entries(sizes))
    (target as HTMLElement).style.setProperty(`--cq${unit}`, `${size / 100}px`);
}

export function measureContainers(): void {
  const sizes = new ResizeObserver((entries) => entries.forEach(measure));
  const marked = new WeakMap<CSSStyleSheet, string[]>();
  const watched = new WeakSet<Element>();
  const watch = () => {
    // A style sheet from another origin, such as an extension's, cannot be read.
    for (const sheet of [...document.styleSheets].filter(({ href }) => !href || href.startsWith(location.origin))) {
      const selectors = marked.get(sheet) ?? markedIn(sheet.cssRules);
      marked.set(sheet, selectors);
      for (const container of selectors.flatMap((selector) => [...document.querySelectorAll(selector)])) {
        if (!watched.has(container)) sizes.observe(container);
        watched.add(container);
      }
    }
  };
  new MutationObserver(watch).observe(document.body, { subtree: true, childList: true, attributeFilter: ['class'] });
}
