import { other, perSide, withSide, type PerSide, type Side } from '../../base/side';
import { isLoneTiebreak, type TennisRules, type TennisTerms } from './terms';

/** Won by the first to `target` with a lead of two, or of one once both sides have `suddenAt`. */
export interface Race {
  readonly target: number;
  readonly suddenAt: number | null;
}

/** The kind of game being played. Simple scoring is one long game. */
type GameKind = 'game' | 'tiebreak' | 'match-tiebreak' | 'simple';

export interface TennisGame extends Race {
  readonly kind: GameKind;
}

export interface SetScore {
  readonly games: PerSide<number>;
  /** The points of its tie-break, if it had one and they are known. */
  readonly tiebreak: PerSide<number> | null;
}

/** The score between two points. Once there is a winner, the last game's points stay up. */
export interface TennisScore {
  readonly finishedSets: readonly SetScore[];
  readonly sets: PerSide<number>;
  readonly games: PerSide<number>;
  readonly game: TennisGame;
  /** In this game, head start included. */
  readonly points: PerSide<number>;
  /** Points played in this game. */
  readonly played: number;
  /** Who served this game's first point. */
  readonly opener: Side;
  /** Points won in the match, without head starts. */
  readonly won: PerSide<number>;
  readonly winner: Side | null;
}

export const LOVE: PerSide<number> = { home: 0, visitor: 0 };

const AD_GAME: TennisGame = { kind: 'game', target: 4, suddenAt: null };
const NO_AD_GAME: TennisGame = { kind: 'game', target: 4, suddenAt: 3 };
const TIEBREAK: TennisGame = { kind: 'tiebreak', target: 7, suddenAt: null };
const LONG_TIEBREAK: TennisGame = { kind: 'tiebreak', target: 10, suddenAt: null };
const MATCH_TIEBREAK: TennisGame = { kind: 'match-tiebreak', target: 10, suddenAt: null };

export function raceWinner({ target, suddenAt }: Race, home: number, visitor: number): Side | null {
  const most = Math.max(home, visitor);
  const needed = Math.min(home, visitor) === suddenAt ? 1 : 2;
  if (most < target || Math.abs(home - visitor) < needed) return null;
  return home > visitor ? 'home' : 'visitor';
}

export function setsToWin(rules: TennisRules): number {
  return (rules.sets + 1) / 2;
}

/** How a set is played. A match tie-break is a set whose tie-break comes at 0–0. */
export interface SetFormat extends Race {
  readonly tiebreak: TennisGame;
}

export function setFormat(rules: TennisRules, sets: PerSide<number>): SetFormat {
  const target = rules.shortSets ? 4 : 6;
  const deciding = sets.home + sets.visitor === rules.sets - 1;
  switch (deciding ? rules.finalSet : 'tiebreak') {
    case 'tiebreak':
      return { target, suddenAt: target, tiebreak: TIEBREAK };
    case 'tiebreak10':
      return { target, suddenAt: target, tiebreak: LONG_TIEBREAK };
    case 'advantage':
      return { target, suddenAt: null, tiebreak: TIEBREAK };
    case 'match-tiebreak':
      return { target: 1, suddenAt: 0, tiebreak: MATCH_TIEBREAK };
  }
}

export function ordinaryGame(rules: TennisRules): TennisGame {
  if (rules.firstTo > 0) return { kind: 'simple', target: rules.firstTo, suddenAt: null };
  return rules.noAd ? NO_AD_GAME : AD_GAME;
}

function gameAt(rules: TennisRules, sets: PerSide<number>, games: PerSide<number>): TennisGame {
  const { suddenAt, tiebreak } = setFormat(rules, sets);
  const level = games.home === suddenAt && games.visitor === suddenAt;
  return level && rules.firstTo === 0 ? tiebreak : ordinaryGame(rules);
}

export function isTiebreak(game: TennisGame): boolean {
  return game.kind === 'tiebreak' || game.kind === 'match-tiebreak';
}

/** A head start stops a point short of the target, so that no match is won before it begins. */
export function headStart({ rules, handicaps }: TennisTerms, game: TennisGame): PerSide<number> {
  if (isTiebreak(game) && !(rules.tiebreakStart && isLoneTiebreak(rules))) return LOVE;
  return perSide((side) => Math.min(handicaps[side].start, game.target - 1));
}

export function openingScore(terms: TennisTerms): TennisScore {
  const game = gameAt(terms.rules, LOVE, LOVE);
  return {
    finishedSets: [],
    sets: LOVE,
    games: LOVE,
    game,
    points: headStart(terms, game),
    played: 0,
    opener: terms.first,
    won: LOVE,
    winner: null,
  };
}

/** Who serves a game's next point: a tie-break changes after one point, then after every two. */
export function serverAt(game: TennisGame, opener: Side, played: number): Side {
  if (game.kind === 'game') return opener;
  const turn = game.kind === 'simple' ? played : played + 1;
  return turn % 4 < 2 ? opener : other(opener);
}

export function serverOf({ game, opener, played }: TennisScore): Side {
  return serverAt(game, opener, played);
}

export function oneMore(counts: PerSide<number>, side: Side): PerSide<number> {
  return withSide(counts, side, counts[side] + 1);
}

export function afterPoint(terms: TennisTerms, score: TennisScore, side: Side): TennisScore {
  const points = oneMore(score.points, side);
  const { finishedSets, sets, games, game, opener } = score;
  const played = score.played + 1;
  const won = oneMore(score.won, side);
  const next = { finishedSets, sets, games, game, points, played, opener, won, winner: null };
  if (!raceWinner(game, points.home, points.visitor)) return next;
  return game.kind === 'simple' ? { ...next, winner: side } : afterGame(terms, next, side);
}

function afterGame(terms: TennisTerms, score: TennisScore, side: Side): TennisScore {
  const { rules } = terms;
  let { finishedSets, sets } = score;
  let games = oneMore(score.games, side);
  if (raceWinner(setFormat(rules, sets), games.home, games.visitor)) {
    const tiebreak = isTiebreak(score.game) ? score.points : null;
    finishedSets = [...finishedSets, { games, tiebreak }];
    sets = oneMore(sets, side);
    games = LOVE;
    if (sets[side] === setsToWin(rules)) {
      return { ...score, finishedSets, sets, games, winner: side };
    }
  }
  const game = gameAt(rules, sets, games);
  const points = headStart(terms, game);
  // A tie-break counts as a game, so whoever received first in it serves next.
  const opener = other(score.opener);
  return {
    finishedSets,
    sets,
    games,
    game,
    points,
    played: 0,
    opener,
    won: score.won,
    winner: null,
  };
}

/** The largest part of a match that one point decided. */
type SettledUnit = 'point' | 'game' | 'set' | 'match';

export function prizeOf(before: TennisScore, after: TennisScore): SettledUnit {
  if (after.winner) return 'match';
  if (after.finishedSets.length > before.finishedSets.length) return 'set';
  return after.played === 0 ? 'game' : 'point';
}

/** Every set so far, the one in progress included. */
export function setsOf(score: TennisScore): readonly SetScore[] {
  if (score.winner) return score.finishedSets;
  const tiebreak = isTiebreak(score.game) ? score.points : null;
  return [...score.finishedSets, { games: score.games, tiebreak }];
}

export function gamesIn(sets: readonly SetScore[]): PerSide<number> {
  return perSide((side) => sets.reduce((total, set) => total + set.games[side], 0));
}
