// Toss-up on the screen that everyone watches, and in the host's private view of it.
import './arena.css';
import type { TossUpTally } from '../../../games/tossup/types.ts';
import { Button } from '../../widgets/button.tsx';
import { useWords } from '../../widgets/words.tsx';
import { Board } from './board.tsx';
import { Buzzers, Judge } from './buzzers.tsx';
import { Count, Dial, isLastChance, LastChance, tensionOf } from './dial.tsx';
import { Mistakes } from './mistakes.tsx';
import type { TossUpProps } from './props.ts';
import { Leaders, TeamRace } from './race.tsx';

function Controls(props: TossUpProps) {
  const t = useWords();
  const { view, host, paused, instead, act } = props;
  if (view.phase === 'revealed') return instead;
  if (!host) return null;
  if (view.buzzed !== null) return <Judge {...props} seat={view.buzzed} />;
  return (
    <div class="actions">
      <Button look="quiet" onClick={() => act({ type: 'pause', on: !paused })}>
        {t(paused ? 'play.resume' : 'stage.tossup.pause')}
      </Button>
      <Button look="quiet" onClick={() => act({ type: 'reveal' })}>
        {t('stage.tossup.reveal')}
      </Button>
    </div>
  );
}

/** The dial tells of each tile, which leaves the caption free to say what to do. */
function Caption(props: TossUpProps) {
  const { view, device, tally, paused, remark, caption } = props;
  const t = useWords();
  if (view.buzzed !== null && device === 'local' && !remark) {
    return (
      <div class="with-note">
        {caption}
        <p class="aside-note">{t('stage.tossup.whereAnswer')}</p>
      </div>
    );
  }
  const { last } = view;
  if (remark || paused || !(last.type === 'turned' || (last.type === 'dealt' && !last.again))) return caption;
  if (!isLastChance(view))
    return <p class="caption">{t(tally ? 'stage.tossup.howToAnswer' : 'stage.tossup.howToBuzz')}</p>;
  return (
    <p class="caption hurry">
      {t('stage.tossup.lastChance')}
      <LastChance {...props} />
    </p>
  );
}

export function Arena(props: TossUpProps) {
  const { view, seats, backstage, present, act } = props;
  // Only a room has a tally. Without one, the teams buzz.
  const tally = props.tally as TossUpTally | undefined;
  const sheet = tally && backstage?.sheet;
  const shown = view.phase === 'revealed';
  return (
    <div class={`arena ${sheet ? 'with-sheet' : ''}`} style={{ '--tension': shown ? 0 : tensionOf(view) }}>
      <Board key={view.round} {...view} solved={shown} />
      <div class="side">
        {shown && view.leaders.length > 0 ? (
          <Leaders view={view} seats={seats} />
        ) : (
          <>
            <Dial points={view.points} />
            {tally && <Count tally={tally} present={present} />}
          </>
        )}
      </div>
      <Caption {...props} />
      <Controls {...props} />
      {sheet && <Mistakes view={view} sheet={sheet} act={act} />}
      {tally ? seats.length > 1 && <TeamRace view={view} seats={seats} /> : <Buzzers {...props} />}
    </div>
  );
}
