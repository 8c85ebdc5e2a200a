// A button for what cannot be undone, which asks first.
import { useState } from 'preact/hooks';
import { Button } from './button.tsx';
import { Dialog } from './dialog.tsx';

export function Confirm({ label, question, onConfirm }: { label: string; question: string; onConfirm(): void }) {
  const [asking, setAsking] = useState(false);
  const confirm = () => {
    setAsking(false);
    onConfirm();
  };
  return (
    <>
      <Button look="quiet" onClick={() => setAsking(true)}>
        {label}
      </Button>
      {asking && (
        <Dialog title={label} onClose={() => setAsking(false)}>
          <p>{question}</p>
          <div class="row">
            <Button onClick={confirm}>Yes</Button>
            <Button main onClick={() => setAsking(false)}>
              No
            </Button>
          </div>
        </Dialog>
      )}
    </>
  );
}
