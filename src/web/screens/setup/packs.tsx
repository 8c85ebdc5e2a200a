// The choice of a built-in pack: those in the screens' language at a glance, and the rest in a menu.
import { defaultPack, findPack, PACKS, type PackId, packTitle } from '../../../packs/catalogue.ts';
import { Chip } from '../../widgets/chip.tsx';
import { useWording, useWords } from '../../widgets/words.tsx';

export function Packs({ chosen, onChange }: { chosen: PackId; onChange(pack: PackId): void }) {
  const t = useWords();
  const own = findPack(defaultPack(new Intl.Locale(useWording().locale).language))?.language;
  const others = PACKS.filter(({ language }) => language !== own);
  const other = others.find(({ id }) => id === chosen);
  return (
    <fieldset class="row packs" aria-label={t('setup.pack')}>
      {PACKS.filter(({ language }) => language === own).map((pack) => (
        <Chip key={pack.id} group="pack" on={pack.id === chosen} onChange={() => onChange(pack.id)}>
          {t(packTitle(pack))}
        </Chip>
      ))}
      <select
        class={other ? 'other-packs on' : 'other-packs'}
        aria-label={t('setup.otherLanguages')}
        value={other?.id ?? ''}
        onChange={(event) => onChange(event.currentTarget.value as PackId)}
      >
        <option value="" disabled>
          {t('setup.otherLanguages')}
        </option>
        {others.map((pack) => (
          <option key={pack.id} value={pack.id}>
            {t(packTitle(pack))}
          </option>
        ))}
      </select>
    </fieldset>
  );
}
