// Takes a game elsewhere: as a file, or as a link that gives a friend the same game.

import { useEffect, useState } from 'preact/hooks';
import { reasonOf } from '../../../messages/error.ts';
import { type Message, message } from '../../../messages/message.ts';
import { worksOnlyHere } from '../../route.ts';
import { downloadGame, type Table } from '../../tables/table.ts';
import { Button } from '../../widgets/button.tsx';
import { Dialog } from '../../widgets/dialog.tsx';
import { IconButton } from '../../widgets/icon.tsx';
import { LinkField } from '../../widgets/link-field.tsx';
import { Problem } from '../../widgets/problem.tsx';
import { Rich, useWords } from '../../widgets/words.tsx';
import { linkTo } from '../setup/link.ts';

interface Props {
  table: Table;
  hints: boolean;
}

function Ways({ table, hints }: Props) {
  const t = useWords();
  const [link, setLink] = useState<string | null>(null);
  const [problem, setProblem] = useState<Message | null>(null);
  const fail = (error: unknown) => setProblem(reasonOf(error));
  const makeLink = async () => setLink(await linkTo(await table.saved(), hints));
  useEffect(() => void makeLink().catch(fail), [hints]);
  return (
    <>
      <p>
        <Rich of={message('share.file')} />
      </p>
      <Button look="gold" main onClick={() => downloadGame(table).catch(fail)}>
        {t('share.download')}
      </Button>
      <Problem of={problem} />
      {link && <LinkField label={t('share.link')} link={link} />}
      {link && worksOnlyHere(link) && <p class="aside-note">{t('share.onlyHere')}</p>}
    </>
  );
}

/**
 * A wide screen has the button in its bar, and a narrow one in its menu. Only the button is ever hidden: an open dialog
 * that was hidden with it, as a tablet turned, would leave the page frozen.
 */
export function Sharing({ place, ...props }: Props & { place?: 'bar' | 'menu' }) {
  const t = useWords();
  const [open, setOpen] = useState(false);
  const button = (
    <Button look="quiet" onClick={() => setOpen(true)}>
      {t('share.title')}
    </Button>
  );
  return (
    <>
      {!place && button}
      {place === 'menu' && <span class="narrow-only">{button}</span>}
      {place === 'bar' && (
        <span class="wide-only">
          <IconButton icon="save" label={t('share.title')} onClick={() => setOpen(true)} />
        </span>
      )}
      {open && (
        <Dialog title={t('share.title')} onClose={() => setOpen(false)}>
          <Ways {...props} />
        </Dialog>
      )}
    </>
  );
}
