import { sum } from '../../base/arrays';
import { SIDES, type PerSide } from '../../base/side';
import { counted } from '../../base/words';
import type { Settings } from '../core/settings';
import type { Rulebook } from '../core/sport';
import { appraise, levelTerms } from './appraisal';
import { finishesOf } from './race';
import { gameRace, setRace } from './race-odds';
import { LOVE, oneMore, ordinaryGame, setFormat, setsToWin, type TennisGame } from './scoreboard';
import { RULES, type TennisRules, type TennisTerms } from './terms';

/** The time that a person takes to choose, roll and read the result, at an easy pace. */
const SECONDS_A_ROLL = 5;

const SHORT_SET = { sets: 1, shortSets: true, noAd: true };

/** A tournament has many matches, so its set-up starts at a length of about ten minutes. */
export const TOURNAMENT_RULES: TennisRules = { ...RULES.defaults, ...SHORT_SET };

const LENGTHS: readonly (readonly [id: string, label: string, rules: Partial<TennisRules>])[] = [
  ['tiebreak', 'Tie-break', { sets: 1, finalSet: 'match-tiebreak', tiebreakStart: true }],
  ['first-to-11', 'First to 11', { firstTo: 11 }],
  ['short-set', 'Short set', SHORT_SET],
  ['one-set', 'One set', { sets: 1 }],
  ['fast-three', 'Fast three', { shortSets: true, noAd: true, finalSet: 'match-tiebreak' }],
  ['three-sets', 'Three sets', {}],
  ['five-sets', 'Five sets', { sets: 5 }],
];

export function readyLengths(): Rulebook<TennisRules>['lengths'] {
  return LENGTHS.map(([id, label, changes]) => {
    const rules = { ...RULES.defaults, ...changes };
    let hint: string | undefined;
    return {
      id,
      label,
      rules,
      // Worked out when first shown, because solving the tactics would slow start-up.
      get hint() {
        return (hint ??= lengthHint(rules));
      },
    };
  });
}

/** "About 10 minutes" */
export function lengthHint(rules: Settings): string {
  return `About ${duration(expectedRolls(rules) * SECONDS_A_ROLL)}`;
}

function duration(seconds: number): string {
  const minutes = Math.max(5, Math.round(seconds / 300) * 5);
  if (minutes < 55) return counted(minutes, 'minute');
  return counted(Math.round(minutes / 30) / 2, 'hour');
}

/** The mean number of rolls between two best players without handicaps. */
export function expectedRolls(rules: Settings): number {
  return expectedPoints(levelTerms(rules)) * appraise(rules).rollsAPoint;
}

function expectedPoints(terms: TennisTerms): number {
  const { rules } = terms;
  const pointsIn = (game: TennisGame): number => {
    const finishes = finishesOf(gameRace(terms, game, 'home'), LOVE);
    return sum(finishes.map(({ home, visitor, chance }) => chance * (home + visitor)));
  };
  const game = pointsIn(ordinaryGame(rules));
  if (rules.firstTo > 0) return game;
  const fromSets = (sets: PerSide<number>): number => {
    if (Math.max(sets.home, sets.visitor) === setsToWin(rules)) return 0;
    const format = setFormat(rules, sets);
    const tiebreak = pointsIn(format.tiebreak);
    const finishes = finishesOf(setRace(terms, format, 'home'), LOVE);
    const inSet = finishes.map(({ home, visitor, chance }) => {
      const extra = Math.min(home, visitor) === format.suddenAt ? tiebreak - game : 0;
      return chance * ((home + visitor) * game + extra);
    });
    // Between equals, each set is a coin toss.
    return sum(inSet) + sum(SIDES.map((side) => fromSets(oneMore(sets, side)))) / 2;
  };
  return fromSets(LOVE);
}
