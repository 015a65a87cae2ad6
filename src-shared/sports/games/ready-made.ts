import type { GameDefinition } from '../definition/game-definition';
import { BASEBALL } from './baseball';
import { COLLEGE_BASKETBALL, PRO_BASKETBALL } from './basketball';
import { CRICKET } from './cricket';
import { COLLEGE_FOOTBALL, PRO_FOOTBALL } from './football';
import { GOLF } from './golf';
import { SOCCER } from './soccer';

/** The games that come with Boxcars, by the id of their sport. */
export const READY_MADE: ReadonlyMap<string, GameDefinition> = new Map([
  ['college-basketball', COLLEGE_BASKETBALL],
  ['pro-basketball', PRO_BASKETBALL],
  ['college-football', COLLEGE_FOOTBALL],
  ['pro-football', PRO_FOOTBALL],
  ['baseball', BASEBALL],
  ['soccer', SOCCER],
  ['cricket', CRICKET],
  ['golf', GOLF],
]);
