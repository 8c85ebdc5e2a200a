// The face of the wheel, under any rule set.
import './face.css';
import type { RuleSet, Wedge } from '../../../games/wheel/rule-sets.ts';
import { rimOrder, wedgesOf } from '../../../games/wheel/wedges.ts';
import { message } from '../../../messages/message.ts';
import { useWords } from '../../widgets/words.tsx';

const COLOURS = ['#ff6b7f', '#ffcb47', '#45e6b5', '#5cc8ff', '#c9a4ff'];
const [DARK, LIGHT] = ['#0e0828', '#fff7e3'];
const RADIUS = 92;
/** How much of the radius a label may take, between the rim and the hub. */
const LABEL_LENGTH = 52;

export const HAZARDS = { bankrupt: message('stage.wheel.bankrupt'), loseTurn: message('stage.wheel.loseTurn') };

/** The turn of the wheel that brings a place under the pointer. With none, it rests between two wedges. */
export function angleOf(rules: RuleSet, place: number | null): number {
  return (place === null ? 0.5 : -rimOrder(rules).indexOf(place)) * (360 / rules.wedges.length);
}

/** The last wedge lies beside the first, and must differ from it. */
function fillOf(wedge: Wedge, i: number, count: number): string | undefined {
  if (typeof wedge === 'object') return '#a21caf';
  if (typeof wedge === 'string') return wedge === 'bankrupt' ? DARK : LIGHT;
  return COLOURS[i === count - 1 && i % COLOURS.length === 0 ? 2 : i % COLOURS.length];
}

/** `width` is that of the wedge near the rim. Digits that do not fit across it stand one below another. */
function Amount({ amount, star, width }: { amount: number; star: boolean; width: number }) {
  const digits = `${amount}`;
  const across = digits.length <= 2 || width > 12 * digits.length;
  const lines = [...(across ? [digits] : digits), ...(star ? ['★'] : [])];
  const share = across ? 1.36 / Math.max(2, digits.length) : 0.8;
  const size = Math.min(26, width * share, LABEL_LENGTH / (0.72 * lines.length));
  let y = -RADIUS + 4;
  return (
    <text text-anchor="middle" fill={DARK}>
      {lines.map((line, i) => {
        const smaller = size * 0.88 ** i;
        y += smaller * 0.86;
        return (
          <tspan key={i} x="0" y={y} font-size={smaller}>
            {line}
          </tspan>
        );
      })}
    </text>
  );
}

/** Words run in from the rim, and are squeezed if they would reach the hub. */
function Lettering({ text, ink, width }: { text: string; ink: string; width: number }) {
  const size = Math.min(11, width * 0.38, 130 / text.length);
  const squeezed = 0.62 * size * text.length > LABEL_LENGTH ? LABEL_LENGTH : undefined;
  return (
    <text
      transform="rotate(90)"
      x={4 - RADIUS}
      y={size * 0.35}
      font-size={size}
      textLength={squeezed}
      lengthAdjust="spacingAndGlyphs"
      fill={ink}
    >
      {text}
    </text>
  );
}

/** Each wedge's group has its place in `rules.wedges` as `data-wedge`. */
export function Face({ rules, round = 1 }: { rules: RuleSet; round?: number }) {
  const t = useWords();
  const wedges = wedgesOf({ rules, round });
  const count = wedges.length;
  const [x, y] = [RADIUS * Math.sin(Math.PI / count), -RADIUS * Math.cos(Math.PI / count)];
  const width = 1.75 * x;
  return (
    <svg class="face" viewBox="-100 -100 200 200" aria-hidden="true">
      <circle r="99" fill="#f59a23" />
      <circle r="95.5" fill="#2a1500" stroke="#ffcb47" stroke-width="5" />
      {rimOrder(rules).map((place, i) => {
        const wedge = wedges[place] as Wedge;
        return (
          <g key={place} transform={`rotate(${(i * 360) / count})`} data-wedge={place}>
            <path
              d={`M0 0L${-x} ${y}A${RADIUS} ${RADIUS} 0 0 1 ${x} ${y}z`}
              fill={fillOf(wedge, i, count)}
              stroke="#1b1150"
              stroke-width=".7"
            />
            {typeof wedge === 'number' ? (
              <Amount amount={wedge} star={rules.unit === 'stars'} width={width} />
            ) : (
              <Lettering
                text={typeof wedge === 'object' ? wedge.prize : t(HAZARDS[wedge])}
                ink={wedge === 'loseTurn' ? DARK : LIGHT}
                width={width}
              />
            )}
            <circle cx={x * 1.04} cy={y * 1.04} r="2" fill="#fff" />
          </g>
        );
      })}
    </svg>
  );
}
