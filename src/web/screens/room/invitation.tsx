// How a phone gets in: the address, the code and a QR code that holds both.
import './invitation.css';
import { useState } from 'preact/hooks';
import { message } from '../../../messages/message.ts';
import { Button } from '../../widgets/button.tsx';
import { Dialog } from '../../widgets/dialog.tsx';
import { LinkField } from '../../widgets/link-field.tsx';
import { Qr } from '../../widgets/qr.tsx';
import { Rich, useWords } from '../../widgets/words.tsx';
import type { RoomProps } from './actions.ts';
import { NoAddress } from './no-address.tsx';

export function Invitation(props: RoomProps) {
  const { code, addresses, admission } = props.room;
  const t = useWords();
  const [tried, setTried] = useState(0);
  const address = addresses[tried % addresses.length];
  const link = `${address}#/join/${code}`;
  const locked = admission === 'locked';
  return (
    <div class="invitation marquee">
      {address && !locked && <Qr text={link} label={t('lobby.qr', { link })} />}
      {address ? (
        <p class="address">{locked ? t('lobby.locked') : address.replace(/^http:\/\/|\/$/g, '')}</p>
      ) : (
        <NoAddress {...props} />
      )}
      <p class="room-code">
        <Rich of={message('lobby.code', { code })} />
      </p>
      {addresses.length > 1 && (
        <Button look="quiet" onClick={() => setTried(tried + 1)}>
          {t('lobby.otherAddress')}
        </Button>
      )}
    </div>
  );
}

/** Hands the host's rights to the host's own phone. */
export function HostPhone(props: RoomProps) {
  const { code, addresses } = props.room;
  const t = useWords();
  const [step, setStep] = useState<'shut' | 'warning' | 'shown'>('shut');
  const link = `${addresses[0]}#/backstage/${code}?key=${encodeURIComponent(props.ticket.token ?? '')}`;
  return (
    <>
      <Button look="quiet" onClick={() => setStep('warning')}>
        {t('lobby.hostPhone')}
      </Button>
      {step !== 'shut' && (
        <Dialog title={t('lobby.hostPhone')} onClose={() => setStep('shut')}>
          {addresses.length === 0 ? (
            <NoAddress {...props} />
          ) : step === 'warning' ? (
            <>
              <p>{t('lobby.hostPhoneWarning')}</p>
              <Button look="gold" onClick={() => setStep('shown')}>
                {t('lobby.hostPhoneShow')}
              </Button>
            </>
          ) : (
            <>
              <Qr text={link} label={t('lobby.hostPhoneQr')} />
              <LinkField label={t('lobby.hostPhoneLink')} link={link} />
            </>
          )}
        </Dialog>
      )}
    </>
  );
}
