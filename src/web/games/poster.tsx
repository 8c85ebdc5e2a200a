// The picture that stands for each game.
import type { GameName } from '../../games/index.ts';
import { Car } from './strikes/car.tsx';
import { Face } from './wheel/face.tsx';

function Arrows() {
  return (
    <svg viewBox="0 0 200 100" aria-hidden="true">
      <path d="M32 12l28 34H44v42H20V46H4z" fill="#5cc8ff" />
      <path d="M168 88l28-34h-16V12h-24v42h-16z" fill="#ff6b7f" />
      <rect x="68" y="8" width="64" height="84" rx="10" fill="#fff7e3" />
      <text x="100" y="74" font-size="68" text-anchor="middle" fill="#0e0828">
        ?
      </text>
    </svg>
  );
}

function Coins() {
  return (
    <svg viewBox="0 0 170 100" aria-hidden="true">
      {[1, 2, 4, 8].flatMap((height, pile) =>
        Array.from({ length: height }, (_, coin) => (
          <rect
            key={`${pile}${coin}`}
            x={6 + pile * 41}
            y={88 - coin * 12}
            width="36"
            height="10"
            rx="5"
            fill={coin % 2 ? '#f59a23' : '#ffcb47'}
          />
        )),
      )}
      <path
        d="M10 70c44-4 78-22 100-60m-17 6l17-6 3 18"
        fill="none"
        stroke="#45e6b5"
        stroke-width="6"
        stroke-linecap="round"
        stroke-linejoin="round"
      />
    </svg>
  );
}

export function Poster({ game }: { game: GameName | 'millionaire' }) {
  const all = game === 'show';
  return (
    <div class={`poster ${game}`}>
      {(all || game === 'hilo') && <Arrows />}
      {(all || game === 'wheel') && <Face />}
      {(all || game === 'strikes') && <Car />}
      {game === 'millionaire' && <Coins />}
    </div>
  );
}
