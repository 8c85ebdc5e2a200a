// The language's letters: which have been called, and which can be played now.
import './keyboard.css';
import { languageOf } from '../../../games/wheel/board.ts';
import { callable } from '../../../games/wheel/refusals.ts';
import type { WheelView } from '../../../games/wheel/types.ts';
import { primary } from '../../widgets/focus.ts';
import { repeating } from '../../widgets/input-guard.ts';
import { useWords } from '../../widgets/words.tsx';

interface Props {
  view: WheelView;
  /** Takes the focus as a whole, so that a stray Space calls nothing. */
  main: boolean;
  /** The keys write a solution, in which a letter may come twice. */
  typing: boolean;
  open(key: string): boolean;
  onPress(key: string): void;
}

/** The most keys that a projector shows in one row. */
const ROW = 27;

export function Keyboard({ view, main, typing, open, onPress }: Props) {
  const t = useWords();
  const { keys, vowels, code } = languageOf(view);
  const columns = keys.length > ROW ? Math.ceil(keys.length / 2) : keys.length;
  const label = main ? t('stage.wheel.callKeys', { kind: callable(view) }) : t('stage.wheel.letters');
  const style = { '--columns': columns, '--third': Math.ceil(keys.length / 3) };
  return (
    <fieldset class="keyboard" aria-label={label} tabIndex={-1} style={style} {...primary(main)}>
      {[...keys].map((key) => {
        const called = view.called.includes(key) || !!view.bonus?.picks.includes(key);
        const playable = open(key);
        return (
          <button
            key={key}
            type="button"
            lang={code}
            class={`key ${called ? 'called' : playable ? 'open' : 'shut'} ${vowels.includes(key) ? 'vowel' : ''}`}
            aria-label={called ? t('stage.wheel.called', { letter: key }) : key}
            aria-disabled={!playable || undefined}
            tabIndex={playable ? 0 : -1}
            onClick={() => onPress(key)}
            {...repeating(typing)}
          >
            {key}
          </button>
        );
      })}
    </fieldset>
  );
}
