// The choices that few hosts need, behind a button.
import type { ComponentChildren } from 'preact';
import { useState } from 'preact/hooks';
import { Button, submitting } from '../../widgets/button.tsx';
import { Dialog } from '../../widgets/dialog.tsx';
import { useWords } from '../../widgets/words.tsx';

export function MoreOptions({ children }: { children: ComponentChildren }) {
  const t = useWords();
  const [open, setOpen] = useState(false);
  const close = () => setOpen(false);
  return (
    <>
      <Button look="quiet" onClick={() => setOpen(true)}>
        {t('setup.more')}
      </Button>
      {open && (
        <Dialog title={t('setup.more')} onClose={close}>
          {/* In a form of their own, so that Enter does not start the game. */}
          <form class="more-options" onSubmit={submitting(close)}>
            {children}
            <Button>{t('lobby.done')}</Button>
          </form>
        </Dialog>
      )}
    </>
  );
}
