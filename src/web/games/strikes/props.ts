// What every part of the screen of Three Strikes is given.
import type { StrikesMove, StrikesView } from '../../../games/strikes/rules.ts';
import type { ScreenProps } from '../module.ts';

export type StrikesProps = ScreenProps<StrikesView, StrikesMove>;
