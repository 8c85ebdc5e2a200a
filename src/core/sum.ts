// Adds numbers up.

export const sum = (numbers: readonly number[]) => numbers.reduce((total, number) => total + number, 0);
