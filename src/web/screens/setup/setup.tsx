// The screen before a game. Its defaults play at once; everything on it is remembered for next time.
import './setup.css';
import { useLayoutEffect, useState } from 'preact/hooks';
import type { Game } from '../../../core/game.ts';
import { type OptionValues, optionsFromText } from '../../../core/options.ts';
import { hasCoach } from '../../../games/coached.ts';
import { GAMES, type GameName, hintsByDefault } from '../../../games/index.ts';
import { reasonOf } from '../../../messages/error.ts';
import type { Message } from '../../../messages/message.ts';
import { Poster } from '../../games/index.tsx';
import type { Way } from '../../games/module.ts';
import { showAddress } from '../../route.ts';
import { useServices } from '../../services.ts';
import { submitting } from '../../widgets/button.tsx';
import { Chip } from '../../widgets/chip.tsx';
import { Page } from '../../widgets/page.tsx';
import { Problem } from '../../widgets/problem.tsx';
import { useWording, useWords } from '../../widgets/words.tsx';
import { useBilling } from './billing.ts';
import { type Draft, keepDraft, lastDraft } from './draft.ts';
import { OptionControls, OwnControls } from './option-controls.tsx';
import { Puzzles } from './puzzles.tsx';
import { Seats } from './seats.tsx';
import { startGame } from './start.ts';
import { Ways } from './ways.tsx';

/** The address may name options, as a link to a rule set does. */
export function Setup({ game: name, query }: { game: GameName; query: URLSearchParams }) {
  const t = useWords();
  const wording = useWording();
  const { store } = useServices();
  const [draft, setDraft] = useState(() => lastDraft(store, name, wording));
  const [problem, setProblem] = useState<Message | null>(null);
  const [busy, setBusy] = useState(false);
  const game: Game = GAMES[name];
  const title = useBilling(game, draft.options);
  const rules = game.rules(draft.options).map((rule) => t(rule));

  const change = (part: Partial<Draft>) => {
    keepDraft(store, name, part);
    setDraft((latest) => ({ ...latest, ...part }));
    setProblem(null);
  };
  useLayoutEffect(() => {
    try {
      const linked = optionsFromText(game, (flag) => query.get(flag));
      if (Object.keys(linked).length === 0) return;
      change({ options: { ...draft.options, ...linked } });
      // Otherwise a reload would take back whatever the host chooses next.
      showAddress(name);
    } catch (error) {
      setProblem(reasonOf(error));
    }
  }, []);
  const attempt = (begin: () => Promise<void>) => {
    if (busy) return;
    setBusy(true);
    begin().catch((error) => {
      setProblem(reasonOf(error));
      setBusy(false);
    });
  };
  const start = (fields: FormData) =>
    attempt(() => startGame(store, name, draft, { secret: `${fields.get('message') ?? ''}` }));
  const choose = (way: Way) =>
    attempt(async () =>
      way.room
        ? (await import('../room/open.ts')).openRoom(store, way.game, draft, wording)
        : startGame(store, way.game, draft, {}),
    );

  const choosing = { game, options: draft.options, onChange: (options: OptionValues) => change({ options }) };

  return (
    <Page title={title} kind="setup" rules={rules}>
      <form onSubmit={submitting(start)}>
        {!game.puzzles && (
          <div class="billing marquee">
            <Poster game={name} />
            <p>{rules[0]}</p>
          </div>
        )}
        {game.mostSeats > 1 && (
          <Seats
            seats={draft.seats}
            most={game.mostSeats}
            bots={hasCoach(name)}
            onChange={(seats) => change({ seats })}
          />
        )}
        <div class="cards">
          {game.puzzles && <Puzzles draft={draft} change={change} typed={game.puzzles.typed} />}
          <OwnControls {...choosing} place="card" />
        </div>
        <div class="row options">
          <OptionControls {...choosing}>
            {hasCoach(name) && (
              <Chip on={draft.hints ?? hintsByDefault(name, draft.seats)} onChange={(hints) => change({ hints })}>
                {t('setup.hints')}
              </Chip>
            )}
          </OptionControls>
        </div>
        <div class="row go">
          <Problem of={problem} />
          <Ways game={name} onChoose={choose} />
        </div>
      </form>
    </Page>
  );
}
