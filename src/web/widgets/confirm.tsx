// A button for what cannot be undone, which asks first.
import { useState } from 'preact/hooks';
import { Button } from './button.tsx';
import { Dialog } from './dialog.tsx';
import { useWords } from './words.tsx';

interface Props {
  label: string;
  question: string;
  onConfirm(): void;
  look?: 'quiet' | 'plain';
  /** Dimmed, and it asks nothing. */
  off?: boolean;
}

export function Confirm({ label, question, onConfirm, look = 'quiet', off }: Props) {
  const t = useWords();
  const [asking, setAsking] = useState(false);
  const confirm = () => {
    setAsking(false);
    onConfirm();
  };
  return (
    <>
      <Button look={look === 'quiet' ? look : undefined} off={off} onClick={() => setAsking(!off)}>
        {label}
      </Button>
      {asking && (
        <Dialog title={label} onClose={() => setAsking(false)}>
          <p class="question">{question}</p>
          <div class="row">
            <Button onClick={confirm}>{t('widgets.yes')}</Button>
            <Button main onClick={() => setAsking(false)}>
              {t('widgets.no')}
            </Button>
          </div>
        </Dialog>
      )}
    </>
  );
}
