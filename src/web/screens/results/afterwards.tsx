// What the host can do with any finished game: play again, review it with the coach, save it or share it.
import { useState } from 'preact/hooks';
import { hasCoach } from '../../../games/coached.ts';
import type { Message } from '../../../messages/message.ts';
import type { Table } from '../../tables/table.ts';
import { Button } from '../../widgets/button.tsx';
import { Dialog } from '../../widgets/dialog.tsx';
import { useWords } from '../../widgets/words.tsx';
import { ReportButton } from '../report/button.tsx';
import { GameReview } from './review.tsx';
import { Sharing } from './sharing.tsx';

interface Props {
  table: Table;
  game: string;
  hints: boolean;
  backstage: boolean;
  say(refusal: Message | null): void;
}

export function Afterwards({ table, game, hints, backstage, say }: Props) {
  const t = useWords();
  const [reviewing, setReviewing] = useState(false);
  return (
    <>
      <Button look="gold" onClick={() => table.again().then(say)}>
        {t('play.again')}
      </Button>
      <ReportButton table={table} backstage={backstage} />
      {hasCoach(game) && <Button onClick={() => setReviewing(true)}>{t('results.review')}</Button>}
      <Sharing table={table} hints={hints} />
      {reviewing && (
        <Dialog title={t('results.review')} wide onClose={() => setReviewing(false)}>
          <GameReview table={table} />
        </Dialog>
      )}
    </>
  );
}
