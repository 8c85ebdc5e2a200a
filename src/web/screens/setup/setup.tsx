// The screen before a game. Its defaults play at once; everything on it is remembered for next time.
import './setup.css';
import { useState } from 'preact/hooks';
import { GAMES, type GameName, hintsByDefault } from '../../../games/index.ts';
import { MAX_ROUNDS } from '../../../games/wheel/numbers.ts';
import { Poster } from '../../games/poster.tsx';
import { useServices } from '../../services.ts';
import { Button, submitting } from '../../widgets/button.tsx';
import { Chip } from '../../widgets/chip.tsx';
import { Page } from '../../widgets/page.tsx';
import { Stepper } from '../../widgets/stepper.tsx';
import { type Draft, hasPuzzles, keepDraft, lastDraft } from './draft.ts';
import { Puzzles } from './puzzles.tsx';
import { Seats } from './seats.tsx';
import { startGame } from './start.ts';

export function Setup({ game }: { game: GameName }) {
  const { store } = useServices();
  const [draft, setDraft] = useState(() => lastDraft(store, game));
  const [problem, setProblem] = useState('');
  const [busy, setBusy] = useState(false);
  const { title, rules } = GAMES[game];

  const change = (part: Partial<Draft>) => {
    keepDraft(store, game, { ...draft, ...part });
    setDraft({ ...draft, ...part });
    setProblem('');
  };
  const attempt = (begin: () => Promise<void>) => {
    if (busy) return;
    setBusy(true);
    begin().catch((error: Error) => {
      setProblem(error.message);
      setBusy(false);
    });
  };
  const start = (fields: FormData) =>
    attempt(() => startGame(store, game, draft, { message: `${fields.get('message') ?? ''}` }));
  const openRoom = () => attempt(async () => (await import('../room/open.ts')).openRoom(store, game, draft));

  return (
    <Page title={title} kind="setup" rules={rules}>
      <form onSubmit={submitting(start)}>
        {!hasPuzzles(game) && (
          <div class="billing marquee">
            <Poster game={game} />
            <p>{rules[0]}</p>
          </div>
        )}
        {game !== 'strikes' && <Seats seats={draft.seats} onChange={(seats) => change({ seats })} />}
        {hasPuzzles(game) && <Puzzles draft={draft} change={change} typing={game === 'wheel'} />}
        <div class="row options">
          {hasPuzzles(game) && (
            <Stepper label="Rounds" value={draft.rounds} most={MAX_ROUNDS} onChange={(rounds) => change({ rounds })} />
          )}
          <Chip on={draft.hints ?? hintsByDefault(game, draft.seats)} onChange={(hints) => change({ hints })}>
            Hints and live odds
          </Chip>
          {(game === 'strikes' || game === 'show') && (
            <Chip on={draft.oneStrike} onChange={(oneStrike) => change({ oneStrike })}>
              Easier car: one strike chip
            </Chip>
          )}
        </div>
        <div class="row go">
          <p class="problem" role="alert">
            {problem}
          </p>
          <Button look="gold" main>
            Start
          </Button>
          <Button onClick={openRoom}>Play with phones</Button>
        </div>
      </form>
    </Page>
  );
}
