import { matchIdOf } from '../../match/match';
import { at } from '../../result';
import type { PerSide, Side } from '../../side';
import type { Outcome } from '../../sports/sport';
import type { Entrant } from '../entrant';
import { isResult, outcomeOf, winnerOf, type GameRef, type ResultRow } from '../journal';
import type { Plan, Round, Section, Stage } from '../layout/plan';
import { gameKey, type Ledger } from '../play/ledger';
import { ledgerOf } from '../play/open';
import { firstUnplayed } from '../play/series';
import type { Tournament } from '../tournament';

type GameResult =
  /** `typed` is a final score with no dice behind it. */
  | { readonly kind: 'played' | 'typed'; readonly winner: Side; readonly outcome: Outcome }
  /** It has no stored match. Nobody wins a double forfeit. */
  | { readonly kind: 'forfeit'; readonly winner: Side | null; readonly outcome: null };

/** One meeting of two known teams: a fixture has one, or several in a series. */
export interface Game {
  /** The fixture's id, with the game's number after it in a series: "k2.1", "k3.1.2". */
  readonly id: string;
  /** The id of its stored `Match`. */
  readonly matchId: string;
  /** For `fixtureAt`. */
  readonly fixture: number;
  /** From 1 within the series. */
  readonly number: number;
  /** "Match 5", "Match 7, game 2" */
  readonly title: string;
  readonly stage: Stage;
  readonly section: Section;
  readonly round: Round;
  readonly teams: PerSide<Entrant>;
  /** Null for a game that is ready to be played. */
  readonly result: GameResult | null;
  /** Won by the lower seed, and not by forfeit. */
  readonly upset: boolean;
  /** Whether its handicaps were set by hand. */
  readonly overridden: boolean;
}

export function fixtureIdOf({ blocks }: Plan, fixture: number): string {
  const { round } = at(blocks, fixture);
  return `${round.id}.${fixture - round.first + 1}`;
}

/** The fixture and game, from 0, that the id of either names. */
export function parseId({ stages }: Plan, id: string): { fixture: number; game: number } | null {
  const [, roundId, place, game = '1'] = /^(\w+)\.([1-9]\d*)(?:\.([1-7]))?$/.exec(id) ?? [];
  for (const { rounds } of stages) {
    const round = rounds.find((candidate) => candidate.id === roundId);
    if (!round || Number(place) > round.count) continue;
    return { fixture: round.first + Number(place) - 1, game: Number(game) - 1 };
  }
  return null;
}

/** The seed shown beside a team: its line, or in play-offs from one table its place there. */
export function shownSeed(ledger: Ledger, fixture: number, team: number): number {
  const { plan, field, tablePlaces } = ledger;
  const reseeded = plan.groups.length === 1 && at(plan.blocks, fixture).stage.kind === 'bracket';
  return reseeded ? at(tablePlaces, team) + 1 : field.entrant(team).line;
}

export function isUpset(ledger: Ledger, fixture: number, winner: number): boolean {
  const [upper, lower] = ledger.teamsIn(fixture);
  const loser = winner === upper ? lower : upper;
  return shownSeed(ledger, fixture, winner) > shownSeed(ledger, fixture, loser);
}

/** For a game that has a result, or is the next of a fixture that is ready. */
export function gameAt(tournament: Tournament, fixture: number, game: number): Game {
  const ledger = ledgerOf(tournament);
  const { plan, field } = ledger;
  const { stage, section, round } = at(plan.blocks, fixture);
  const [, , home, visitor] = ledger.meeting(fixture, game);
  const row = ledger.seriesOf(fixture)[game];
  const winner = row && row[0] !== 'forfeit' ? winnerOf(row) : null;
  const inSeries = round.bestOf > 1;
  const id = fixtureIdOf(plan, fixture) + (inSeries ? `.${game + 1}` : '');
  return {
    id,
    matchId: matchIdOf(tournament.id, id),
    fixture,
    number: game + 1,
    title: `Match ${plan.numbers[fixture]}${inSeries ? `, game ${game + 1}` : ''}`,
    stage,
    section,
    round,
    teams: { home: field.entrant(home), visitor: field.entrant(visitor) },
    result: row ? resultOf(row) : null,
    upset: winner !== null && isUpset(ledger, fixture, winner),
    overridden: Boolean(ledger.handicaps.get(gameKey(fixture, game))?.[5]),
  };
}

export function refOf({ fixture, number, teams }: Game): GameRef {
  return [fixture, number - 1, teams.home.seed - 1, teams.visitor.seed - 1];
}

function resultOf(row: ResultRow): GameResult {
  if (row[0] === 'forfeit') return { kind: 'forfeit', winner: row[5], outcome: null };
  return { kind: row[0], winner: row[5], outcome: outcomeOf(row) };
}

/** The game that a fixture is ready for. */
export function openGame(tournament: Tournament, fixture: number): Game | null {
  const ledger = ledgerOf(tournament);
  if (ledger.statuses[fixture] !== 'ready') return null;
  return gameAt(tournament, fixture, firstUnplayed(ledger.seriesOf(fixture)));
}

/** A game that has a result or is ready to be played. */
export function findGame(tournament: Tournament, id: string): Game | null {
  const ledger = ledgerOf(tournament);
  const place = parseId(ledger.plan, id);
  if (!place) return null;
  const found = ledger.seriesOf(place.fixture)[place.game]
    ? gameAt(tournament, place.fixture, place.game)
    : openGame(tournament, place.fixture);
  return found?.id === id ? found : null;
}

/** The first game still to play, or null when all is over. */
export function nextGame(tournament: Tournament): Game | null {
  const fixture = ledgerOf(tournament).firstOpen();
  return fixture === null ? null : openGame(tournament, fixture);
}

/** Every game that could be played now, in the order of the schedule. */
export function readyGames(tournament: Tournament): Game[] {
  return ledgerOf(tournament).statuses.flatMap((_, fixture) => openGame(tournament, fixture) ?? []);
}

/** Games with a score, in order of play. A corrected game keeps its place. */
export function playedGames(tournament: Tournament): Game[] {
  return ledgerOf(tournament)
    .rows.filter(isResult)
    .filter((row) => row[0] !== 'forfeit')
    .map((row) => gameAt(tournament, row[1], row[2]));
}
