import { memo } from '../../base/memo';
import { other, perSide, type PerSide, type Side } from '../../base/side';
import { undecided } from '../../dice/distribution';
import { settingsKey } from '../core/settings';
import type { Figure } from '../core/sport';
import { raceChance } from './race';
import { gameChances, gameRace, setRace } from './race-odds';
import type { TennisState } from './rally';
import {
  afterPoint,
  oneMore,
  ordinaryGame,
  setFormat,
  setsToWin,
  type TennisGame,
  type TennisScore,
  type SetFormat,
} from './scoreboard';
import { pointChance, pointOnServe, spendChance } from './tactics';
import { cachedByTerms, hasGames, type TennisTerms } from './terms';

/** Home's chance of the match between two points. */
type ScoreChance = (score: TennisScore) => number;

function scoreChance(terms: TennisTerms): ScoreChance {
  const { rules } = terms;
  const gameRaces = memo(
    (game: TennisGame) => `${game.kind}${game.target}`,
    (game) => perSide((opener) => raceChance(gameRace(terms, game, opener))),
  );
  const setChance = memo(
    (format: SetFormat) => `${format.suddenAt} ${format.tiebreak.target}`,
    (format) => raceChance(setRace(terms, format, 'home')),
  );

  const fromGames = (sets: PerSide<number>, games: PerSide<number>, server: Side): number => {
    const race = setChance(setFormat(rules, sets));
    const set = race(games.home, games.visitor, server === 'home' ? 0 : 1);
    return set * fromSets(oneMore(sets, 'home')) + (1 - set) * fromSets(oneMore(sets, 'visitor'));
  };
  // Serves come in pairs all through a set and its tie-break, so who opens it does not matter.
  const fromSets: (sets: PerSide<number>) => number = memo(
    (sets) => sets.home * rules.sets * 2 + sets.visitor,
    (sets) => {
      if (sets.home === setsToWin(rules)) return 1;
      if (sets.visitor === setsToWin(rules)) return 0;
      return fromGames(sets, { home: 0, visitor: 0 }, 'home');
    },
  );

  return ({ winner, sets, games, game, points, played, opener }) => {
    if (winner) return winner === 'home' ? 1 : 0;
    const chance = gameRaces(game)[opener](points.home, points.visitor, played);
    if (game.kind === 'simple') return chance;
    const after = (side: Side): number => fromGames(sets, oneMore(games, side), other(opener));
    return chance * after('home') + (1 - chance) * after('visitor');
  };
}

export function termsKey({ rules, handicaps, styles }: TennisTerms): string {
  const sides = [handicaps.home, handicaps.visitor].map(settingsKey);
  return [settingsKey(rules), ...sides, styles.home, styles.visitor].join(' ');
}

const scoreChanceUnder = cachedByTerms(termsKey, scoreChance);

/** The side that wins this point whatever is rolled or chosen, if there is one. */
function sureWinner(state: TennisState): Side | null {
  const chance = pointChance(state);
  if (chance === 0) return other(state.side);
  if (chance < 1 || state.phase !== 'spend') return null;
  // The point is certain only if it is won however much of the bonus is spent.
  const isSure = spendChance(state, 0) === 1 && spendChance(state, state.bonus) === 1;
  return isSure ? state.side : null;
}

export function win(state: TennisState): number {
  const { terms, score, side } = state;
  const chanceAt = scoreChanceUnder(terms);
  if (score.winner) return chanceAt(score);
  const after = perSide((winner) => afterPoint(terms, score, winner));
  const sure = sureWinner(state);
  if (sure && after[sure].winner) return chanceAt(after[sure]);
  const point = pointChance(state);
  return undecided(point * chanceAt(after[side]) + (1 - point) * chanceAt(after[other(side)]));
}

export function figures({ terms }: TennisState): Figure[] {
  const point = { key: 'pointOnServe', label: 'Wins a point on serve', value: pointOnServe(terms) };
  if (!hasGames(terms.rules)) return [point];
  const games = gameChances(terms, ordinaryGame(terms.rules));
  const value = { home: games.home, visitor: 1 - games.visitor };
  return [point, { key: 'hold', label: 'Holds serve', value }];
}
