// The calculator.
export const millionaire = {} as const;
