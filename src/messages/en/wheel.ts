// The Wheel: its rules, events and coach.
export const wheel = {} as const;
