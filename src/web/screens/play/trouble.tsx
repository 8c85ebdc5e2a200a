// What is said when a game cannot be kept or cannot be opened, with the way to rescue it.
import type { Message } from '../../../messages/message.ts';
import { downloadGame, type Table } from '../../tables/table.ts';
import { Button } from '../../widgets/button.tsx';
import { download } from '../../widgets/download.ts';
import { Notice } from '../../widgets/notice.tsx';
import { useWords } from '../../widgets/words.tsx';

const TROUBLES = { full: 'storage.full', blocked: 'storage.blocked', coach: 'storage.noCoach' } as const;

export function Trouble({ trouble, table }: { trouble: keyof typeof TROUBLES; table: Table }) {
  const t = useWords();
  return (
    <aside class="banner" aria-label={t('storage.trouble')}>
      <p role="alert">{t(TROUBLES[trouble])}</p>
      <Button look="quiet" onClick={() => downloadGame(table)}>
        {t('share.download')}
      </Button>
    </aside>
  );
}

/** `kept` is the text that could not be opened. It is left as it is. */
export function Unopened({ why, kept }: { why: Message; kept: string | null }) {
  const t = useWords();
  const rescue = kept && <Button onClick={() => download('game', 'json', kept)}>{t('storage.rescue')}</Button>;
  return (
    <Notice title={t('storage.unopened')} action={rescue}>
      {t(why)}
    </Notice>
  );
}
