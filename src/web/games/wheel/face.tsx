// The face of the wheel: 22 wedges.
import { RULE_SETS } from '../../../games/wheel/rule-sets.ts';
import { rimOrder } from '../../../games/wheel/wedges.ts';
import { type Message, message } from '../../../messages/message.ts';
import { useWords } from '../../widgets/words.tsx';

const { wedges } = RULE_SETS.classic;
const WEDGE_ORDER = rimOrder(RULE_SETS.classic);
const DEGREES = 360 / wedges.length;
const COLOURS = ['#ff6b7f', '#ffcb47', '#45e6b5', '#5cc8ff', '#c9a4ff'];
export const HAZARDS: Partial<Record<number, { label: Message; fill: string; ink: string }>> = {
  [wedges.indexOf('bankrupt')]: { label: message('stage.wheel.bankrupt'), fill: '#0e0828', ink: '#fff7e3' },
  [wedges.indexOf('loseTurn')]: { label: message('stage.wheel.loseTurn'), fill: '#fff7e3', ink: '#0e0828' },
};

/** The turn of the wheel that brings a wedge under the pointer. */
export const angleOf = (wedge: number | null) => (wedge === null ? DEGREES / 2 : -WEDGE_ORDER.indexOf(wedge) * DEGREES);

export function Face() {
  const t = useWords();
  const x = 92 * Math.sin(Math.PI / wedges.length);
  const y = -92 * Math.cos(Math.PI / wedges.length);
  return (
    <svg class="face" viewBox="-100 -100 200 200" aria-hidden="true">
      <circle r="99" fill="#f59a23" />
      <circle r="95.5" fill="#2a1500" stroke="#ffcb47" stroke-width="5" />
      {WEDGE_ORDER.map((value, i) => {
        const hazard = HAZARDS[value];
        return (
          <g key={value} transform={`rotate(${i * DEGREES})`} data-wedge={value}>
            <path
              d={`M0 0L${-x} ${y}A92 92 0 0 1 ${x} ${y}z`}
              fill={hazard?.fill ?? COLOURS[i % 5]}
              stroke="#1b1150"
              stroke-width=".7"
            />
            {hazard ? (
              <text
                transform="rotate(90)"
                x="-87"
                y="3"
                font-size="8.5"
                textLength="48"
                lengthAdjust="spacingAndGlyphs"
                fill={hazard.ink}
              >
                {t(hazard.label)}
              </text>
            ) : (
              <text y="-71" font-size="16" text-anchor="middle" fill="#0e0828">
                {value}
              </text>
            )}
            <circle cx={x * 1.04} cy={y * 1.04} r="2" fill="#fff" />
          </g>
        );
      })}
    </svg>
  );
}
