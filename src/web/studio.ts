// What every screen shares: storage, sound, the coach, and a voice for screen readers.
import { createContext } from 'preact';
import { useContext } from 'preact/hooks';
import { Shelf } from './storage/shelf.ts';
import { CoachClient } from './table/coach-client.ts';
import { Sound } from './ui/sound.ts';

export interface Studio {
  readonly shelf: Shelf;
  readonly sound: Sound;
  readonly coach: CoachClient;
  /** Has a screen reader say something. */
  announce(text: string): void;
}

export function openStudio(): Studio {
  const shelf = new Shelf();
  const announce = (text: string) => {
    // A new element each time, so that the same words twice running are spoken twice.
    const words = Object.assign(document.createElement('p'), { textContent: text });
    document.getElementById('announcer')?.replaceChildren(words);
  };
  return { shelf, sound: new Sound(shelf), coach: new CoachClient(), announce };
}

export const StudioContext = createContext<Studio | null>(null);

export const useStudio = () => useContext(StudioContext) as Studio;
