// Takes a rule set elsewhere, as a link to a game's set-up screen or as a file.
import type { RuleSet } from '../../../../games/wheel/rule-sets.ts';
import { RULES_OPTION } from '../../../../games/wheel/rules-option.ts';
import { message } from '../../../../messages/message.ts';
import { addressOf, worksOnlyHere } from '../../../route.ts';
import { Button } from '../../../widgets/button.tsx';
import { Dialog } from '../../../widgets/dialog.tsx';
import { download } from '../../../widgets/download.ts';
import { LinkField } from '../../../widgets/link-field.tsx';
import { Rich, useWords } from '../../../widgets/words.tsx';
import { rulesFile } from './rules-file.ts';

export function ShareRules({ game, rules, onClose }: { game: string; rules: RuleSet; onClose(): void }) {
  const t = useWords();
  const link = addressOf(`${game}?${new URLSearchParams({ rules: RULES_OPTION.format(rules) })}`);
  return (
    <Dialog title={t('rules.share')} onClose={onClose}>
      <p>
        <Rich of={message('rules.share.file')} />
      </p>
      <Button look="gold" main onClick={() => download('rules', 'json', rulesFile(rules))}>
        {t('rules.share.download')}
      </Button>
      <LinkField label={t('rules.share.link')} link={link} />
      {worksOnlyHere(link) && <p class="aside-note">{t('share.onlyHere')}</p>}
    </Dialog>
  );
}
