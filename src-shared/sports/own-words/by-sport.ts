import { BASEBALL_WORDS } from './baseball';
import { COLLEGE_BASKETBALL_WORDS } from './college-basketball';
import { CRICKET_WORDS } from './cricket';
import { COLLEGE_FOOTBALL_WORDS, PRO_FOOTBALL_WORDS } from './football';
import { GOLF_WORDS } from './golf';
import type { OwnWords } from './own-words';
import { PRO_BASKETBALL_WORDS } from './pro-basketball';
import { SOCCER_WORDS } from './soccer';

/** By the id of a ready-made game's sport. */
export const OWN_WORDS: ReadonlyMap<string, OwnWords> = new Map([
  ['college-basketball', COLLEGE_BASKETBALL_WORDS],
  ['pro-basketball', PRO_BASKETBALL_WORDS],
  ['college-football', COLLEGE_FOOTBALL_WORDS],
  ['pro-football', PRO_FOOTBALL_WORDS],
  ['baseball', BASEBALL_WORDS],
  ['soccer', SOCCER_WORDS],
  ['cricket', CRICKET_WORDS],
  ['golf', GOLF_WORDS],
]);
