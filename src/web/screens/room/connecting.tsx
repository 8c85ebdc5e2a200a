// The screen while a room is being reached.
import type { ComponentChildren } from 'preact';
import { Page } from '../../widgets/page.tsx';
import { useWords } from '../../widgets/words.tsx';

export function Connecting({ code, banner }: { code: string; banner?: ComponentChildren }) {
  const t = useWords();
  return (
    <Page title={t('lobby.roomTitle', { code })} kind="notice" aside={banner} silent>
      <p role="status">{t('lobby.connecting')}</p>
    </Page>
  );
}
