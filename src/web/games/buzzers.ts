// A key and a button for each team to buzz with, where all share one keyboard.
import { nameOf } from '../../core/seats.ts';
import { isTextField } from '../widgets/focus.ts';
import { useKeys } from '../widgets/keys.ts';
import { useWords } from '../widgets/words.tsx';
import type { ScreenProps } from './module.ts';

type Props = Pick<ScreenProps<never, { readonly type: 'buzz'; readonly seat: number }>, 'seats' | 'refusal' | 'act'>;

/** Digits are in the same places on every keyboard. They are spread along their row, to keep elbows apart. */
const keyFor = (place: number, places: number) =>
  '1234567890'.charAt(Math.round((9 * place) / Math.max(1, places - 1)));

/** Listens for the keys of the seats that are `buzzing`, and gives each seat's buzzer. */
export function useBuzzers({ seats, refusal, act }: Props, buzzing: readonly number[]) {
  const t = useWords();
  const buzzerOf = (seat: number) => {
    const key = keyFor(buzzing.indexOf(seat), buzzing.length);
    const off = !!refusal({ type: 'buzz', seat });
    // A buzz that comes second says nothing, so the caption goes on naming the team that came first.
    const buzz = () => off || act({ type: 'buzz', seat });
    const attributes = {
      'aria-label': t('stage.tossup.buzz', { name: nameOf(seats, seat), key }),
      'aria-keyshortcuts': key,
      'aria-disabled': off || undefined,
      onClick: buzz,
    };
    return { key, off, buzz, attributes };
  };
  useKeys(({ code, ctrlKey, metaKey, altKey, target }) => {
    if (ctrlKey || metaKey || altKey || isTextField(target)) return false;
    const buzzer = buzzing.map(buzzerOf).find(({ key }) => key === code.replace(/^(Digit|Numpad)/, ''));
    buzzer?.buzz();
    return !!buzzer;
  });
  return buzzerOf;
}
