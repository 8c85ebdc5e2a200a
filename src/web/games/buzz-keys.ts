// A key for each team to buzz with, where all share one keyboard.
import { isTextField } from '../widgets/focus.ts';
import { useKeys } from '../widgets/keys.ts';

/** Digits are in the same places on every keyboard. They are spread along their row, to keep elbows apart. */
export const keyFor = (seat: number, seats: number) =>
  '1234567890'.charAt(Math.round((9 * seat) / Math.max(1, seats - 1)));

export function useBuzzKeys(seats: readonly unknown[], buzz: (seat: number) => void): void {
  useKeys(({ code, ctrlKey, metaKey, altKey, target }) => {
    const seat = seats.findIndex((_, each) => code.replace(/^(Digit|Numpad)/, '') === keyFor(each, seats.length));
    if (seat < 0 || ctrlKey || metaKey || altKey || isTextField(target)) return false;
    buzz(seat);
    return true;
  });
}
