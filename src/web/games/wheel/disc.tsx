// The wheel: it turns under its flapper, and its hub names the wedge. A person's spin takes the whole stage.
import './disc.css';
import { useLayoutEffect, useMemo, useRef } from 'preact/hooks';
import type { Wedge } from '../../../games/wheel/rule-sets.ts';
import { showTime } from '../../../games/wheel/timing.ts';
import type { WheelView } from '../../../games/wheel/types.ts';
import { landedOn } from '../../../games/wheel/wedges.ts';
import { amountIn } from '../../../games/wheel/wording.ts';
import { stillPreferred } from '../../widgets/motion.ts';
import { pegTimes, TURNING, wedgesLeft } from '../../widgets/spin.ts';
import { useWords, type Words } from '../../widgets/words.tsx';
import { angleOf, Face, HAZARDS } from './face.tsx';

interface Props {
  view: WheelView;
  /** The view after the spin, while the wheel turns. */
  coming: WheelView | null;
  onPush(): void;
}

const FRAMES = 60;

function turning({ rules, wedge }: WheelView): Keyframe[] {
  return Array.from({ length: FRAMES + 1 }, (_, i) => ({
    transform: `rotate(${angleOf(rules, wedge) - (wedgesLeft(i / FRAMES) * 360) / rules.wedges.length}deg)`,
  }));
}

/** Each peg pushes the flapper aside, and it springs back before the next. */
function flapping(): Keyframe[] {
  const times = pegTimes();
  const flaps = times.flatMap((time, i) => {
    const [before, after] = [time - (times[i - 1] ?? 0), (times[i + 1] ?? 1) - time];
    return [
      { offset: time - 0.45 * before, transform: 'rotate(0deg)' },
      { offset: time, transform: 'rotate(-30deg)' },
      { offset: time + Math.min(0.02, 0.45 * after), transform: 'rotate(0deg)' },
    ];
  });
  return [{ transform: 'rotate(0deg)' }, ...flaps, { transform: 'rotate(0deg)' }];
}

function nameOfWedge(view: WheelView, wedge: Wedge, t: Words): string {
  if (typeof wedge === 'object') return wedge.prize;
  return t(typeof wedge === 'number' ? amountIn(view, wedge) : HAZARDS[wedge]);
}

export function Disc({ view, coming, onPush }: Props) {
  const t = useWords();
  const rotor = useRef<HTMLDivElement>(null);
  const flapper = useRef<HTMLDivElement>(null);
  // Without motion the wheel waits where it was, so that it gives nothing away.
  const spin = coming && !stillPreferred() ? coming : null;
  const duration = spin ? showTime(spin) * TURNING : 0;
  useLayoutEffect(() => {
    if (!spin) return;
    const moving = [rotor.current?.animate(turning(spin), duration), flapper.current?.animate(flapping(), duration)];
    return () => {
      for (const animation of moving) animation?.cancel();
    };
  }, [!spin, spin?.wedge]);

  const { rules, round, bots, turn } = view;
  const face = useMemo(() => <Face rules={rules} round={round} />, [JSON.stringify(rules), round]);
  const wedge = coming && !spin ? null : landedOn(spin ?? view);
  const name = wedge === null ? '' : nameOfWedge(view, wedge, t);
  const longest = Math.max(2, name.length / 3, ...name.split(' ').map((word) => word.length));
  const staged = spin && !bots[turn ?? 0];
  return (
    // biome-ignore lint/a11y/useKeyWithClickEvents: the Spin button does the same for the keyboard
    <div
      onClick={onPush}
      class={`disc ${spin ? 'spinning' : ''} ${staged ? 'centre-stage' : ''}`}
      role="img"
      aria-label={name && !coming ? t('stage.wheel.rests', { wedge: name }) : t('stage.wheel.wheel')}
    >
      <div class="mount">
        <div ref={rotor} class="rotor" style={{ transform: `rotate(${angleOf(rules, (spin ?? view).wedge)}deg)` }}>
          {face}
        </div>
        <div class={typeof wedge === 'string' ? 'hub hazard' : 'hub'}>
          <span style={{ '--letters': longest, animationDelay: `${duration}ms` }}>{name || '★'}</span>
        </div>
        <div ref={flapper} class="pointer">
          <svg viewBox="0 0 20 24" aria-hidden="true">
            <path d="M10 23L2.5 10a8 8 0 1 1 15 0z" fill="#fff7e3" stroke="#0e0828" stroke-width="1.5" />
            <circle cx="10" cy="8" r="3" fill="#ff6b7f" />
          </svg>
        </div>
      </div>
    </div>
  );
}
