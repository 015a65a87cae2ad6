import { counted } from '../../words';
import { extrasHandicap } from '../periods/handicap';
import { periodSport, sideFeat } from '../periods/sport';
import { BASEBALL_GAME, type HalfInning } from './game';
import { blankSheet, guide, MOST_SPARE_OUTS } from './guide';

export const baseball = periodSport(BASEBALL_GAME, {
  id: 'baseball',
  name: 'Dice Baseball',
  shortName: 'Baseball',
  tagline: 'Evens get on base, doubles leave the park, odds are out.',
  opening: 'fixed',
  example: '5-3',
  handicap: extrasHandicap(
    {
      key: 'spareOuts',
      label: 'Spare outs',
      hint: 'The side’s first odd totals of the game do not count.',
      most: MOST_SPARE_OUTS,
    },
    'run',
    (extras) => counted(extras, 'spare out'),
    { spareOuts: 2 },
  ),
  guide,
  blankSheet,
  feats: [
    sideFeat(
      { key: 'homeRuns', label: 'Most home runs', unit: 'home run' },
      (turn: HalfInning) => turn.homeRuns,
    ),
  ],
});
