import { FACES } from '../../dice/distribution';
import { describeHandicap, headStartField } from '../periods/handicap';
import { periodSport } from '../periods/sport';
import { COLLEGE_GAME } from './game';
import { blankSheet, faceList, guide } from './guide';

export const collegeBasketball = periodSport(COLLEGE_GAME, {
  id: 'college-basketball',
  name: 'Dice College Basketball',
  shortName: 'College basketball',
  tagline: 'Eight dice a half, and the low ones roll again.',
  opening: 'agreed',
  example: '94-88',
  handicap: {
    fields: [
      {
        kind: 'faces',
        key: 'rerolls',
        label: 'Re-roll faces',
        hint: 'A die showing one of these is rolled once more, and both rolls count.',
      },
      headStartField('point'),
    ],
    defaults: { rerolls: '123', start: 0 },
    homeAdvantage: { home: { rerolls: '123', start: 0 }, visitor: { rerolls: '12', start: 0 } },
    defaultPolicy: 'home',
    describe: (handicap) =>
      describeHandicap(
        handicap.rerolls ? `Re-rolls ${faceList(handicap.rerolls)}` : 'No re-rolls',
        handicap,
      ),
    stepUp(handicap) {
      const lacking = FACES.find((face) => !handicap.rerolls.includes(String(face))) ?? '';
      return { ...handicap, rerolls: [...`${handicap.rerolls}${lacking}`].sort().join('') };
    },
  },
  guide,
  blankSheet: (_rules, handicaps) => blankSheet(handicaps),
});
