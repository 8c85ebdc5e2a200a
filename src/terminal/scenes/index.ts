// The scene for each subject.
import type { Subject } from '../terminal.ts';
import { hiloScene } from './hilo.ts';
import { lobbyScene, menuScene } from './lobby.ts';
import { millionaireScene } from './millionaire.ts';
import type { Scene } from './scene.ts';
import { showScene } from './show.ts';
import { strikesScene } from './strikes.ts';
import { wheelScene } from './wheel.ts';

export function sceneOf(subject: Subject): Scene {
  switch (subject.kind) {
    case 'hilo':
      return hiloScene(subject.view, subject.seats);
    case 'strikes':
      return strikesScene(subject.view, subject.seats);
    case 'wheel':
      return wheelScene(subject.view, subject.seats);
    case 'show':
      return showScene(subject.view, subject.seats);
    case 'millionaire':
      return millionaireScene(subject.growth);
    case 'menu':
      return menuScene(subject.items);
    case 'lobby':
      return lobbyScene(subject.title);
  }
}
