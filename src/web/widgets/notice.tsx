// A screen that only says something, with the way on.
import type { ComponentChildren } from 'preact';
import { primary } from './focus.ts';
import { Page } from './page.tsx';
import { useWords } from './words.tsx';

/** Stands in for a screen that is on its way, so that the page always has one and the focus has somewhere to be. */
export function Loading() {
  const t = useWords();
  return (
    <main class="notice loading" aria-busy="true" tabIndex={-1}>
      <p>{t('widgets.loading')}</p>
    </main>
  );
}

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
