// The frame of every screen: a bar with its title and tools, and the screen itself below.

import type { ComponentChildren } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { Dialog } from './dialog.tsx';
import { Icon, IconButton } from './icon.tsx';
import { LanguageSwitch } from './language-switch.tsx';
import { useSound } from './sound.ts';
import { useWords } from './words.tsx';

interface Props {
  title: string;
  /** The classes of the `main` element. With `fitted`, it fills a projector exactly. */
  kind: string;
  children: ComponentChildren;
  detail?: ComponentChildren;
  tools?: ComponentChildren;
  rules?: readonly string[];
  /** Strips between the bar and the screen. */
  aside?: ComponentChildren;
  /** A phone in a room makes no sound, so it has no mute. */
  silent?: boolean;
}

function Mute() {
  const t = useWords();
  const sound = useSound();
  const [muted, setMuted] = useState(sound.muted);
  const toggle = () => setMuted(sound.toggle());
  return <IconButton icon={muted ? 'muted' : 'sound'} label={t('widgets.mute')} pressed={muted} onClick={toggle} />;
}

function FullScreen() {
  const t = useWords();
  const toggle = () =>
    document.fullscreenElement ? document.exitFullscreen() : document.documentElement.requestFullscreen();
  if (!document.fullscreenEnabled) return null;
  return (
    <span class="wide-only">
      <IconButton icon="full" label={t('widgets.fullScreen')} onClick={toggle} />
    </span>
  );
}

function RulesButton({ rules }: { rules: readonly string[] }) {
  const t = useWords();
  const [open, setOpen] = useState(false);
  return (
    <>
      <IconButton icon="rules" label={t('widgets.rules')} onClick={() => setOpen(true)} />
      {open && (
        <Dialog title={t('widgets.rules')} onClose={() => setOpen(false)}>
          <ol class="rules">
            {rules.map((rule) => (
              <li key={rule}>{rule}</li>
            ))}
          </ol>
        </Dialog>
      )}
    </>
  );
}

export function useTitle(title: string): void {
  useEffect(() => {
    document.title = title;
  }, [title]);
}

export function Page({ title, kind, children, detail, tools, rules, aside, silent }: Props) {
  const t = useWords();
  useTitle(`${title} · Primetime`);
  return (
    <div class={kind.split(' ').includes('fitted') ? 'page fits' : 'page'}>
      <header class="bar">
        <a class="round" href="#/" aria-label={t('widgets.home')} title={t('widgets.home')}>
          <Icon name="home" />
        </a>
        <h1>{title}</h1>
        <div class="detail">{detail}</div>
        {tools ?? <LanguageSwitch />}
        {rules && <RulesButton rules={rules} />}
        {!silent && <Mute />}
        <FullScreen />
      </header>
      {aside}
      <main class={kind} tabIndex={-1}>
        {children}
      </main>
    </div>
  );
}
