import { at } from '../../result';
import type { Side } from '../../side';
import { ordinal } from '../../words';
import type { Entrant } from '../entrant';
import {
  NO_SOURCE,
  sourceIndex,
  sourceKind,
  type Round,
  type Section,
  type Source,
  type Stage,
} from '../layout/plan';
import { fieldOf, type Field } from '../play/field';
import { BYE, VACANT, type Ledger, type Status } from '../play/ledger';
import { ledgerOf } from '../play/open';
import { gamesWon } from '../play/series';
import type { Tournament } from '../tournament';
import { fixtureIdOf, gameAt, isUpset, openGame, parseId, shownSeed, type Game } from './game';

export type { Round, Stage };

/** Tell the kinds apart by `kind`, never by `label`: a team may well be called "Bye". */
export type Slot =
  | {
      readonly kind: 'team';
      /** The team's name. */
      readonly label: string;
      readonly entrant: Entrant;
      /** The seed to show beside it. */
      readonly seed: number;
      /** In the fixture's `game`. */
      readonly side: Side | null;
      /** Points or sets; in a series, games won. Null with nothing played. */
      readonly score: number | null;
      readonly won: boolean;
      readonly withdrawn: boolean;
    }
  /** Nobody is coming: "Bye", or "No opponent" after a double forfeit. */
  | { readonly kind: 'bye'; readonly label: string }
  /** "Loser of match 2", "1st in Group A", "To be paired" */
  | { readonly kind: 'undecided'; readonly label: string };

/** A place in the schedule: a match, a series or a bye. It is a snapshot, made when asked for. */
export interface Fixture {
  /** Its round's id and its place there: "k2.1". */
  readonly id: string;
  /** From 0, in order of play. */
  readonly index: number;
  /** The match number, fixed from the start. Null for a bye, whose team may be still to come. */
  readonly number: number | null;
  readonly stage: Stage;
  readonly section: Section;
  /** The whole round, with its `bestOf`. */
  readonly round: Round;
  /** Upper and lower, as on paper. Either may be Home. */
  readonly slots: readonly [Slot, Slot];
  readonly status: Status;
  /** Those with a result, and the next if it is ready. */
  readonly games: readonly Game[];
  /** The one to play if it is ready, and otherwise the last. */
  readonly game: Game | null;
  readonly winner: Entrant | null;
  readonly upset: boolean;
  /** A grand final's reset that may yet not be called for. */
  readonly ifNeeded: boolean;
}

/** Stages hold sections and rounds. No result changes them. */
export function stagesOf(tournament: Tournament): readonly Stage[] {
  return fieldOf(tournament).plan.stages;
}

export function findRound(tournament: Tournament, id: string): Round | undefined {
  return stagesOf(tournament)
    .flatMap((stage) => stage.rounds)
    .find((round) => round.id === id);
}

/** Takes a whole round, a section's share of one, or any other run. */
export function fixturesIn(tournament: Tournament, run: Pick<Round, 'first' | 'count'>): Fixture[] {
  return Array.from({ length: run.count }, (_, place) => fixtureAt(tournament, run.first + place));
}

/** By its own id, or that of one of its games. */
export function findFixture(tournament: Tournament, id: string): Fixture | null {
  const place = parseId(fieldOf(tournament).plan, id);
  return place && fixtureAt(tournament, place.fixture);
}

/** The fixtures in which a team has had or has a seat, in order. */
export function pathOf(tournament: Tournament, entrant: Entrant): Fixture[] {
  const { seats, statuses } = ledgerOf(tournament);
  const path: Fixture[] = [];
  seats.forEach((team, seat) => {
    if (team !== entrant.seed - 1 || statuses[seat >> 1] === 'unneeded') return;
    path.push(fixtureAt(tournament, seat >> 1));
  });
  return path;
}

export function fixtureAt(tournament: Tournament, index: number): Fixture {
  const ledger = ledgerOf(tournament);
  const { plan, field } = ledger;
  const { stage, section, round } = at(plan.blocks, index);
  const status = at(ledger.statuses, index);
  const open = openGame(tournament, index);
  const games = ledger
    .seriesOf(index)
    .flatMap((row, game) => (row ? gameAt(tournament, index, game) : []));
  if (open) games.splice(open.number - 1, 0, open);
  const game = open ?? games.at(-1) ?? null;
  const winner = status === 'unneeded' ? VACANT : at(ledger.winners, index);
  return {
    id: fixtureIdOf(plan, index),
    index,
    number: at(plan.numbers, index) || null,
    stage,
    section,
    round,
    slots: [slotAt(ledger, 2 * index, game), slotAt(ledger, 2 * index + 1, game)],
    status,
    games,
    game,
    winner: winner < 0 ? null : field.entrant(winner),
    upset: status === 'played' && isUpset(ledger, index, winner),
    ifNeeded: index === plan.reset && status === 'waiting',
  };
}

function slotAt(ledger: Ledger, seat: number, game: Game | null): Slot {
  const team = at(ledger.seats, seat);
  if (team === BYE) return { kind: 'bye', label: 'Bye' };
  if (team === VACANT) return { kind: 'bye', label: 'No opponent' };
  const { field, plan } = ledger;
  if (team < 0) return { kind: 'undecided', label: labelOf(field, at(plan.sources, seat)) };

  const fixture = seat >> 1;
  const entrant = field.entrant(team);
  const side = game && (game.teams.home.seed === entrant.seed ? 'home' : 'visitor');
  const series = ledger.seriesOf(fixture);
  let score = (side && game.result?.outcome?.totals[side]) ?? null;
  if (at(plan.blocks, fixture).round.bestOf > 1) {
    score = series.some((row) => row && row[0] !== 'forfeit') ? gamesWon(series, team) : null;
  }
  return {
    kind: 'team',
    label: entrant.name,
    entrant,
    seed: shownSeed(ledger, fixture, team),
    side,
    score,
    won: ledger.winners[fixture] === team && ledger.statuses[fixture] !== 'unneeded',
    withdrawn: ledger.withdrawn.has(team),
  };
}

/** Worded from the very source that will fill the seat, so the two cannot disagree. */
function labelOf(field: Field, source: Source): string {
  const { plan, format } = field;
  const index = sourceIndex(source);
  const kind = sourceKind(source);
  if (kind === 'pairing') return 'To be paired';
  if (kind === 'qualifier') {
    const { name } = at(at(plan.stages, 0).sections, Math.floor(index / format.advance));
    return `${ordinal((index % format.advance) + 1)} in ${name || 'the table'}`;
  }
  const number = at(plan.numbers, index);
  if (number > 0) return `${kind === 'winner' ? 'Winner' : 'Loser'} of match ${number}`;
  const upper = at(plan.sources, 2 * index);
  return labelOf(field, upper === NO_SOURCE ? at(plan.sources, 2 * index + 1) : upper);
}
