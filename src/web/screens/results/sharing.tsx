// Takes a game elsewhere: as a file, or as a link that gives a friend the same game.
import { useEffect, useState } from 'preact/hooks';
import { downloadGame, type Table } from '../../tables/table.ts';
import { Button } from '../../widgets/button.tsx';
import { Dialog } from '../../widgets/dialog.tsx';
import { LinkField } from '../../widgets/link-field.tsx';
import { linkTo } from '../setup/link.ts';

function Ways({ table }: { table: Table }) {
  const [link, setLink] = useState<string | null>(null);
  const [problem, setProblem] = useState('');
  const fail = (error: Error) => setProblem(error.message);
  useEffect(() => void table.saved().then(linkTo).then(setLink, fail), []);
  return (
    <>
      <p>
        The file holds the whole game, answers included. Open it from the home screen, or in a terminal with{' '}
        <code>--save</code>.
      </p>
      <Button look="gold" main onClick={() => downloadGame(table).catch(fail)}>
        Download game
      </Button>
      <p class="problem" role="alert">
        {problem}
      </p>
      {link && (
        <LinkField label="Whoever opens this link starts as you did, with the same luck and puzzles." link={link} />
      )}
    </>
  );
}

export function Sharing({ table }: { table: Table }) {
  const [open, setOpen] = useState(false);
  return (
    <>
      <Button look="quiet" onClick={() => setOpen(true)}>
        Save or share
      </Button>
      {open && (
        <Dialog title="Save or share" onClose={() => setOpen(false)}>
          <Ways table={table} />
        </Dialog>
      )}
    </>
  );
}
