// Piles of coins that double, for the calculator's poster.

export function Coins() {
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
