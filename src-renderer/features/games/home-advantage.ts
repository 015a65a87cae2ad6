import { SIDES } from '../../../src-shared/base/side';
import { formatChance } from '../../../src-shared/base/words';
import { matchupChances, standardTerms } from '../../../src-shared/match/terms';
import type { GuideSection } from '../../../src-shared/sports/core/paper';
import type { Settings } from '../../../src-shared/sports/core/settings';
import type { Sport } from '../../../src-shared/sports/core/sport';
import { sideLabelsOf } from '../../../src-shared/sports/core/sport-words';

export interface HomeAdvantageRequest {
  readonly sport: string;
  readonly rules: Settings;
}

/** What playing at home is worth, from the sport's exact odds. Null where it is nothing. */
export function homeAdvantage(sport: Sport, rules: Settings): GuideSection | null {
  const handicaps = sport.handicap.homeAdvantage;
  const [home, visitor] = SIDES.map((side) => sport.handicap.describe(handicaps[side]));
  if (home === visitor) return null;
  const chances = matchupChances(sport, standardTerms(sport, { rules, handicaps }));
  return {
    title: 'What home advantage is worth',
    rules: [
      {
        text: 'Choose the home advantage for a match or a tournament, and the sides play with these handicaps. You can change either.',
      },
      { text: 'The chances are exact: they are worked out from the rules, not from trial games.' },
      ...(chances.draw > 0
        ? [{ text: `The other ${formatChance(chances.draw, 1)} are draws.` }]
        : []),
    ],
    table: {
      head: ['Side', 'Handicap', 'Wins'],
      rows: SIDES.map((side) => [
        sideLabelsOf(sport)[side],
        sport.handicap.describe(handicaps[side]),
        formatChance(chances[side], 1),
      ]),
    },
  };
}
