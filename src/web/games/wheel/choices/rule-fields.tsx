// The rules other than the wedges: the unit and the vowel price in sight, and the rest folded away.
import type { Game } from '../../../../core/game.ts';
import { Chip } from '../../../widgets/chip.tsx';
import { useWords } from '../../../widgets/words.tsx';
import { type Fault, NUMBER_RULES, type NumberName, type Sheet } from './sheet.ts';

const CURRENCIES = 'USD EUR GBP AUD BRL CAD CHF CZK DKK HUF INR JPY MXN NOK NZD PLN RON RUB SEK TRY UAH ZAR'.split(' ');
const RARE = ['leastWin', 'tileBonus', 'growth', 'tries', 'bonusPrize'] as const;

interface Props {
  sheet: Sheet;
  faulty: Fault['at'];
  change(part: Partial<Sheet>): void;
}

function NumberField({ name, sheet, faulty, change }: Props & { name: NumberName }) {
  const t = useWords();
  const { label, empty } = NUMBER_RULES[name];
  return (
    <label class="field">
      {t(label)}
      <input
        inputMode="numeric"
        aria-invalid={faulty === name}
        placeholder={empty ? t(empty) : '0'}
        value={sheet[name]}
        onInput={(event) => change({ [name]: event.currentTarget.value })}
      />
    </label>
  );
}

export function MainRules(props: Props) {
  const t = useWords();
  const { unit } = props.sheet;
  const names = new Intl.DisplayNames(t.locale, { type: 'currency' });
  const currencies = /^[A-Z]/.test(unit) ? [...new Set([...CURRENCIES, unit])] : CURRENCIES;
  return (
    <div class="rule-fields">
      <label class="field">
        {t('rules.unit')}
        <select value={unit} onChange={(event) => props.change({ unit: event.currentTarget.value })}>
          <option value="points">{t('rules.points')}</option>
          <option value="stars">{t('rules.stars')}</option>
          {currencies.map((code) => (
            <option key={code} value={code}>
              {names.of(code)}
            </option>
          ))}
        </select>
      </label>
      <NumberField name="vowelPrice" {...props} />
    </div>
  );
}

export function RareRules({ game, ...props }: Props & { game: Game }) {
  const t = useWords();
  const { sheet, change } = props;
  return (
    <details class="rare-rules">
      <summary>{t('rules.more')}</summary>
      <div class="rule-fields">
        {RARE.map((name) => (
          <NumberField key={name} name={name} {...props} />
        ))}
        {/* A running order has the say over these. */}
        {!('finale' in game.options) && (
          <div class="row">
            <Chip on={sheet.tossUp} onChange={(tossUp) => change({ tossUp })}>
              {t('tossup.title')}
            </Chip>
            <Chip on={sheet.bonusRound} onChange={(bonusRound) => change({ bonusRound })}>
              {t('wheel.bonus.title')}
            </Chip>
          </div>
        )}
      </div>
    </details>
  );
}
