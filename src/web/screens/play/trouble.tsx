// What is said when a game cannot be kept or cannot be opened, with the way to rescue it.
import { type Message, message } from '../../../messages/message.ts';
import type { Trouble as StorageTrouble } from '../../storage/store.ts';
import { missingModel } from '../../tables/coach-client.ts';
import { downloadGame, type Table } from '../../tables/table.ts';
import { Button } from '../../widgets/button.tsx';
import { download } from '../../widgets/download.ts';
import { Notice } from '../../widgets/notice.tsx';
import { useWords } from '../../widgets/words.tsx';
import { troubleMessage } from '../storage-trouble.ts';
import { Banner } from './banner.tsx';

interface Props {
  trouble: StorageTrouble | 'coach';
  table: Table;
  language: string | undefined;
}

export function Trouble({ trouble, table, language }: Props) {
  const t = useWords();
  const why = trouble === 'coach' ? (missingModel(language) ?? message('storage.noCoach')) : troubleMessage(trouble);
  const rescue = (
    <Button look="quiet" onClick={() => downloadGame(table)}>
      {t('share.download')}
    </Button>
  );
  return <Banner action={rescue}>{t(why)}</Banner>;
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
