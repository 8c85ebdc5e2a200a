// Private tries at the Wheel's puzzles, within the show.
import type { PrivatePlay } from '../../core/game.ts';
import { message } from '../../messages/message.ts';
import { TRYING, type WheelOwn, type WheelTry } from '../wheel/tries.ts';
import type { WheelState } from '../wheel/types.ts';
import { isWheel, type ShowSecret, type ShowView, wheelStateOf } from './rules.ts';

export const SHOW_TRYING: PrivatePlay<ShowView, ShowSecret, WheelTry, WheelOwn | null> = {
  moves: TRYING.moves,
  refusal: ({ act }, own, move) =>
    isWheel(act) && own ? TRYING.refusal(act.view, own, move) : message('attempt.late'),
  play: (state, member, move, chance) => ({
    ...state.secret,
    act: TRYING.play(wheelStateOf(state) as WheelState, member, move, chance),
  }),
  own(state, member) {
    const wheel = wheelStateOf(state);
    return wheel && TRYING.own(wheel, member);
  },
  tally(state, members) {
    const wheel = wheelStateOf(state);
    return wheel && TRYING.tally(wheel, members);
  },
  whenDone(state, present) {
    const wheel = wheelStateOf(state);
    return (wheel && TRYING.whenDone?.(wheel, present)) ?? null;
  },
};
