// The box that holds the picture of a game.
import './poster.css';
import type { ComponentChildren } from 'preact';

export function PosterFrame({ name, children }: { name: string; children: ComponentChildren }) {
  return <div class={`poster ${name}`}>{children}</div>;
}
