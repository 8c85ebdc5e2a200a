// What is said when a game cannot be kept or cannot be opened, with the way to rescue it.
import type { Message } from '../../../messages/message.ts';
import { missingModel } from '../../tables/coach-client.ts';
import { downloadGame, type Table } from '../../tables/table.ts';
import { Button } from '../../widgets/button.tsx';
import { download } from '../../widgets/download.ts';
import { Notice } from '../../widgets/notice.tsx';
import { useWords } from '../../widgets/words.tsx';

const TROUBLES = { full: 'storage.full', blocked: 'storage.blocked', coach: 'storage.noCoach' } as const;

interface Props {
  trouble: keyof typeof TROUBLES;
  table: Table;
  language: string | undefined;
}

export function Trouble({ trouble, table, language }: Props) {
  const t = useWords();
  const missing = trouble === 'coach' && missingModel(language);
  return (
    <aside class="banner" aria-label={t('storage.trouble')}>
      <p role="alert">{missing ? t(missing) : t(TROUBLES[trouble])}</p>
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
