// The scoreboard that a game ends on.

export interface Standing {
  readonly seat: number;
  /** From 1. Seats that are level share a place. */
  readonly place: number;
  readonly total: number;
}

/** Ranks seats by their totals, best first. `edge` parts those that are level. */
export function rank(totals: readonly number[], edge: (seat: number) => number = () => 0): Standing[] {
  const rows = totals.map((total, seat) => ({ seat, total }));
  const ahead = (a: (typeof rows)[number], b: (typeof rows)[number]) =>
    (a.total - b.total || edge(a.seat) - edge(b.seat)) > 0;
  return rows
    .map((row) => ({ seat: row.seat, place: 1 + rows.filter((other) => ahead(other, row)).length, total: row.total }))
    .sort((a, b) => a.place - b.place);
}
