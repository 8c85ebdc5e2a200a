// Passes a list on, as a link and a QR code that carry the list itself.
import './share.css';
import { useLayoutEffect, useMemo, useState } from 'preact/hooks';
import { type Message, message } from '../../../messages/message.ts';
import { MAX_ROUNDS } from '../../../words/setup.ts';
import { packList, type SharedList } from '../../../words/shared-list.ts';
import { IS_ONE_FILE } from '../../files.ts';
import { addressOf, worksOnlyHere, worksOnlyNearby } from '../../route.ts';
import { Chip } from '../../widgets/chip.tsx';
import { Dialog } from '../../widgets/dialog.tsx';
import { LinkField } from '../../widgets/link-field.tsx';
import { Problem } from '../../widgets/problem.tsx';
import { Qr } from '../../widgets/qr.tsx';
import { useWords } from '../../widgets/words.tsx';
import { networkAddress } from '../room/find-server.ts';
import { SavePage } from './save-page.tsx';

/** The longest link whose code a phone can still read from a screen. */
const QR_CHARACTERS = 1500;
/** Some mail and chat programs cut a longer link short. */
const SAFE_CHARACTERS = 2000;

/** This page's address or, if only this computer could open that, its server's on the network. Null until known. */
function useAddress(): string | null {
  const own = addressOf('').replace(/#\/$/, '');
  const [address, setAddress] = useState(worksOnlyHere(own) ? null : own);
  useLayoutEffect(() => {
    if (!address) networkAddress().then((found) => setAddress(found ?? own));
  }, []);
  return address;
}

/** Where a link works, if that is not everywhere, and what to do about it. */
function reachOf(link: string, homework: boolean): Message | null {
  if (worksOnlyHere(link)) return IS_ONE_FILE ? message('file.onlyHere', { homework }) : message('sharing.onlyHere');
  return worksOnlyNearby(link) ? message('sharing.onlyNearby') : null;
}

function Link({ link, homework }: { link: string; homework: boolean }) {
  const t = useWords();
  const reach = reachOf(link, homework);
  const fits = link.length <= QR_CHARACTERS;
  return (
    <div class="shared-link">
      <div>
        <LinkField key={link} label={t('sharing.link')} link={link} />
        {reach && <p class="reach">{t(reach)}</p>}
        {!fits && <p>{t('sharing.noQr')}</p>}
        {link.length > SAFE_CHARACTERS && <p class="aside-note">{t('sharing.long', { characters: link.length })}</p>}
      </div>
      {fits && !worksOnlyHere(link) && <Qr text={link} label={t('sharing.qr')} />}
    </div>
  );
}

export function ShareList({ list, onClose }: { list: SharedList; onClose(): void }) {
  const t = useWords();
  const size = list.puzzles.length;
  const [homework, setHomework] = useState(size <= MAX_ROUNDS);
  const packed = useMemo(() => packList(list), [list]);
  const address = useAddress();
  const refusal =
    homework && size > MAX_ROUNDS
      ? message('sharing.tooManyWords', { most: MAX_ROUNDS, size })
      : !packed && message('sharing.tooLong');
  // Where the link would reach no pupil, the page comes first.
  const pageFirst = !!address && worksOnlyHere(address);
  const page = homework && !refusal && packed && address && (
    <SavePage name={list.name} list={packed} best={pageFirst} />
  );
  return (
    <Dialog title={t('sharing.title')} wide onClose={onClose}>
      <fieldset class="row share-with" aria-label={t('sharing.with')}>
        <Chip group="share" on={homework} onChange={() => setHomework(true)}>
          {t('sharing.pupils')}
        </Chip>
        <Chip group="share" on={!homework} onChange={() => setHomework(false)}>
          {t('sharing.colleague')}
        </Chip>
      </fieldset>
      <p>{homework ? `${t('sharing.pupils.about')} ${t('homework.noExam')}` : t('sharing.colleague.about')}</p>
      {pageFirst && page}
      {refusal ? (
        <Problem of={refusal} />
      ) : (
        address && <Link link={`${address}#/${homework ? 'homework' : 'list'}/${packed}`} homework={homework} />
      )}
      {!pageFirst && page}
    </Dialog>
  );
}
