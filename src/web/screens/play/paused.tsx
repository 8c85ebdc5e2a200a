// Says that the game is paused.
import './paused.css';
import { Button } from '../../widgets/button.tsx';
import { useWords } from '../../widgets/words.tsx';

/** A host can always start it again, even if the window that stopped it has gone. */
export function Paused({ onResume }: { onResume: (() => void) | undefined }) {
  const t = useWords();
  return (
    <span class="paused">
      {t('play.paused')}
      {onResume && (
        <Button look="quiet" onClick={onResume}>
          {t('play.resume')}
        </Button>
      )}
    </span>
  );
}
