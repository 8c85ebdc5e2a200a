// What a podium shows at the Wheel: this round's winnings, the bank, wrong solutions and prizes held.
import './purse.css';
import type { Player, WheelView } from '../../../games/wheel/types.ts';
import { amountIn } from '../../../games/wheel/wording.ts';
import { list } from '../../../messages/message.ts';
import { useWords } from '../../widgets/words.tsx';

/** Where wrong solutions are not limited, they are not counted up on the podium. */
export function Purse({ view, seat }: { view: WheelView; seat: number }) {
  const t = useWords();
  const { money, total, wrong, out, prizes, kept } = view.players[seat] as Player;
  const { unit, tries } = view.rules;
  const held = [...new Set([...kept, ...prizes])];
  const short = (amount: number) =>
    unit === 'points' || unit === 'stars'
      ? `${amount.toLocaleString(t.locale)}${unit === 'stars' ? ' ★' : ''}`
      : t(amountIn(view, amount));
  // In the bonus round nothing is at stake but the prize, so the bank is the figure that matters.
  if (view.bonus) return <span class="money">{short(total)}</span>;
  return (
    <>
      <span key={money} class="money">
        {short(money)}
      </span>
      <span class="banked">
        {wrong > 0 && !out && tries !== null && (
          <span role="img" aria-label={t('stage.wheel.wrong', { wrong })}>
            {wrong > 2 ? `×${wrong}` : '×'.repeat(wrong)}{' '}
          </span>
        )}
        {t(out ? 'stage.wheel.out' : 'stage.wheel.banked', { amount: short(total) })}
      </span>
      {held.length > 0 && <span class="held">{t(list(held))}</span>}
    </>
  );
}
