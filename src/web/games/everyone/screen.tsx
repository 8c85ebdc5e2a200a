// The room's game as the big screen shows it, and as a phone does before and after its own.
import './everyone.css';
import type { ComponentChildren } from 'preact';
import { useEffect } from 'preact/hooks';
import type { EveryoneOwn, EveryoneTally, EveryoneView } from '../../../games/everyone/index.ts';
import type { CoachClient } from '../../tables/coach-client.ts';
import { Button } from '../../widgets/button.tsx';
import { useWords } from '../../widgets/words.tsx';
import type { ScreenProps } from '../module.ts';

/** How one game's results are drawn. */
export interface Display {
  Room(props: { view: EveryoneView; tally: EveryoneTally; coach: CoachClient }): ComponentChildren;
  /** A player's own, once the host has finished. */
  Own(props: { view: EveryoneView; own: EveryoneOwn }): ComponentChildren;
}

export const BEGIN = { type: 'begin' };

const NOTHING_YET: EveryoneTally = { playing: 0, finished: 0, histogram: [], progress: [], leaders: [] };

/** It begins by itself. The button is for when that was lost on the way. */
function Begin({ act, caption }: ScreenProps<EveryoneView>) {
  const t = useWords();
  useEffect(() => act(BEGIN), []);
  return (
    <div class="own-summary">
      {caption}
      <Button look="gold" main onClick={() => act(BEGIN)}>
        {t('class.begin')}
      </Button>
    </div>
  );
}

export function EveryoneScreen({ display, ...props }: ScreenProps<EveryoneView> & { display: Display }) {
  const t = useWords();
  const { view, device, host, own, tally, coach, caption, instead } = props;
  if (device !== 'phone') {
    return (
      <>
        <display.Room view={view} tally={(tally as EveryoneTally | null) ?? NOTHING_YET} coach={coach} />
        {caption}
        {host && instead}
      </>
    );
  }
  if (!view.over) return <Begin {...props} />;
  return (
    <div class="own-summary">
      {caption}
      {!!own && <display.Own view={view} own={own as EveryoneOwn} />}
      <p class="waiting">{t('class.lookUp')}</p>
    </div>
  );
}
