import { hasNoDice, newMatch, type Match } from '../../match/match';
import { ok, refuse, type Result } from '../../result';
import { other, SIDE_LABELS, SIDES, type PerSide, type Side } from '../../side';
import { sportById } from '../../sports/list';
import { completeSettings, type Settings } from '../../sports/settings';
import { scoreRow, type ResultRow, type Row } from '../journal';
import { appended, ledgerOf } from '../play/open';
import type { Tournament } from '../tournament';
import { findGame, refOf, type Game } from '../view/game';
import { gameOf, matchSetupOf } from '../view/match';
import { findEntrant, hasWithdrawn } from '../view/progress';
import { editOf, revised, type Edit } from './edit';

const NO_GAME = refuse('That match cannot be played or changed now.');
const NO_TEAM = refuse('That team is not in this tournament.');
const OVER = refuse('That match is over. Replay it first.');

/**
 * Records a match, in constant time. If its game already has a result this is a correction,
 * and if the match is no longer finished (its last roll was undone) the result is taken back.
 * The rolls of an unfinished match need no edit: store the match alone.
 */
export function recordMatch(tournament: Tournament, match: Match, now: number): Result<Edit> {
  const game = gameOf(tournament, match);
  if (!game) return refuse('That match is no longer part of the tournament.');
  const edit = withMatch(tournament, game, match, now);
  if (match.outcome || gameOf(edit.tournament, match)) return ok(edit);
  return refuse('That match cannot be reopened: a team has withdrawn, or an earlier game is open.');
}

/** `recordMatch`, for a match that is known to be of this game. */
export function withMatch(tournament: Tournament, game: Game, match: Match, now: number): Edit {
  const kind = hasNoDice(match) ? 'typed' : 'played';
  const row = match.outcome && scoreRow(kind, refOf(game), match.outcome);
  if (!game.result)
    return editOf(appended(tournament, row ? [row] : [], now), { matches: [match] });
  const edit = withResult(tournament, game, row, now);
  const discarded = edit.discarded.filter((id) => id !== match.id);
  return { ...edit, matches: [match], discarded };
}

/** Records a final score typed from Home's side, or corrects the result to it. */
export function typeScore(
  tournament: Tournament,
  gameId: string,
  text: string,
  now: number,
): Result<Edit> {
  const game = findGame(tournament, gameId);
  if (!game) return NO_GAME;
  const setup = matchSetupOf(tournament, game, now);
  const outcome = sportById(tournament.sport).parseFinal(text, setup.terms);
  if (!outcome.ok) return outcome;
  const match = { ...newMatch(setup, 'person'), outcome: outcome.value };
  return ok(withMatch(tournament, game, match, now));
}

/** One side or both give up the match, and with it the rest of a series. It can be a correction. */
export function forfeit(
  tournament: Tournament,
  gameId: string,
  by: Side | 'both',
  now: number,
): Result<Edit> {
  const game = findGame(tournament, gameId);
  if (!game) return NO_GAME;
  const series = ledgerOf(tournament).seriesOf(game.fixture);
  const gap = series.findIndex((result) => !result);
  if (gap >= 0 && gap < game.number - 1) return refuse(`Game ${gap + 1} must be played first.`);
  const row: Row = ['forfeit', ...refOf(game), by === 'both' ? null : other(by)];
  return ok(withResult(tournament, game, row, now));
}

/** Clears a result so that the game is played again, with fresh dice. It also restarts an unfinished one. */
export function replayGame(tournament: Tournament, gameId: string, now: number): Result<Edit> {
  const game = findGame(tournament, gameId);
  if (!game) return NO_GAME;
  const edit = withResult(tournament, game, null, now);
  const fresh: Row = ['replay', game.fixture, game.number - 1];
  return ok({ ...edit, tournament: appended(edit.tournament, [fresh], now) });
}

/** For one game that has no result. If it was begun, it starts again. */
export function swapSides(tournament: Tournament, gameId: string, now: number): Result<Edit> {
  const game = findGame(tournament, gameId);
  if (!game || game.result) return game ? OVER : NO_GAME;
  const [fixture, number, home, visitor] = refOf(game);
  const next = appended(tournament, [['sides', fixture, number, visitor, home]], now);
  return ok(editOf(next, { discarded: [game.matchId] }));
}

/** For one game that has no result; null goes back to the policy. If it was begun, it starts again. */
export function overrideHandicaps(
  tournament: Tournament,
  gameId: string,
  handicaps: PerSide<Settings> | null,
  now: number,
): Result<Edit> {
  const game = findGame(tournament, gameId);
  if (!game || game.result) return game ? OVER : NO_GAME;
  const { handicap } = sportById(tournament.sport);
  for (const side of SIDES) {
    const checked = completeSettings(handicap, handicaps?.[side]);
    if (!checked.ok) return refuse(`${SIDE_LABELS[side]}: ${checked.reason}`);
  }
  const full = (given: Settings): Settings => ({ ...handicap.defaults, ...given });
  const pair = handicaps && ([full(handicaps.home), full(handicaps.visitor)] as const);
  const next = appended(tournament, [['handicaps', ...refOf(game), pair]], now);
  return ok(editOf(next, { discarded: [game.matchId] }));
}

/** Its results stand, and every opponent still to come gets a walkover. */
export function withdraw(tournament: Tournament, teamId: string, now: number): Result<Edit> {
  const entrant = findEntrant(tournament, teamId);
  if (!entrant) return NO_TEAM;
  if (hasWithdrawn(tournament, entrant)) return refuse(`“${entrant.name}” has already withdrawn.`);
  const rows: Row[] = [...ledgerOf(tournament).rows, ['withdrew', entrant.seed - 1]];
  return ok(revised(tournament, { ...tournament, updatedAt: now }, rows));
}

/** Takes back its walkovers, and clears what was built on them. */
export function reinstate(tournament: Tournament, teamId: string, now: number): Result<Edit> {
  const entrant = findEntrant(tournament, teamId);
  if (!entrant) return NO_TEAM;
  if (!hasWithdrawn(tournament, entrant)) return refuse(`“${entrant.name}” has not withdrawn.`);
  const rows = ledgerOf(tournament).rows.filter(
    (row) => row[0] !== 'withdrew' || row[1] !== entrant.seed - 1,
  );
  return ok(revised(tournament, { ...tournament, updatedAt: now }, rows));
}

/** A new result takes the old one's place in the journal, so that whatever still fits stands. */
function withResult(tournament: Tournament, game: Game, row: ResultRow | null, now: number): Edit {
  const ledger = ledgerOf(tournament);
  const old = ledger.seriesOf(game.fixture)[game.number - 1];
  if (!old) {
    return editOf(appended(tournament, row ? [row] : [], now), { discarded: [game.matchId] });
  }
  const rows = ledger.rows.flatMap((each) => (each !== old ? [each] : row ? [row] : []));
  return revised(tournament, { ...tournament, updatedAt: now }, rows, game);
}
