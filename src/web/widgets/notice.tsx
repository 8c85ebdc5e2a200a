// A screen that only says something, with the way on.
import type { ComponentChildren } from 'preact';
import { primary } from './focus.ts';
import { Page } from './page.tsx';
import { useWords } from './words.tsx';

export function Notice({ title, children, action }: { title: string; children: string; action?: ComponentChildren }) {
  const t = useWords();
  return (
    <Page title={title} kind="notice" silent>
      <p role="alert">{children}</p>
      <div class="row">
        {action}
        <a class={`button ${action ? '' : 'gold'}`} href="#/" {...primary(!action)}>
          {t('widgets.home')}
        </a>
      </div>
    </Page>
  );
}
