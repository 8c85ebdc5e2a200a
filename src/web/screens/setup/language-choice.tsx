// The choice of the language that puzzles are played in.
import { LANGUAGE_CODES, type LanguageCode, languageName } from '../../../words/languages.ts';
import { useWords } from '../../widgets/words.tsx';

export function LanguageChoice({ value, onChange }: { value: LanguageCode; onChange(language: LanguageCode): void }) {
  const t = useWords();
  return (
    <label class="field">
      {t('setup.language')}
      <select value={value} onChange={(event) => onChange(event.currentTarget.value as LanguageCode)}>
        {LANGUAGE_CODES.map((code) => (
          <option key={code} value={code}>
            {t(languageName({ code }))}
          </option>
        ))}
      </select>
    </label>
  );
}
