import { at } from '../../result';
import { counted, listed } from '../../words';
import type { Entrant } from '../entrant';
import type { TieBreak } from '../format';
import type { Round, Section } from '../layout/plan';
import { ledgerOf } from '../play/open';
import { standingsOf } from '../play/standings';
import type { Tournament } from '../tournament';
import { gameAt, type Game } from './game';

export interface TableRow {
  readonly place: number;
  readonly entrant: Entrant;
  /** Forfeits and walkovers count in these three, and so does a Swiss bye. */
  readonly played: number;
  readonly wins: number;
  readonly losses: number;
  readonly byes: number;
  /** In the sport's `tallyUnit`. */
  readonly scored: number;
  readonly conceded: number;
  readonly difference: number;
  /** Null outside Swiss. */
  readonly buchholz: number | null;
  /** What set it apart from teams level with it on wins: a key of `TIE_BREAKS`. */
  readonly decidedBy: TieBreak | 'seed' | null;
  /** Whether its place is one that goes on to the knockout. */
  readonly qualifies: boolean;
  readonly withdrawn: boolean;
}

export interface Table {
  /** Its name is empty when it is the only one. */
  readonly section: Section;
  readonly rows: readonly TableRow[];
  readonly finished: boolean;
}

/** One for each group, and none in a knockout. */
export function tablesOf(tournament: Tournament): Table[] {
  const ledger = ledgerOf(tournament);
  const { plan, field } = ledger;
  return plan.groups.map((_, group) => {
    const section = at(at(plan.stages, 0).sections, group);
    const standings = standingsOf(ledger, group);
    const begun = standings.some(({ met }) => met.length > 0);
    const rows = standings.map(({ team, wins, losses, scored, conceded, ...rest }, rank) => ({
      place: rank + 1,
      entrant: field.entrant(team),
      played: wins + losses,
      wins,
      losses,
      byes: rest.byes,
      scored,
      conceded,
      difference: scored - conceded,
      buchholz: field.format.kind === 'swiss' ? rest.buchholz : null,
      decidedBy: begun ? rest.decidedBy : null,
      qualifies: rank < field.format.advance,
      withdrawn: ledger.withdrawn.has(team),
    }));
    return { section, rows, finished: indexesIn(section).every((index) => ledger.isOver(index)) };
  });
}

function indexesIn({ rounds }: Section): number[] {
  return rounds.flatMap(({ first, count }) => Array.from({ length: count }, (_, n) => first + n));
}

/** One meeting, seen by the team whose row it is in. */
export interface CrossResult {
  /** For `fixtureAt`. */
  readonly fixture: number;
  /** Null for a walkover. */
  readonly game: Game | null;
  /** Null until it is over. */
  readonly won: boolean | null;
  /** Its own score first, with a hyphen; "W" or "L" if it was given up; empty until it is over. */
  readonly text: string;
}

/**
 * Looks up the meetings of two teams of a table, by their indexes in `table.rows`. Cells are
 * made on demand, since a Swiss of 1,024 has a million.
 */
export function crossTableOf(
  tournament: Tournament,
  table: Table,
): (row: number, column: number) => CrossResult[] {
  const teamAt = (row: number): number => at(table.rows, row).entrant.seed - 1;
  const meetings = new Map<string, number[]>();
  for (const fixture of indexesIn(table.section)) {
    const key = pairKey(...ledgerOf(tournament).teamsIn(fixture));
    const earlier = meetings.get(key);
    if (earlier) earlier.push(fixture);
    else meetings.set(key, [fixture]);
  }
  return (row, column) =>
    (meetings.get(pairKey(teamAt(row), teamAt(column))) ?? []).map((fixture) => {
      const ledger = ledgerOf(tournament);
      const game = ledger.statuses[fixture] === 'walkover' ? null : gameAt(tournament, fixture, 0);
      if (!ledger.isOver(fixture)) return { fixture, game, won: null, text: '' };
      const won = ledger.winners[fixture] === teamAt(row);
      const totals = game?.result?.outcome?.totals;
      if (!totals) return { fixture, game, won, text: won ? 'W' : 'L' };
      const scores = [totals.home, totals.visitor];
      if (game.teams.home.seed - 1 !== teamAt(row)) scores.reverse();
      return { fixture, game, won, text: scores.join('-') };
    });
}

function pairKey(a: number, b: number): string {
  return a < b ? `${a} ${b}` : `${b} ${a}`;
}

/** What to tell the players about a Swiss round that repeats a pairing; otherwise null. */
export function rematchNotice(tournament: Tournament, round: Round): string | null {
  const ledger = ledgerOf(tournament);
  const { field, plan } = ledger;
  if (field.format.kind !== 'swiss' || at(plan.blocks, round.first).stage.kind !== 'tables') {
    return null;
  }
  const opponents = new Map<number, number>();
  for (let fixture = round.first; fixture < round.first + round.count; fixture++) {
    const [upper, lower] = ledger.teamsIn(fixture);
    if (upper >= 0 && lower >= 0) opponents.set(upper, lower);
  }
  const again = new Set<string>();
  for (let seat = 0; seat < 2 * round.first && opponents.size > 0; seat++) {
    const [team, opponent] = [at(ledger.seats, seat), at(ledger.seats, seat ^ 1)];
    if (opponents.get(team) !== opponent) continue;
    again.add(`${field.entrant(team).name} v ${field.entrant(opponent).name}`);
  }
  if (again.size === 0) return null;
  const rematches = counted(again.size, 'rematch', 'rematches');
  return `${round.name} cannot be paired with fewer than ${rematches}: ${listed([...again])}.`;
}
