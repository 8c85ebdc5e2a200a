// A screen made for typing: the board, how the player stands, and a box that keeps the focus from word to word.
import './typing.css';
import type { ComponentChildren } from 'preact';
import { useRef } from 'preact/hooks';
import type { Mark } from '../../core/sheets.ts';
import { message } from '../../messages/message.ts';
import { TRIES } from '../../words/attempts.ts';
import { MAX_SOLUTION } from '../../words/judge.ts';
import type { LanguageCode } from '../../words/languages.ts';
import { Button, submitting } from '../widgets/button.tsx';
import { primary } from '../widgets/focus.ts';
import { repeating } from '../widgets/input-guard.ts';
import { UNCORRECTED } from '../widgets/uncorrected.ts';
import { Rich, useWords } from '../widgets/words.tsx';
import { specialLetters } from './special-letters.ts';
import { useVisibleArea } from './visible-area.ts';

/** Any of these would spell the word for the player. */
export const NO_HELP = {
  ...UNCORRECTED,
  autocomplete: 'off',
  autocapitalize: 'none',
  spellcheck: false,
  writingsuggestions: 'false',
} as const;

/** As many as a small phone has room for. */
const LETTERS_IN_ROW = 18;

interface BoxProps {
  language: LanguageCode;
  typed: string;
  /** The label of its button. */
  action: string;
  onType(typed: string): void;
  onSubmit(): void;
}

function AnswerBox({ language, typed, action, onType, onSubmit }: BoxProps) {
  const t = useWords();
  const field = useRef<HTMLInputElement>(null);
  const letters = specialLetters(language);
  const columns = Math.ceil(letters.length / Math.ceil(letters.length / LETTERS_IN_ROW));
  const insert = (letter: string) => {
    const input = field.current as HTMLInputElement;
    input.setRangeText(letter, input.selectionStart ?? 0, input.selectionEnd ?? 0, 'end');
    input.focus();
    onType(input.value);
  };
  return (
    <form class="answer-box" onSubmit={submitting(onSubmit)}>
      <div class="with-button">
        <input
          ref={field}
          aria-label={t('stage.tossup.yourAnswer')}
          placeholder={t('stage.tossup.yourAnswer')}
          lang={language}
          value={typed}
          maxLength={MAX_SOLUTION}
          enterkeyhint="send"
          onInput={(event) => onType(event.currentTarget.value)}
          {...NO_HELP}
          {...primary()}
        />
        <Button look="gold">{action}</Button>
      </div>
      {letters.length > 0 && (
        <fieldset class="special-letters" aria-label={t('stage.tossup.special')} style={{ '--columns': columns }}>
          {letters.map((letter) => (
            <button key={letter} type="button" lang={language} onClick={() => insert(letter)} {...repeating()}>
              {letter}
            </button>
          ))}
        </fieldset>
      )}
    </form>
  );
}

export function Tries({ left }: { left: number }) {
  const t = useWords();
  return (
    <span class="tries-left" role="img" aria-label={t('stage.tossup.tries', { count: left })}>
      {Array.from({ length: TRIES }, (_, i) => (
        <i key={i} class={i < left ? 'lit' : undefined} />
      ))}
    </span>
  );
}

export const Worth = ({ points }: { points: number }) => (
  <span>
    <Rich of={message('stage.tossup.worth', { points })} />
  </span>
);

export const Total = ({ total }: { total: number }) => (
  <span class="own-total">
    <Rich of={message('stage.tossup.total', { total })} />
  </span>
);

interface Props extends BoxProps {
  board: ComponentChildren;
  /** What is said of the latest answer, which `mark` colours. */
  verdict: string;
  mark: Mark | undefined;
  meters: ComponentChildren;
  /** Takes the place of the answer box. */
  instead?: ComponentChildren;
}

/** A tap that took the focus from the box would put the device's keyboard away. */
function keepKeyboard(event: MouseEvent): void {
  if (!(event.target instanceof HTMLInputElement) && document.activeElement?.closest('.answer-box'))
    event.preventDefault();
}

export function TypingScreen({ board, verdict, mark, meters, instead, ...box }: Props) {
  useVisibleArea();
  return (
    // biome-ignore lint/a11y/noStaticElementInteractions: it does nothing but leave the focus where it is
    <div class={`typing-screen ${mark ? `marked-${mark}` : ''}`} onMouseDown={keepKeyboard}>
      {board}
      <p class="caption">
        <span key={mark && verdict}>{verdict}</span>
      </p>
      <div class="meters">{meters}</div>
      {instead || <AnswerBox {...box} />}
    </div>
  );
}
