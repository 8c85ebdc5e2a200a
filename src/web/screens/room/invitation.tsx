// How a phone gets in: the address, the code and a QR code that holds both.
import { useState } from 'preact/hooks';
import { encode } from 'uqr';
import type { RoomState } from '../../../rooms/protocol.ts';
import { Button } from '../../widgets/button.tsx';
import { Dialog } from '../../widgets/dialog.tsx';
import { LinkField } from '../../widgets/link-field.tsx';

function Qr({ text, label }: { text: string; label: string }) {
  const { data, size } = encode(text, { border: 3 });
  const squares = data.flatMap((row, y) => row.flatMap((dark, x) => (dark ? `M${x} ${y}h1v1h-1z` : [])));
  return (
    <svg class="qr" viewBox={`0 0 ${size} ${size}`} role="img" aria-label={label} shape-rendering="crispEdges">
      <path d={squares.join('')} />
    </svg>
  );
}

function NoAddress() {
  return (
    <p class="no-address">
      Phones cannot reach this computer yet. Connect it to their network, and start Primetime again with{' '}
      <b>primetime serve --lan</b>. This room will still be here.
    </p>
  );
}

export function Invitation({ room: { code, addresses, locked } }: { room: RoomState }) {
  const [tried, setTried] = useState(0);
  const address = addresses[tried % addresses.length];
  return (
    <div class="invitation marquee">
      {address && !locked && <Qr text={`${address}#/join/${code}`} label={`QR code for ${address}#/join/${code}`} />}
      {address ? (
        <p class="address">{locked ? 'The room is locked' : address.replace(/^http:\/\/|\/$/g, '')}</p>
      ) : (
        <NoAddress />
      )}
      <p class="room-code">
        <span>Code</span> <b>{code}</b>
      </p>
      {addresses.length > 1 && (
        <Button look="quiet" onClick={() => setTried(tried + 1)}>
          Try another address
        </Button>
      )}
    </div>
  );
}

/** Hands the host's rights to the host's own phone. */
export function HostPhone({ room: { code, addresses }, token }: { room: RoomState; token: string }) {
  const [stage, setStage] = useState<'shut' | 'warning' | 'shown'>('shut');
  const link = `${addresses[0]}#/backstage/${code}?key=${encodeURIComponent(token)}`;
  return (
    <>
      <Button look="quiet" onClick={() => setStage('warning')}>
        Host from my phone
      </Button>
      {stage !== 'shut' && (
        <Dialog title="Host from my phone" onClose={() => setStage('shut')}>
          {addresses.length === 0 ? (
            <NoAddress />
          ) : stage === 'warning' ? (
            <>
              <p>
                Whoever scans the next code becomes a host and sees the answers. Make sure that the room cannot see this
                screen.
              </p>
              <Button look="gold" onClick={() => setStage('shown')}>
                Show the host's code
              </Button>
            </>
          ) : (
            <>
              <Qr text={link} label="QR code for the host view" />
              <LinkField label="Or open this link on the phone:" link={link} />
            </>
          )}
        </Dialog>
      )}
    </>
  );
}
