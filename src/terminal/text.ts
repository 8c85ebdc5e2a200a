// Numbers, labels and lists in English, for the terminal and the command line.

/** `1 guess`, `2 guesses`. */
export function count(n: number, one: string, many = `${one}s`): string {
  return `${grouped(n)} ${n === 1 ? one : many}`;
}

/** `1,012,570.64`. Written out because loading `Intl.NumberFormat` would cost a fifth of start-up time. */
export function grouped(amount: number | string): string {
  return String(amount).replace(/^-?\d+/, (digits) => digits.replace(/\B(?=(\d{3})+$)/g, ','));
}

/** `$1,250`. */
export function dollars(amount: number | string): string {
  return `$${grouped(amount)}`;
}

/** `16.0%`. */
export function percent(share: number, decimals = 1): string {
  return `${(share * 100).toFixed(decimals)}%`;
}

/** A label or a sentence, to follow other words. */
export const uncapitalised = (text: string) => text.charAt(0).toLowerCase() + text.slice(1);

/** `Ann`, `Ann and Bo`, `Ann, Bo and Cy`. */
export function listed(items: readonly (string | number)[], joint = 'and'): string {
  return items.length < 2 ? items.join('') : `${items.slice(0, -1).join(', ')} ${joint} ${items.at(-1)}`;
}
