// A game that is kept in this browser: on the projector, or in the host's private window.
import { useLayoutEffect, useState } from 'preact/hooks';
import { reasonOf } from '../../../messages/error.ts';
import type { Message } from '../../../messages/message.ts';
import { useServices } from '../../services.ts';
import { readGame } from '../../storage/games.ts';
import { LocalTable } from '../../tables/local-table.ts';
import { useFeed } from '../../tables/table.ts';
import { Loading } from '../../widgets/notice.tsx';
import { Play } from './play.tsx';
import { Trouble, Unopened } from './trouble.tsx';

function Seated({ table }: { table: LocalTable }) {
  const state = useFeed(table, table.state);
  const banner = state.trouble && (
    <Trouble trouble={state.trouble} table={table} language={state.snapshot.view.language} />
  );
  return (
    <Play
      key={state.number}
      table={table}
      state={state}
      host
      mayMove
      device={state.backstage ? 'backstage' : 'local'}
      banner={banner}
    />
  );
}

export function LocalGame({ id, backstage }: { id: string; backstage: boolean }) {
  const services = useServices();
  const [opened, setOpened] = useState<LocalTable | { why: Message; kept: string | null } | null>(null);
  useLayoutEffect(() => {
    LocalTable.open(services, id, backstage).then(setOpened, async (error) =>
      setOpened({ why: reasonOf(error), kept: (await readGame(services.store, id))?.text ?? null }),
    );
  }, []);
  if (!opened) return <Loading />;
  return opened instanceof LocalTable ? <Seated table={opened} /> : <Unopened {...opened} />;
}
