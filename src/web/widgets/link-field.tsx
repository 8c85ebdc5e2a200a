// A link to pass on. Plain-http addresses have no clipboard, so there it is only selected.
import { useState } from 'preact/hooks';
import { Button } from './button.tsx';
import { useWords } from './words.tsx';

export function LinkField({ label, link }: { label: string; link: string }) {
  const t = useWords();
  const [copied, setCopied] = useState('');
  const copy = () =>
    navigator.clipboard.writeText(link).then(
      () => setCopied(t('widgets.copied')),
      () => setCopied(t('widgets.notCopied')),
    );
  return (
    <div class="field">
      <p>{label}</p>
      <div class="with-button">
        <input readOnly aria-label={t('widgets.link')} value={link} onFocus={(event) => event.currentTarget.select()} />
        {navigator.clipboard && <Button onClick={copy}>{copied || t('widgets.copy')}</Button>}
      </div>
    </div>
  );
}
