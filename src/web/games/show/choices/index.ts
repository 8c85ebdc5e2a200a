// How the show's options are chosen.
import './choices.css';
import { programmeOf } from '../../../../games/show/options.ts';
import { RULE_SETS } from '../../../../games/wheel/rule-sets.ts';
import type { Choices } from '../../choices.ts';
import { RULE_CARDS } from '../../wheel/choices/rule-cards.tsx';
import { Billing } from './billing.tsx';
import { RunningOrder } from './running-order.tsx';

export const SHOW_CHOICES: Choices = {
  suggested: { rules: RULE_SETS.tv, oneStrike: true },
  billing: programmeOf,
  controls: [
    RULE_CARDS,
    { keys: ['opener', 'rounds', 'finale', 'oneStrike'], place: 'row', Control: RunningOrder },
    { keys: ['title', 'prize', 'theme'], place: 'folded', Control: Billing },
  ],
};
