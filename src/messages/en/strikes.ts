// Three Strikes: its rules, events and coach.
export const strikes = {} as const;
