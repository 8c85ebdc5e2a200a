// What every part of the Wheel's screen is given.
import type { WheelMove, WheelView } from '../../../games/wheel/types.ts';
import type { ScreenProps } from '../module.ts';

export type WheelProps = ScreenProps<WheelView, WheelMove>;
