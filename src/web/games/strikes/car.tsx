// The car, on its turntable.

function Tyre({ x }: { x: number }) {
  return (
    <g transform={`translate(${x} 118)`}>
      <path d="M-34 4a34 34 0 1 1 68 0z" fill="#2b0a2e" />
      <circle r="27" fill="#0e0828" />
      <circle r="18" fill="#fff7e3" />
      <circle r="12" fill="#ffcb47" stroke="#f59a23" stroke-width="3" stroke-dasharray="3 3" />
      <circle r="4" fill="#fff7e3" />
    </g>
  );
}

export function Car() {
  return (
    <svg class="car" viewBox="0 14 410 156" aria-hidden="true">
      <ellipse cx="205" cy="153" rx="202" ry="15" fill="#b8660f" />
      <ellipse cx="205" cy="147" rx="202" ry="15" fill="#42289f" stroke="#ffcb47" stroke-width="2.5" />
      <ellipse cx="205" cy="145" rx="165" ry="6" fill="#0e0828" opacity=".6" />
      <path d="M92 72c20-26 46-44 92-44h36c32 0 54 18 74 44z" fill="#fff7e3" />
      <path d="M114 70c16-20 36-33 66-34v34zM189 36h31c24 1 42 14 57 34h-88z" fill="#1b5f8f" />
      <path d="M226 36l-20 34h12l19-31zM158 39l-18 31h8l19-33z" fill="#5cc8ff" opacity=".7" />
      <path
        d="M22 112l-2-46c0-4 3-5 7-4l50 8h220l52 6c24 3 37 14 37 32v6c0 6-4 9-10 9H32c-6 0-10-4-10-11z"
        fill="#ff4f6b"
      />
      <path d="M22 104h364v10c0 6-4 9-10 9H32c-6 0-10-4-10-11z" fill="#c92a55" />
      <path d="M30 69l47 7h219l50 6c10 1 16 3 22 7l-72-7H77z" fill="#ffa3ad" />
      <path d="M21 86l215 5-214 8z" fill="#fff7e3" />
      <path d="M184 72v48M268 72c4 14 2 34-6 48" fill="none" stroke="#a51d45" stroke-width="1.5" />
      <path d="M192 84h16M16 114h30M360 114h32" stroke="#ffcb47" stroke-width="6" stroke-linecap="round" />
      <ellipse cx="378" cy="95" rx="6" ry="8" fill="#fff3b0" />
      <rect x="16" y="68" width="8" height="14" rx="4" fill="#ffa45c" />
      <Tyre x={100} />
      <Tyre x={312} />
      <path d="M330 24l4 12 12 4-12 4-4 12-4-12-12-4 12-4zM62 26l3 8 8 3-8 3-3 8-3-8-8-3 8-3z" fill="#ffe9a6" />
    </svg>
  );
}
