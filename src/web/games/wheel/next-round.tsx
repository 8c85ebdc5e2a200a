// Starts the next round, with a new secret message if the game is played with those.

import { nextRound, nextSegment } from '../../../games/wheel/rounds.ts';
import type { WheelMove, WheelView } from '../../../games/wheel/types.ts';
import { SEGMENT_TITLES } from '../../../games/wheel/wording.ts';
import { Button, submitting } from '../../widgets/button.tsx';
import { useWords } from '../../widgets/words.tsx';
import type { NextProps } from '../module.ts';
import { NextButton } from '../next-button.tsx';
import { SecretMessage } from './secret-message.tsx';

export function NextRound({ view, act }: NextProps<WheelView, WheelMove>) {
  const t = useWords();
  const segment = SEGMENT_TITLES[nextSegment(view)];
  const label = segment ? t(segment) : t('stage.wheel.startRound', { round: nextRound(view) });
  if (!view.typed) return <NextButton label={label} act={act} />;
  const start = (fields: FormData) => act({ type: 'next', puzzle: { text: `${fields.get('message')}` } });
  return (
    <form class="actions" onSubmit={submitting(start)}>
      <SecretMessage main />
      <Button look="gold">{label}</Button>
    </form>
  );
}
