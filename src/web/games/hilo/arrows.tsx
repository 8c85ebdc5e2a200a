// A hidden number between an arrow up and an arrow down.

export function Arrows() {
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
