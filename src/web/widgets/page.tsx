// The frame of every screen: a bar with its title and tools, and the screen itself below.
import type { ComponentChildren } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { useServices } from '../services.ts';
import { Icon, IconButton } from './icon.tsx';
import { lazy } from './lazy.tsx';

interface Props {
  title: string;
  /** The class of the `main` element. */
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
  const { sound } = useServices();
  const [muted, setMuted] = useState(sound.muted);
  const toggle = () => setMuted(sound.toggle());
  return <IconButton icon={muted ? 'muted' : 'sound'} label="Mute" pressed={muted} onClick={toggle} />;
}

function FullScreen() {
  const toggle = () =>
    document.fullscreenElement ? document.exitFullscreen() : document.documentElement.requestFullscreen();
  if (!document.fullscreenEnabled) return null;
  return (
    <span class="wide-only">
      <IconButton icon="full" label="Full screen" onClick={toggle} />
    </span>
  );
}

const Rules = lazy(async () => (await import('./rules.tsx')).Rules);

function RulesButton({ rules }: { rules: readonly string[] }) {
  const [open, setOpen] = useState(false);
  return (
    <>
      <IconButton icon="rules" label="How to play" onClick={() => setOpen(true)} />
      {open && <Rules rules={rules} onClose={() => setOpen(false)} />}
    </>
  );
}

export function useTitle(title: string): void {
  useEffect(() => {
    document.title = title;
  }, [title]);
}

export function Page({ title, kind, children, detail, tools, rules, aside, silent }: Props) {
  useTitle(`${title} · Primetime`);
  return (
    <div class="page">
      <header class="bar">
        <a class="round" href="#/" aria-label="Home" title="Home">
          <Icon name="home" />
        </a>
        <h1>{title}</h1>
        <div class="detail">{detail}</div>
        {tools}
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
