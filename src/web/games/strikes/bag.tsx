// The bag that the chips come from.

export function Bag() {
  return (
    <svg viewBox="0 0 120 124" aria-hidden="true">
      <path d="M30 6c8 6 14-3 21 1s12 4 18 0 13 5 21-1L76 34H44z" fill="#1fa987" />
      <path d="M44 32C22 48 6 72 8 94c2 20 20 27 52 27s50-7 52-27c2-22-14-46-36-62z" fill="#45e6b5" />
      <path d="M76 32c22 16 38 40 36 62-2 20-20 27-52 27 38-6 46-44 12-89z" fill="#1fa987" />
      <path d="M41 32h38M74 34c8 4 12 12 11 22" fill="none" stroke="#ffcb47" stroke-width="6" stroke-linecap="round" />
      <path d="M57 60l6 13 14 2-10 10 2 14-12-7-12 7 2-14-10-10 14-2z" fill="#0e0828" />
    </svg>
  );
}
