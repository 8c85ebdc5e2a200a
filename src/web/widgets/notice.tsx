// A screen that only says something, with the way on.
import type { ComponentChildren } from 'preact';
import { primary } from './focus.ts';
import { Page } from './page.tsx';

export function Notice({ title, children, action }: { title: string; children: string; action?: ComponentChildren }) {
  return (
    <Page title={title} kind="notice" silent>
      <p role="alert">{children}</p>
      <div class="row">
        {action}
        <a class={`button ${action ? '' : 'gold'}`} href="#/" {...primary(!action)}>
          Home
        </a>
      </div>
    </Page>
  );
}
