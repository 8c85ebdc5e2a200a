// Repeatable weighted draws, so that the same position always gets the same answer.

export type Random = () => number;

/** Numbers from 0 up to 1, from a xorshift generator with a fixed start. */
export function repeatableRandom(): Random {
  let state = 0x2545f491;
  return () => {
    state ^= state << 13;
    state ^= state >>> 17;
    state ^= state << 5;
    return (state >>> 0) / 2 ** 32;
  };
}

/** Numbered outcomes, each with a weight. */
export class WeightedSampler {
  readonly #outcomes: number[] = [];
  readonly #sums: number[] = [];
  total = 0;

  add(outcome: number, weight: number): void {
    if (!(weight > 0)) return;
    this.total += weight;
    this.#outcomes.push(outcome);
    this.#sums.push(this.total);
  }

  /** The outcome found a `share` of the way through the weights. */
  draw(share: number): number {
    const target = share * this.total;
    let low = 0;
    let high = this.#sums.length - 1;
    while (low < high) {
      const middle = (low + high) >> 1;
      if ((this.#sums[middle] ?? 0) <= target) low = middle + 1;
      else high = middle;
    }
    return this.#outcomes[low] ?? 0;
  }
}
