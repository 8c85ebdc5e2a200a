// For a field that takes a code, a name or a list's words, which a device's keyboard would change into words it knows.

/** With its capital, Preact sets the attribute. It would set the boolean property `autocorrect`, for which 'off' is true. */
export const UNCORRECTED = { autoCorrect: 'off' } as const;
