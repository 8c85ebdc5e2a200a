// Makes a list of a report's missed words, and takes it to a game's set-up.
import { useState } from 'preact/hooks';
import type { Lesson } from '../../../words/lesson.ts';
import type { Puzzle } from '../../../words/puzzle.ts';
import { useServices } from '../../services.ts';
import { keepList, listKey } from '../../storage/lists.ts';
import { idFrom } from '../../storage/store.ts';
import { Button } from '../../widgets/button.tsx';
import { useWords } from '../../widgets/words.tsx';
import { PlayList } from '../lists/play-list.tsx';

/** The hardest first, and each once. */
export const missedWords = ({ report }: Lesson): Puzzle[] => [
  ...new Map(report.missed.map(({ word }) => [word.text, word])).values(),
];

export function PlayMissed({ lesson, time }: { lesson: Lesson; time: number }) {
  const t = useWords();
  const { store } = useServices();
  const [list, setList] = useState<string | null>(null);
  const puzzles = missedWords(lesson);
  const play = () => {
    // The id follows from the words, so pressing twice makes one list, and edits to it stand.
    const id = `missed-${idFrom(JSON.stringify(puzzles))}`;
    const name = t('report.missedList', { day: time });
    if (!store.get(listKey(id))) keepList(store, { id, name, language: lesson.language, puzzles });
    setList(id);
  };
  if (puzzles.length === 0) return null;
  return (
    <>
      <Button look="gold" onClick={play}>
        {t('report.playMissed')}
      </Button>
      {list && <PlayList id={list} size={puzzles.length} onClose={() => setList(null)} />}
    </>
  );
}
