// Starts the game that a link describes.
import { useEffect, useState } from 'preact/hooks';
import { reasonOf } from '../../../messages/error.ts';
import type { Message } from '../../../messages/message.ts';
import { useServices } from '../../services.ts';
import { Loading, Notice } from '../../widgets/notice.tsx';
import { useWording, useWords } from '../../widgets/words.tsx';
import { readLink } from './link.ts';
import { startGame } from './start.ts';

export function Linked({ game, query }: { game: string; query: URLSearchParams }) {
  const t = useWords();
  const wording = useWording();
  const { store } = useServices();
  const [problem, setProblem] = useState<Message | null>(null);
  const start = async () => {
    const { draft, link } = readLink(game, query, wording);
    await startGame(store, game, draft, { link });
  };
  useEffect(() => void start().catch((error) => setProblem(reasonOf(error))), []);
  return problem ? <Notice title={t('link.unopened')}>{t(problem)}</Notice> : <Loading />;
}
