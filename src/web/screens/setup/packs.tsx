// The choice of a built-in pack: the first few in the screens' language at a glance, and the rest in a menu.
import { defaultPack, findPack, PACKS, type Pack, type PackId, packTitle } from '../../../packs/catalogue.ts';
import { Chip } from '../../widgets/chip.tsx';
import { useWords } from '../../widgets/words.tsx';

/** With the pack for young children and the menu, these fit beside the rules' cards. */
const AT_A_GLANCE = 4;

export function Packs({ chosen, onChange }: { chosen: PackId; onChange(pack: PackId): void }) {
  const t = useWords();
  const language = findPack(defaultPack(new Intl.Locale(t.locale).language))?.language;
  const own = PACKS.filter((pack) => pack.language === language);
  const shown = own.filter(({ subject }, i) => i < AT_A_GLANCE || subject === 'kids');
  const inMenu = !shown.some(({ id }) => id === chosen);
  const option = (pack: Pack) => (
    <option key={pack.id} value={pack.id}>
      {t(packTitle(pack))}
    </option>
  );
  return (
    <fieldset class="row packs" aria-label={t('setup.pack')}>
      {shown.map((pack) => (
        <Chip key={pack.id} group="pack" on={pack.id === chosen} onChange={() => onChange(pack.id)}>
          {t(packTitle(pack))}
        </Chip>
      ))}
      <select
        class={inMenu ? 'more-packs on' : 'more-packs'}
        aria-label={t('setup.morePacks')}
        value={inMenu ? chosen : ''}
        onChange={(event) => onChange(event.currentTarget.value as PackId)}
      >
        <option value="" disabled>
          {t('setup.morePacks')}
        </option>
        {own.filter((pack) => !shown.includes(pack)).map(option)}
        <optgroup label={t('setup.otherLanguages')}>{PACKS.filter((pack) => !own.includes(pack)).map(option)}</optgroup>
      </select>
    </fieldset>
  );
}
