import { sum } from '../../dice/distribution';
import { at } from '../../result';
import { perSide, SIDES, type PerSide } from '../../side';
import { counted } from '../../words';
import type { Rulebook } from '../sport';
import { gameContest, setContest } from './contests';
import { finishesOf } from './race';
import { LOVE, oneMore, ordinaryGame, setFormat, setsToWin, type Game } from './scoreboard';
import { bestSpend, landingOf, RETURN_ROLLS, ROLLS, type Stroke } from './tables';
import { tacticsOf, type Decision } from './tactics';
import { HANDICAP, RULES, type TennisRules, type TennisTerms } from './terms';

/** Choosing, rolling and reading the result, at an easy pace. */
const SECONDS_A_ROLL = 5;
/** Fewer than one rally in a billion is longer. */
const LONGEST_RALLY = 30;

const LENGTHS: readonly (readonly [id: string, label: string, rules: Partial<TennisRules>])[] = [
  ['tiebreak', 'Tie-break', { sets: 1, finalSet: 'match-tiebreak' }],
  ['first-to-11', 'First to 11', { firstTo: 11 }],
  ['short-set', 'Short set', { sets: 1, shortSets: true, noAd: true }],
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
      // Worked out when first shown, to keep the solver out of the program's start.
      get hint() {
        return (hint ??= `About ${duration(expectedRolls(rules) * SECONDS_A_ROLL)}`);
      },
    };
  });
}

function duration(seconds: number): string {
  const minutes = Math.max(5, Math.round(seconds / 300) * 5);
  if (minutes < 55) return counted(minutes, 'minute');
  return counted(Math.round(minutes / 30) / 2, 'hour');
}

/** The mean number of rolls between two best players without handicaps. */
export function expectedRolls(rules: TennisRules): number {
  const handicaps = perSide(() => HANDICAP.defaults);
  const terms: TennisTerms = { rules, handicaps, styles: perSide(() => 'best'), first: 'home' };
  return expectedPoints(terms) * rollsAPoint(terms);
}

function expectedPoints(terms: TennisTerms): number {
  const { rules } = terms;
  const pointsIn = (game: Game): number => {
    const finishes = finishesOf(gameContest(terms, game, 'home'), LOVE);
    return sum(finishes.map(({ home, visitor, chance }) => chance * (home + visitor)));
  };
  const game = pointsIn(ordinaryGame(rules));
  if (rules.firstTo > 0) return game;
  const fromSets = (sets: PerSide<number>): number => {
    if (Math.max(sets.home, sets.visitor) === setsToWin(rules)) return 0;
    const format = setFormat(rules, sets);
    const tiebreak = pointsIn(format.tiebreak);
    const finishes = finishesOf(setContest(terms, format, 'home'), LOVE);
    const inSet = finishes.map(({ home, visitor, chance }) => {
      const extra = Math.min(home, visitor) === format.suddenAt ? tiebreak - game : 0;
      return chance * ((home + visitor) * game + extra);
    });
    // Between equals, each set is a coin toss.
    return sum(inSet) + sum(SIDES.map((side) => fromSets(oneMore(sets, side)))) / 2;
  };
  return fromSets(LOVE);
}

function rollsAPoint(terms: TennisTerms): number {
  const tactics = tacticsOf(terms).home;
  // The rolls still to come when facing each ball, found by looking one shot further each pass.
  let facing = tactics.facing.map(() => 0);
  const rollsOf = (stroke: Stroke, { hardShare }: Decision, bonus: number, miss = 0): number => {
    const power = hardShare === 1 ? 'hard' : 'soft';
    const later = ROLLS[power].map(([roll, chance]) => {
      const ball = roll + bestSpend(power, roll, bonus);
      const landing = landingOf(stroke, power, ball);
      if (landing === 'ace') return 0;
      return chance * (landing === 'in' ? at(facing, ball) : miss);
    });
    return 1 + sum(later);
  };
  for (let pass = 0; pass < LONGEST_RALLY; pass++) {
    const shots = tactics.shots.map((shot, bonus) => rollsOf('shot', shot, bonus));
    facing = facing.map((_, ball) => {
      return 1 + sum(RETURN_ROLLS.map(([roll, chance]) => chance * (shots[roll - ball] ?? 0)));
    });
  }
  const second = rollsOf('second-serve', tactics['second-serve'], 0);
  return rollsOf('first-serve', tactics['first-serve'], 0, second);
}
