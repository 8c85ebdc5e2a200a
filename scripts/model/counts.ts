// Running totals, by key and by place.

export function addTo<Key>(totals: Map<Key, number>, key: Key, amount: number): void {
  totals.set(key, (totals.get(key) ?? 0) + amount);
}

export function addAt(totals: number[] | Int32Array | undefined, at = 0, amount = 1): void {
  if (totals) totals[at] = (totals[at] ?? 0) + amount;
}
