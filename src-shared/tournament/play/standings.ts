import { sum } from '../../dice/distribution';
import { at } from '../../result';
import type { TieBreak } from '../format';
import type { Ledger } from './ledger';

export interface Standing {
  readonly team: number;
  /** Forfeits and walkovers count, and so does a Swiss bye. */
  wins: number;
  losses: number;
  byes: number;
  scored: number;
  conceded: number;
  buchholz: number;
  /** Games at home, less games away. */
  balance: number;
  /** Once for each meeting. */
  readonly met: number[];
  readonly beaten: number[];
  /** What set it apart from the teams level with it on wins. */
  decidedBy: TieBreak | 'seed' | null;
}

/** A table as it stands, best first. Teams that withdrew before it was finished come last. */
export function standingsOf(ledger: Ledger, group: number): Standing[] {
  const all = [...recordsOf(ledger, group).values()];
  const left = ({ team }: Standing): number => (ledger.withdrawn.get(team) ? 1 : 0);
  return split(all, (standing) => -left(standing))
    .flatMap((part) => split(part, ({ wins }) => wins))
    .flatMap((level) => untie(level, ledger.field.format.tieBreaks));
}

function recordsOf(ledger: Ledger, group: number): Map<number, Standing> {
  const records = new Map<number, Standing>();
  for (const team of at(ledger.plan.groups, group)) {
    records.set(team, {
      team,
      wins: 0,
      losses: 0,
      byes: 0,
      scored: 0,
      conceded: 0,
      buchholz: 0,
      balance: 0,
      met: [],
      beaten: [],
      decidedBy: null,
    });
  }
  for (const { first, count } of at(at(ledger.plan.stages, 0).sections, group).rounds) {
    for (let seat = 2 * first; seat < 2 * (first + count); seat++) {
      const record = ledger.isOver(seat >> 1) && records.get(at(ledger.seats, seat));
      if (record) addFixture(record, ledger, seat);
    }
  }
  for (const record of records.values()) {
    record.buchholz = sum(record.met.map((team) => records.get(team)?.wins ?? 0));
  }
  return records;
}

function addFixture(record: Standing, ledger: Ledger, seat: number): void {
  const opponent = at(ledger.seats, seat ^ 1);
  const won = ledger.winners[seat >> 1] === record.team;
  if (won) record.wins++;
  else record.losses++;
  if (opponent < 0) {
    record.byes++;
    return;
  }
  record.met.push(opponent);
  if (won) record.beaten.push(opponent);
  const [row] = ledger.seriesOf(seat >> 1);
  if (!row || row[0] === 'forfeit') return;
  const atHome = row[3] === record.team;
  record.scored += atHome ? row[9] : row[10];
  record.conceded += atHome ? row[10] : row[9];
  record.balance += atHome ? 1 : -1;
}

/** Runs of equal measure, highest first, each in the order it had. */
function split(standings: Standing[], measure: (standing: Standing) => number): Standing[][] {
  const runs = new Map<number, Standing[]>();
  for (const standing of standings) {
    const value = measure(standing);
    const run = runs.get(value);
    if (run) run.push(standing);
    else runs.set(value, [standing]);
  }
  return [...runs].sort(([a], [b]) => b - a).map(([, run]) => run);
}

/** Orders teams that are level on wins, given in seed order. */
function untie(tied: Standing[], tieBreaks: readonly TieBreak[]): Standing[] {
  if (tied.length === 1) return tied;
  const [tieBreak, ...later] = tieBreaks;
  for (const standing of tied) standing.decidedBy = tieBreak ?? 'seed';
  if (!tieBreak) return tied;
  const runs = split(tied, measureOf(tieBreak, tied));
  const afresh = tieBreak === 'head-to-head' && runs.length > 1;
  return runs.flatMap((run) => untie(run, afresh ? tieBreaks : later));
}

function measureOf(tieBreak: TieBreak, tied: Standing[]): (standing: Standing) => number {
  if (tieBreak === 'difference') return ({ scored, conceded }) => scored - conceded;
  if (tieBreak !== 'head-to-head') return (standing) => standing[tieBreak];
  const teams = new Set(tied.map(({ team }) => team));
  const among = (opponents: number[]): number => opponents.filter((team) => teams.has(team)).length;
  // Wins less losses, since the tied teams need not all have met.
  return ({ met, beaten }) => 2 * among(beaten) - among(met);
}
