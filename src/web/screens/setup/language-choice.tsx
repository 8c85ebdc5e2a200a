// The choice of the language that puzzles are played in.
import { LANGUAGE_CODES, LANGUAGES, type LanguageCode } from '../../../words/languages.ts';

export function LanguageChoice({ value, onChange }: { value: LanguageCode; onChange(language: LanguageCode): void }) {
  return (
    <label class="field">
      Language
      <select value={value} onChange={(event) => onChange(event.currentTarget.value as LanguageCode)}>
        {LANGUAGE_CODES.map((code) => (
          <option key={code} value={code}>
            {LANGUAGES[code].name}
          </option>
        ))}
      </select>
    </label>
  );
}
