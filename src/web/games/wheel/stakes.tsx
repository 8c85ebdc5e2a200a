// Stands where the wheel does, in a puzzle with no spins: what is played for, and the bonus round's picks and clock.
import './stakes.css';
import { BEAT_SECONDS, PICKS } from '../../../games/wheel/bonus.ts';
import { amountIn } from '../../../games/wheel/wording.ts';
import { Clock } from '../../widgets/clock.tsx';
import { useWords } from '../../widgets/words.tsx';
import type { WheelProps } from './props.ts';

export function Stakes({ view, prize, deadline }: WheelProps) {
  const t = useWords();
  const { bonus, phase, rules } = view;
  const stake = bonus ? prize || t(amountIn(view, rules.bonusPrize)) : t('stage.wheel.firstSpin');
  const timed = bonus && phase === 'answer' && deadline;
  return (
    <div class={timed ? 'stakes timed' : 'stakes'}>
      <p class="stake">
        <small>{t('stage.playingFor')}</small> <b class={stake.length > 14 ? 'long' : ''}>{stake}</b>
      </p>
      {bonus && (
        <p class="picks" lang={view.language}>
          {Array.from({ length: PICKS.consonants + PICKS.vowels }, (_, i) => (
            <span key={i}>{bonus.picks[i]}</span>
          ))}
        </p>
      )}
      {timed && (
        // The deadline is that of the next beat.
        <Clock deadline={deadline + (bonus.seconds - BEAT_SECONDS) * 1000} seconds={bonus.seconds} />
      )}
    </div>
  );
}
