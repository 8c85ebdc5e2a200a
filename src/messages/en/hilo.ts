// Hi-Lo: its rules, events and coach.
export const hilo = {} as const;
