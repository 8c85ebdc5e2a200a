// What is seldom wanted during a game: how it looks and sounds on this device, and giving up.

import type { ComponentChildren } from 'preact';
import { useState } from 'preact/hooks';
import { Chip } from '../../widgets/chip.tsx';
import { Dialog } from '../../widgets/dialog.tsx';
import { IconButton } from '../../widgets/icon.tsx';
import { LanguageSwitch } from '../../widgets/language-switch.tsx';
import { type Choices, usePreference, usePreferences } from '../../widgets/preferences.ts';
import { useWords } from '../../widgets/words.tsx';

function Preference({ name, label }: { name: keyof Choices; label: string }) {
  const preferences = usePreferences();
  return (
    <Chip on={usePreference(name)} onChange={(on) => preferences.set(name, on)}>
      {label}
    </Chip>
  );
}

interface Props {
  silent: boolean;
  tiles: boolean;
  children(close: () => void): ComponentChildren;
}

export function Menu({ silent, tiles, children }: Props) {
  const t = useWords();
  const [open, setOpen] = useState(false);
  const close = () => setOpen(false);
  return (
    <>
      <IconButton icon="menu" label={t('play.menu')} onClick={() => setOpen(true)} />
      {open && (
        <Dialog title={t('play.menu')} onClose={close}>
          <div class="play-menu">
            {!silent && <Preference name="music" label={t('play.music')} />}
            {!silent && <Preference name="effects" label={t('play.effects')} />}
            {tiles && <Preference name="capitals" label={t('play.capitals')} />}
          </div>
          <div class="row">
            <LanguageSwitch named />
            {children(close)}
          </div>
        </Dialog>
      )}
    </>
  );
}
