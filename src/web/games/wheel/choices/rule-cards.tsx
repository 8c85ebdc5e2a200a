// The choice of a rule set: a card for each named one, a menu of the host's own, and the way to change them.
import './rule-cards.css';
import { useRef, useState } from 'preact/hooks';
import {
  RULE_SET_LABELS,
  RULE_SET_NAMES,
  RULE_SETS,
  type RuleSet,
  type RuleSetInput,
  ruleSetOf,
} from '../../../../games/wheel/rule-sets.ts';
import { RULES_OPTION } from '../../../../games/wheel/rules-option.ts';
import { message } from '../../../../messages/message.ts';
import { keptRuleSets, rulesKey } from '../../../storage/rule-sets.ts';
import { useStored } from '../../../storage/use-stored.ts';
import { Button } from '../../../widgets/button.tsx';
import { Chip } from '../../../widgets/chip.tsx';
import { Problem } from '../../../widgets/problem.tsx';
import { useWords } from '../../../widgets/words.tsx';
import type { ControlProps, OwnControl } from '../../choices.ts';
import { Face } from '../face.tsx';
import { RulesEditor } from './editor.tsx';

const { format } = RULES_OPTION;

function RuleCards({ game, options, store, change }: ControlProps) {
  const t = useWords();
  const [editing, setEditing] = useState(false);
  const rules = ruleSetOf(options.rules as RuleSetInput);
  const sets = useStored(store, keptRuleSets);
  const text = format(rules);
  const keptAs = (some: RuleSet) => sets.find((set) => format(set.rules) === format(some));

  // Rules that came by a link have no name here, and stay on offer while the host tries others.
  const received = useRef<RuleSet | null>(null);
  if (!(text in RULE_SETS) && !keptAs(rules) && !editing) received.current = rules;
  const unnamed = received.current && !keptAs(received.current) && received.current;
  const own = unnamed ? [...sets, { id: 'received', name: t('rules.received'), rules: unnamed }] : sets;
  const chosen = own.find((set) => format(set.rules) === text);

  const use = (edited: RuleSet) => {
    change({ rules: edited });
    setEditing(false);
  };
  return (
    <section class="rule-sets card" aria-labelledby="rule-sets">
      <div class="row card-head">
        <h2 id="rule-sets">{t(RULES_OPTION.label)}</h2>
        {own.length > 0 && (
          <select
            class={chosen ? 'own-rules on' : 'own-rules'}
            aria-label={t('rules.mine')}
            value={chosen?.id ?? ''}
            onChange={(event) => change({ rules: own.find(({ id }) => id === event.currentTarget.value)?.rules })}
          >
            <option value="" disabled>
              {t('rules.mine')}
            </option>
            {own.map(({ id, name }) => (
              <option key={id} value={id}>
                {name}
              </option>
            ))}
          </select>
        )}
        <Button look="quiet" onClick={() => setEditing(true)}>
          {t('rules.change')}
        </Button>
      </div>
      <fieldset class="rule-cards" aria-labelledby="rule-sets">
        {RULE_SET_NAMES.map((name) => (
          <Chip key={name} group="rules" on={name === text} onChange={() => change({ rules: RULE_SETS[name] })}>
            <Face rules={RULE_SETS[name]} />
            <b>{t(RULE_SET_LABELS[name].title)}</b> <small>{t(RULE_SET_LABELS[name].about)}</small>
          </Chip>
        ))}
      </fieldset>
      {store.trouble(rulesKey('')) && <Problem of={message('rules.notKept')} />}
      {editing && (
        <RulesEditor {...{ game, store, rules }} kept={keptAs(rules)} onUse={use} onClose={() => setEditing(false)} />
      )}
    </section>
  );
}

export const RULE_CARDS: OwnControl = { keys: ['rules'], place: 'card', Control: RuleCards };
