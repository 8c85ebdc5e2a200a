// What is said when a game cannot be kept or cannot be opened, with the way to rescue it.
import type { LocalState } from '../../tables/local-table.ts';
import { downloadGame, type Table } from '../../tables/table.ts';
import { Button } from '../../widgets/button.tsx';
import { download } from '../../widgets/download.ts';
import { Notice } from '../../widgets/notice.tsx';

const TROUBLES: Record<NonNullable<LocalState['trouble']>, string> = {
  full: "This browser's storage is full, so the game is not being kept. Delete old games or lists, or download it.",
  blocked:
    "This browser's storage is blocked, so the game is lost if you close or reload this page. Download it to keep it.",
  coach: 'The computer players could not be loaded. Check the connection and reload; the game is kept.',
};

export function Trouble({ trouble, table }: { trouble: keyof typeof TROUBLES; table: Table }) {
  return (
    <aside class="banner" aria-label="Trouble">
      <p role="alert">{TROUBLES[trouble]}</p>
      <Button look="quiet" onClick={() => downloadGame(table)}>
        Download game
      </Button>
    </aside>
  );
}

/** `kept` is the text that could not be opened. It is left as it is. */
export function Unopened({ why, kept }: { why: string; kept: string | null }) {
  const rescue = kept && <Button onClick={() => download('game', 'json', kept)}>Download it as it is</Button>;
  return (
    <Notice title="Cannot open this game" action={rescue}>
      {why}
    </Notice>
  );
}
