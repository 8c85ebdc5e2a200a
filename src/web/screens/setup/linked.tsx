// Starts the game that a link describes.
import { useEffect, useState } from 'preact/hooks';
import type { GameName } from '../../../games/index.ts';
import { useServices } from '../../services.ts';
import { Notice } from '../../widgets/notice.tsx';
import { draftIn } from './link.ts';
import { startGame } from './start.ts';

export function Linked({ game, query }: { game: GameName; query: URLSearchParams }) {
  const { store } = useServices();
  const [problem, setProblem] = useState('');
  const start = async () =>
    startGame(store, game, draftIn(game, query), {
      seed: query.get('seed') ?? undefined,
      rig: query.get('rig') ?? undefined,
    });
  useEffect(() => void start().catch((error: Error) => setProblem(error.message)), []);
  return problem ? <Notice title="Cannot open this link">{problem}</Notice> : null;
}
