// How the solver's benchmarks sum up their samples.

export const mean = (samples: readonly number[]) => samples.reduce((sum, value) => sum + value, 0) / samples.length;

/** A mean with its 95% interval. */
export function estimate(samples: readonly number[], show = (value: number) => value.toFixed(2)): string {
  const middle = mean(samples);
  const variance = samples.reduce((sum, value) => sum + (value - middle) ** 2, 0) / (samples.length - 1);
  return `${show(middle)} ± ${show(1.96 * Math.sqrt(variance / samples.length))}`;
}
