// A game that is kept in this browser: on the projector, or in the host's private window.
import { useMemo } from 'preact/hooks';
import { SaveError } from '../../core/errors.ts';
import { gameKey } from '../storage/games.ts';
import { useStudio } from '../studio.ts';
import { type LocalState, LocalTable } from '../table/local-table.ts';
import { useFeed } from '../table/table.ts';
import { Button } from '../ui/button.tsx';
import { download, downloadGame } from '../ui/download.ts';
import { Notice } from '../ui/page.tsx';
import { Play } from './play.tsx';

const TROUBLES: Record<NonNullable<LocalState['trouble']>, string> = {
  full: "This browser's storage is full, so the game is not being kept. Delete old games or lists, or download it.",
  blocked:
    "This browser's storage is blocked, so the game is lost if you close or reload this page. Download it to keep it.",
  coach: 'The computer players could not be loaded. Check the connection and reload; the game is kept.',
};

function Seated({ table }: { table: LocalTable }) {
  const state = useFeed(table, table.state);
  const banner = state.trouble && (
    <aside class="banner" aria-label="Trouble">
      <p role="alert">{TROUBLES[state.trouble]}</p>
      <Button look="quiet" onClick={() => downloadGame(table)}>
        Download game
      </Button>
    </aside>
  );
  return (
    <Play key={state.number} table={table} state={state} host mayMove silent={!!state.backstage} banner={banner} />
  );
}

export function LocalGame({ id, backstage }: { id: string; backstage: boolean }) {
  const studio = useStudio();
  const table = useMemo(() => {
    try {
      return new LocalTable(studio, id, backstage);
    } catch (error) {
      if (error instanceof SaveError) return error;
      throw error;
    }
  }, []);
  if (table instanceof LocalTable) return <Seated table={table} />;
  const kept = studio.shelf.read(gameKey(id));
  const rescue = kept && <Button onClick={() => download('game', 'json', kept)}>Download it as it is</Button>;
  return (
    <Notice title="Cannot open this game" action={rescue}>
      {table.message}
    </Notice>
  );
}
