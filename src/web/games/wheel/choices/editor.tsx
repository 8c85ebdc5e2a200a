// "Change the rules". What is typed outlasts closing and reloading, and rules that are used are kept by name.
import './editor.css';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { RULE_SETS, type RuleSet } from '../../../../games/wheel/rule-sets.ts';
import { RULES_OPTION } from '../../../../games/wheel/rules-option.ts';
import { message } from '../../../../messages/message.ts';
import { NAME_LENGTH } from '../../../storage/lists.ts';
import { forgetRules, type KeptRules, keepRules, keptRuleSets } from '../../../storage/rule-sets.ts';
import { Button, submitting } from '../../../widgets/button.tsx';
import { Confirm } from '../../../widgets/confirm.tsx';
import { Dialog } from '../../../widgets/dialog.tsx';
import { useDraft } from '../../../widgets/draft.ts';
import { FileButton } from '../../../widgets/file-button.tsx';
import { Problem } from '../../../widgets/problem.tsx';
import { useWords } from '../../../widgets/words.tsx';
import type { ControlProps } from '../../choices.ts';
import { MainRules, RareRules } from './rule-fields.tsx';
import { readRulesFile } from './rules-file.ts';
import { ShareRules } from './share-rules.tsx';
import { type Fault, readSheet, type Sheet, sheetOf } from './sheet.ts';
import { LiveWheel, WedgeEditor } from './wedge-editor.tsx';

interface Props extends Pick<ControlProps, 'game' | 'store'> {
  rules: RuleSet;
  /** The kept set that these rules are, if any. */
  kept: KeptRules | undefined;
  onUse(rules: RuleSet): void;
  onClose(): void;
}

export function RulesEditor({ game, store, rules, kept, onUse, onClose }: Props) {
  const t = useWords();
  const others = keptRuleSets(store).filter(({ name }) => name !== kept?.name);
  const taken = (name: string) => others.some((other) => other.name === name);
  const freeName = (number: number): string => {
    const name = t('rules.defaultName', { number });
    return taken(name) ? freeName(number + 1) : name;
  };
  const [draft, write] = useDraft(`rules:${RULES_OPTION.format(rules)}`);
  const { name, sheet }: { name: string; sheet: Sheet } = draft
    ? JSON.parse(draft)
    : { name: kept?.name ?? freeName(1), sheet: sheetOf(rules) };
  const [place, choose] = useState(0);
  const chosen = Math.min(place, sheet.wedges.length - 1);
  const [fault, setFault] = useState<Fault | null>(null);
  const [shared, setShared] = useState<RuleSet | null>(null);

  const form = useRef<HTMLFormElement>(null);
  useLayoutEffect(() => {
    const field = form.current?.querySelector<HTMLElement>('[aria-invalid="true"]');
    field?.closest('details')?.setAttribute('open', '');
    field?.focus();
  }, [fault]);

  const change = (part: Partial<Sheet>, named = name) => {
    write(JSON.stringify({ name: named, sheet: { ...sheet, ...part } }));
    setFault(null);
  };
  const revert = () => {
    write(null);
    setFault(null);
  };
  const checked = (use: (rules: RuleSet) => void) => () => {
    const read = readSheet(sheet);
    if ('output' in read) return use(read.output);
    if (typeof read.at === 'number') choose(read.at);
    setFault(read);
  };
  const use = (edited: RuleSet) => {
    const called = name.trim() || freeName(1);
    if (!(RULES_OPTION.format(edited) in RULE_SETS)) {
      if (taken(called)) return setFault({ reason: message('rules.nameTaken', { name: called }) });
      keepRules(store, called, edited, called === kept?.name ? kept.id : undefined);
    }
    write(null);
    onUse(edited);
  };
  const open = async (file: File) => {
    const read = await readRulesFile(file);
    if ('output' in read) change(sheetOf(read.output), file.name.replace(/\.json$/i, '').slice(0, NAME_LENGTH));
    else setFault(read);
  };
  const forget = ({ id }: KeptRules) => {
    forgetRules(store, id);
    write(null);
    onUse(RULES_OPTION.initial);
  };

  const fields = { sheet, change, faulty: fault?.at };
  return (
    <Dialog title={t('rules.change')} wide onClose={onClose}>
      <form ref={form} class="rules-editor" onSubmit={submitting(checked(use))}>
        <LiveWheel sheet={sheet} chosen={chosen} choose={choose} />
        <WedgeEditor
          {...{ sheet, chosen, choose }}
          invalid={fault?.at === chosen}
          onChange={(wedges) => change({ wedges })}
          say={(reason) => setFault({ reason })}
        />
        <MainRules {...fields} />
        <RareRules game={game} {...fields} />
        <div class="row rules-tools">
          <label class="rules-name">
            {t('rules.name')}
            <input value={name} maxLength={NAME_LENGTH} onInput={(event) => change({}, event.currentTarget.value)} />
          </label>
          <Button look="quiet" onClick={checked(setShared)}>
            {t('rules.share')}
          </Button>
          <FileButton label={t('rules.open')} onFile={open} />
          <Confirm label={t('rules.revert')} question={t('rules.revert.question')} off={!draft} onConfirm={revert} />
          {kept && (
            <Confirm
              label={t('rules.delete')}
              question={t('rules.delete.question', { name: kept.name })}
              onConfirm={() => forget(kept)}
            />
          )}
        </div>
        <div class="row rules-done">
          <Problem of={fault?.reason ?? null} />
          <Button look="gold">{t('rules.use')}</Button>
        </div>
      </form>
      {shared && <ShareRules game={game.name} rules={shared} onClose={() => setShared(null)} />}
    </Dialog>
  );
}
