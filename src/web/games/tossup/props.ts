// What each of Toss-up's screens is given.
import type { TossUpAnswer, TossUpMove, TossUpView } from '../../../games/tossup/types.ts';
import type { ScreenProps } from '../module.ts';

export type TossUpProps = ScreenProps<TossUpView, TossUpMove | TossUpAnswer>;
