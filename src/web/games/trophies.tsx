// The winner's cup, and the parcel that stands for a prize of the host's own.

export function Cup() {
  return (
    <svg class="cup" viewBox="0 0 100 100" aria-hidden="true">
      <path d="M27 18H9c0 20 8 28 24 31M73 18h18c0 20-8 28-24 31" fill="none" stroke="#f59a23" stroke-width="6" />
      <path d="M44 60h12v14l10 8H34l10-8z" fill="#f59a23" />
      <path d="M24 8h52v24c0 20-11 32-26 32S24 52 24 32z" fill="#ffcb47" />
      <path d="M30 13h6v20c0 8 1 13 5 20-8-4-11-11-11-20z" fill="#fff3c4" />
      <path d="M54 20l4 8 9 1-7 6 2 9-8-4-8 4 2-9-7-6 9-1z" fill="#f59a23" />
      <rect x="26" y="82" width="48" height="13" rx="3" fill="#fff7e3" />
    </svg>
  );
}

export function Parcel() {
  return (
    <svg viewBox="0 0 100 100" aria-hidden="true">
      <path d="M50 30C40 2 12 12 26 27zM50 30C60 2 88 12 74 27z" fill="none" stroke="#ffcb47" stroke-width="6" />
      <rect x="16" y="44" width="68" height="52" rx="4" fill="#e11d48" />
      <rect x="10" y="29" width="80" height="19" rx="4" fill="#ff6b7f" />
      <path d="M43 29h14v67H43z" fill="#ffcb47" />
    </svg>
  );
}
