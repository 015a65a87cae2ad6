import { usualMatchup } from '../../../src-shared/handicap/presets';
import type { OddsSetUp } from '../../../src-shared/library/settings';
import { checkTerms } from '../../../src-shared/match/terms';
import type { Study } from '../../../src-shared/odds/study';
import { theoryOf } from '../../../src-shared/odds/theory';
import type { Sport } from '../../../src-shared/sports/core/sport';
import { sports } from '../../state/sports';

export const LETTERS = ['A', 'B', 'C', 'D'] as const;

export function newStudy(letter: string, sport: Sport, matchup = usualMatchup(sport)): Study {
  return { letter, sport, matchup, theory: theoryOf(sport, matchup), experiment: null };
}

export function setUpsOf(studies: readonly Study[]): OddsSetUp[] {
  return studies.map(({ letter, sport, matchup }) => ({ letter, sport: sport.id, matchup }));
}

/** The studies of those set-ups that this version can still use: perhaps none. */
export function studiesOf(setUps: readonly OddsSetUp[]): Study[] {
  return LETTERS.flatMap((letter) => {
    const setUp = setUps.find((each) => each.letter === letter);
    const sport = setUp && sports.find(setUp.sport);
    const terms = sport && checkTerms(sport, { ...setUp.matchup, first: 'home' });
    if (!sport || !terms?.ok) return [];
    const { rules, handicaps, styles, mustSettle } = terms.value;
    return [newStudy(letter, sport, { rules, handicaps, styles, mustSettle })];
  });
}
