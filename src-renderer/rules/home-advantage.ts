import { meetingChance, standardTerms } from '../../src-shared/match/terms';
import { SIDE_LABELS, SIDES } from '../../src-shared/side';
import type { GuideSection } from '../../src-shared/sports/paper';
import type { Sport } from '../../src-shared/sports/sport';
import { formatChance } from '../../src-shared/words';

/** What playing at home is worth, from the sport's exact odds. */
export function homeAdvantage(sport: Sport): GuideSection {
  const handicaps = sport.handicap.homeAdvantage;
  const home = meetingChance(sport, standardTerms(sport, { handicaps }));
  const chances = { home, visitor: 1 - home };
  return {
    title: 'What home advantage is worth',
    rules: [
      {
        text: 'Choose “Home advantage” for a match or a tournament, and the sides play with these handicaps. You can change either.',
      },
      { text: 'The chances are exact: they are worked out from the rules, not from trial games.' },
    ],
    table: {
      head: ['Side', 'Handicap', 'Wins'],
      rows: SIDES.map((side) => [
        SIDE_LABELS[side],
        sport.handicap.describe(handicaps[side]),
        formatChance(chances[side], 1),
      ]),
    },
  };
}
