// A link to pass on. Plain-http addresses have no clipboard, so there it is only selected.
import { useState } from 'preact/hooks';
import { Button } from './button.tsx';

export function LinkField({ label, link }: { label: string; link: string }) {
  const [copied, setCopied] = useState('');
  const copy = () =>
    navigator.clipboard.writeText(link).then(
      () => setCopied('Copied'),
      () => setCopied('Copy it by hand'),
    );
  return (
    <div class="field">
      <p>{label}</p>
      <div class="with-button">
        <input readOnly aria-label="Link" value={link} onFocus={(event) => event.currentTarget.select()} />
        {navigator.clipboard && <Button onClick={copy}>{copied || 'Copy'}</Button>}
      </div>
    </div>
  );
}
