// A wheel whose wedges can be changed: the one under the pointer is the one being edited.
import { useRef } from 'preact/hooks';
import { RULE_SETS } from '../../../../games/wheel/rule-sets.ts';
import { RULE_LIMITS, WEDGE_COUNT } from '../../../../games/wheel/rules-option.ts';
import type { Message } from '../../../../messages/message.ts';
import { Button } from '../../../widgets/button.tsx';
import { Chip } from '../../../widgets/chip.tsx';
import { IconButton } from '../../../widgets/icon.tsx';
import { useWords } from '../../../widgets/words.tsx';
import { Face } from '../face.tsx';
import { type Sheet, type WedgeEntry, wedgeOf } from './sheet.ts';

const KINDS = [
  ['amount', 'rules.amount'],
  ['prize', 'rules.prize'],
  ['bankrupt', 'rules.bankrupt'],
  ['loseTurn', 'rules.loseTurn'],
] as const;

interface WheelProps {
  sheet: Sheet;
  chosen: number;
  choose(wedge: number): void;
}

/** A pointer can pick any wedge on it. The keyboard has the arrows beside it. */
export function LiveWheel({ sheet, chosen, choose }: WheelProps) {
  const count = sheet.wedges.length;
  const wedges = sheet.wedges.map((entry) => wedgeOf(entry) ?? { prize: '?' });
  // It takes the short way round.
  const turns = useRef(0);
  turns.current = Math.round(turns.current + chosen / count) - chosen / count;
  const pick = ({ currentTarget, clientX, clientY }: MouseEvent) => {
    const { left, top, width } = (currentTarget as Element).getBoundingClientRect();
    const fromTop = Math.atan2(clientX - left - width / 2, top + width / 2 - clientY) / (2 * Math.PI);
    choose((chosen + Math.round(fromTop * count) + count) % count);
  };
  return (
    <div class="live-wheel" style={{ '--wedge': `${1 / count}turn` }} aria-hidden="true" onClick={pick}>
      <div style={{ transform: `rotate(${turns.current}turn)` }}>
        <Face rules={{ ...RULE_SETS.classic, unit: sheet.unit, wedges }} />
      </div>
    </div>
  );
}

interface Props extends WheelProps {
  invalid: boolean;
  onChange(wedges: readonly WedgeEntry[]): void;
  say(problem: Message): void;
}

export function WedgeEditor({ sheet: { wedges }, chosen, choose, invalid, onChange, say }: Props) {
  const t = useWords();
  const count = wedges.length;
  const entry = wedges[chosen] as WedgeEntry;
  const replace = (...entries: WedgeEntry[]) =>
    onChange([...wedges.slice(0, chosen), ...entries, ...wedges.slice(chosen + 1)]);
  const add = () => {
    if (count >= RULE_LIMITS.mostWedges) return say(WEDGE_COUNT);
    replace(entry, {
      kind: 'amount',
      amount: entry.amount || (wedges.find(({ amount }) => amount)?.amount ?? ''),
      prize: '',
    });
    choose(chosen + 1);
  };
  const remove = () => {
    if (count <= RULE_LIMITS.leastWedges) return say(WEDGE_COUNT);
    replace();
    choose(chosen % (count - 1));
  };
  const field = entry.kind === 'amount' || entry.kind === 'prize' ? entry.kind : null;
  return (
    <div class="wedge-editor">
      <div class="row wedge-arrows">
        <IconButton
          icon="left"
          label={t('rules.previous')}
          repeats
          onClick={() => choose((chosen + count - 1) % count)}
        />
        <h3 aria-live="polite">{t('rules.wedgeOf', { number: chosen + 1, count })}</h3>
        <IconButton icon="right" label={t('rules.next')} repeats onClick={() => choose((chosen + 1) % count)} />
      </div>
      <fieldset class="row wedge-kinds" aria-label={t('rules.kind')}>
        {KINDS.map(([kind, label]) => (
          <Chip key={kind} group="wedge" on={kind === entry.kind} onChange={() => replace({ ...entry, kind })}>
            {t(label)}
          </Chip>
        ))}
      </fieldset>
      <div class="wedge-value">
        {field && (
          <input
            key={field}
            aria-label={t(field === 'amount' ? 'rules.amount' : 'rules.prize')}
            aria-invalid={invalid}
            placeholder={field === 'prize' ? t('rules.prize.example') : undefined}
            inputMode={field === 'amount' ? 'numeric' : 'text'}
            maxLength={RULE_LIMITS.prize}
            value={entry[field]}
            onFocus={(event) => event.currentTarget.select()}
            onInput={(event) => replace({ ...entry, [field]: event.currentTarget.value })}
          />
        )}
      </div>
      <div class="row">
        <Button look="quiet" onClick={add}>
          {t('rules.add')}
        </Button>
        <Button look="quiet" onClick={remove}>
          {t('rules.remove')}
        </Button>
      </div>
    </div>
  );
}
