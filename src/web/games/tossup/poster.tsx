// Three tiles, one still hidden, over a crowd of phones.

const PHONES = ['#ff6b7f', '#5cc8ff', '#45e6b5', '#ffcb47', '#c9a4ff'];

export function Crowd() {
  return (
    <svg viewBox="0 0 170 100" aria-hidden="true">
      {['A', '?', 'C'].map((letter, i) => (
        <g key={letter} transform={`translate(${20 + i * 45})`}>
          <rect width="40" height="52" rx="6" fill={i === 1 ? '#2fb9c7' : '#fff7e3'} />
          <text x="20" y="41" font-size="42" text-anchor="middle" fill="#0e0828">
            {letter}
          </text>
        </g>
      ))}
      {PHONES.map((fill, i) => (
        <g key={fill} transform={`translate(${19 + i * 33} 79) rotate(${(2 - i) * 9})`}>
          <rect x="-11" y="-18" width="22" height="36" rx="5" fill={fill} />
          <path d="M-5 0l4 4 6-9" fill="none" stroke="#0e0828" stroke-width="3" stroke-linecap="round" />
        </g>
      ))}
    </svg>
  );
}
