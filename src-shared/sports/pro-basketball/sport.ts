import { counted } from '../../words';
import { extrasHandicap } from '../periods/handicap';
import { periodSport } from '../periods/sport';
import { KEPT_DICE, PRO_GAME } from './game';
import { blankSheet, guide, MOST_EXTRA_DICE } from './guide';

export const proBasketball = periodSport(PRO_GAME, {
  id: 'pro-basketball',
  name: 'Dice Pro Basketball',
  shortName: 'Pro basketball',
  tagline: 'Eight dice a quarter, and the best six count.',
  opening: 'fixed',
  example: '102-97',
  handicap: extrasHandicap(
    {
      key: 'extraDice',
      label: 'Extra dice',
      hint: `More dice each quarter to pick the best ${KEPT_DICE} from.`,
      most: MOST_EXTRA_DICE,
    },
    'point',
    (extras) => counted(extras, 'extra die', 'extra dice'),
    { start: 3 },
  ),
  guide,
  blankSheet: (_rules, handicaps) => blankSheet(handicaps),
});
