// Saves a list as a page that opens straight into its practice.
import { useState } from 'preact/hooks';
import { readBlankPage } from '../../files.ts';
import { filledPage } from '../../standalone/page-contents.ts';
import { Button } from '../../widgets/button.tsx';
import { download } from '../../widgets/download.ts';
import { useWording, useWords } from '../../widgets/words.tsx';

/** `list` is as a link carries it. `best` says that no other way would reach a pupil. */
export function SavePage({ name, list, best }: { name: string; list: string; best: boolean }) {
  const t = useWords();
  const { locale, catalogue } = useWording();
  const [failed, setFailed] = useState(false);
  const save = async () => {
    download(name, 'html', filledPage(await readBlankPage(), { list, locale, catalogue }));
    setFailed(false);
  };
  return (
    <div class="row save-page">
      <Button look={best ? 'gold' : undefined} onClick={() => save().catch(() => setFailed(true))}>
        {t('file.savePage')}
      </Button>
      <p class={failed ? 'problem' : 'aside-note'} role="status">
        {t(failed ? 'widgets.notLoaded' : 'file.pageAbout')}
      </p>
    </div>
  );
}
