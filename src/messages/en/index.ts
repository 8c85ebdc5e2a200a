// The English catalogue: every sentence that the rules, a room or the browser can show, in a section for each subject.

import { classPlay } from './class-play.ts';
import { common } from './common.ts';
import { core } from './core.ts';
import { devices } from './devices.ts';
import { hilo } from './hilo.ts';
import { home } from './home.ts';
import { homework } from './homework.ts';
import { languages } from './languages.ts';
import { lists } from './lists.ts';
import { lobby } from './lobby.ts';
import { millionaire } from './millionaire.ts';
import { packs } from './packs.ts';
import { play } from './play.ts';
import { reader } from './reader.ts';
import { report } from './report.ts';
import { rooms } from './rooms.ts';
import { ruleEditor } from './rule-editor.ts';
import { setup } from './setup.ts';
import { show } from './show.ts';
import { simulation } from './simulation.ts';
import { stages } from './stages.ts';
import { strikes } from './strikes.ts';
import { tossup } from './tossup.ts';
import { tossupScreens } from './tossup-screens.ts';
import { wheel } from './wheel.ts';
import { widgets } from './widgets.ts';
import { words } from './words.ts';

export const EN = {
  ...classPlay,
  ...common,
  ...core,
  ...devices,
  ...hilo,
  ...home,
  ...homework,
  ...languages,
  ...lists,
  ...lobby,
  ...millionaire,
  ...packs,
  ...play,
  ...reader,
  ...report,
  ...rooms,
  ...ruleEditor,
  ...setup,
  ...show,
  ...simulation,
  ...stages,
  ...strikes,
  ...tossup,
  ...tossupScreens,
  ...wheel,
  ...widgets,
  ...words,
} as const;
