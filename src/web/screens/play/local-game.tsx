// A game that is kept in this browser: on the projector, or in the host's private window.
import { useMemo } from 'preact/hooks';
import { SaveError } from '../../../core/errors.ts';
import { useServices } from '../../services.ts';
import { gameKey } from '../../storage/games.ts';
import { LocalTable } from '../../tables/local-table.ts';
import { useFeed } from '../../tables/table.ts';
import { lazy } from '../../widgets/lazy.tsx';
import { Play } from './play.tsx';

const Trouble = lazy(async () => (await import('./trouble.tsx')).Trouble);
const Unopened = lazy(async () => (await import('./trouble.tsx')).Unopened);

function Seated({ table }: { table: LocalTable }) {
  const state = useFeed(table, table.state);
  const banner = state.trouble && <Trouble trouble={state.trouble} table={table} />;
  return (
    <Play key={state.number} table={table} state={state} host mayMove silent={!!state.backstage} banner={banner} />
  );
}

export function LocalGame({ id, backstage }: { id: string; backstage: boolean }) {
  const services = useServices();
  const table = useMemo(() => {
    try {
      return new LocalTable(services, id, backstage);
    } catch (error) {
      if (error instanceof SaveError) return error;
      throw error;
    }
  }, []);
  if (table instanceof LocalTable) return <Seated table={table} />;
  return <Unopened why={table.message} kept={services.store.read(gameKey(id))} />;
}
