// Every command, in the order of the help.
import { declareAnalysis } from './analysis.ts';
import { declareMillionaire, GAME_COMMANDS } from './games.ts';
import { declarePacks } from './packs.ts';
import { declareServe } from './serve.ts';

export const DECLARERS = [...GAME_COMMANDS.values(), declareMillionaire, declarePacks, declareServe, declareAnalysis];
