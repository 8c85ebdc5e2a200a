// The oldest browsers that the app runs in, by their names in MDN's compatibility data.
export const FLOOR = { safari: 15, safari_ios: 15, chrome: 100, firefox: 115 } as const;

/** The same, as the bundler names them. Scripts, workers and styles are all written down to these. */
export const TARGETS = Object.entries(FLOOR).map(([name, version]) => `${name.replace('safari_', '')}${version}`);
