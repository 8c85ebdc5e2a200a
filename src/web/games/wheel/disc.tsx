// The wheel: it turns under its pointer, and its hub names the wedge.
import { useLayoutEffect, useRef } from 'preact/hooks';
import { money } from '../../../messages/message.ts';
import { useWords } from '../../widgets/words.tsx';
import { angleOf, Face, HAZARDS } from './face.tsx';

interface Props {
  wedge: number | null;
  toward: number | null;
  /** How long the spin takes. */
  ms: number;
  onPush(): void;
}

/** Rests on `wedge`, or turns from it to `toward`. */
export function Disc({ wedge, toward, ms, onPush }: Props) {
  const t = useWords();
  const rotor = useRef<HTMLDivElement>(null);
  const spinning = toward !== null;
  useLayoutEffect(() => {
    if (!spinning) return;
    const transform = [angleOf(wedge) - 4 * 360, angleOf(toward)].map((angle) => `rotate(${angle}deg)`);
    const spin = rotor.current?.animate({ transform }, { duration: ms - 150, easing: 'cubic-bezier(.2,.5,.25,1)' });
    return () => spin?.cancel();
  }, [wedge, toward]);
  const resting = spinning ? null : wedge;
  const hazard = resting === null ? undefined : HAZARDS[resting];
  const name = resting === null ? null : t(hazard?.label ?? money(resting));
  return (
    // biome-ignore lint/a11y/useKeyWithClickEvents: the Spin button does the same for the keyboard
    <div
      onClick={onPush}
      class={spinning ? 'disc spinning' : 'disc'}
      role="img"
      aria-label={name === null ? t('stage.wheel.wheel') : t('stage.wheel.rests', { wedge: name })}
    >
      <div ref={rotor} class="rotor" style={{ transform: `rotate(${angleOf(toward ?? wedge)}deg)` }}>
        <Face />
      </div>
      <div class={hazard ? 'hub hazard' : 'hub'}>{name ?? '★'}</div>
      <svg class="pointer" viewBox="0 0 20 24" aria-hidden="true">
        <path d="M10 23L2.5 10a8 8 0 1 1 15 0z" fill="#fff7e3" stroke="#0e0828" stroke-width="1.5" />
        <circle cx="10" cy="8" r="3" fill="#ff6b7f" />
      </svg>
    </div>
  );
}
