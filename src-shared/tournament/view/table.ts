import { at } from '../../base/arrays';
import type { Results } from '../../base/words';
import {
  fixturesOfSection,
  type FixtureKey,
  type Group,
  type Plan,
  type Scoring,
  type Section,
  type Stage,
} from '../layout/plan';
import { qualifiedIn } from '../play/across-groups';
import { totalsIn } from '../play/result';
import {
  goesByOverall,
  groupStandingsOf,
  isStruckOut,
  playedBy,
  type Standing,
} from '../play/standings';
import { differenceIn } from '../play/tie-breaks';
import type { Entrant, EntrantKey } from '../setup/entrant';
import type { TieBreak } from '../setup/format';
import { shareOf } from '../setup/table-points';
import { entrantOf, type Tournament } from '../tournament';
import { meetingAt, type Meeting } from './meeting';

/** A team's record over some of its matches. */
export interface TableFigures {
  /** Forfeits and walkovers count in these four, and so does a Swiss bye. */
  readonly played: number;
  readonly wins: number;
  readonly draws: number;
  readonly losses: number;
  /** Its wins, unless the format has points. */
  readonly points: number;
  /** Of the points that it played for, from 0 to 1. Null with nothing played. */
  readonly share: number | null;
  /** In the sport's `tallyUnit`. */
  readonly scored: number;
  readonly conceded: number;
  /** Above 0 for a team that is ahead, even where the lower score wins. */
  readonly difference: number;
}

/** Its own figures are those that its place goes by: by `share` if the plan's scoring says so. */
export interface TableRow extends TableFigures {
  readonly place: number;
  readonly entrant: Entrant;
  readonly byes: number;
  /** Which of the next two its own figures are. Null if the league has no match between groups. */
  readonly placedBy: 'group' | 'overall' | null;
  /** From the matches within its group. Null in a group whose teams never meet each other. */
  readonly inGroup: TableFigures | null;
  /** From those and its matches against other groups. Play-offs are left out. */
  readonly overall: TableFigures;
  /** Null outside Swiss. */
  readonly buchholz: number | null;
  /** What set it apart from teams level with it: a key of `TIE_BREAKS`. */
  readonly decidedBy: TieBreak | 'seed' | null;
  /** Whether its place is one that goes on to the knockout. */
  readonly qualifies: boolean;
  /** Whether it goes on as one of the best of the rest. */
  readonly wildcard: boolean;
  readonly withdrawn: boolean;
  /** Whether its results were struck when it withdrew. */
  readonly struck: boolean;
}

export interface GroupTable {
  readonly stage: Stage;
  /** Its name is empty when it is the only one. */
  readonly section: Section;
  readonly rows: readonly TableRow[];
  /** Whether its teams have played all their matches, in the group and outside it. */
  readonly finished: boolean;
}

/** One for each group, and none in a knockout. */
export function tablesOf(tournament: Tournament): GroupTable[] {
  return tablesFor(tournament, tournament.journal.plan.groups);
}

/** The tables of some of the plan's groups. The others are ranked only if there are wildcards. */
export function tablesFor(tournament: Tournament, groups: readonly Group[]): GroupTable[] {
  const { state } = tournament.journal;
  const { playoffs, scoring, between } = state.plan;
  const seeded = playoffs?.wildcards && state.started ? qualifiedIn(state, playoffs) : [];
  const through = new Set(seeded.map(({ entrant }) => entrant));
  return groups.map((group) => {
    const { ranked, inside, overall } = groupStandingsOf(state, group);
    const begun = ranked.some(({ met }) => met.length > 0);
    const placedBy = goesByOverall(state.plan, group) ? 'overall' : 'group';
    const rows = ranked.map((standing, rank): TableRow => {
      const { entrant, byes } = standing;
      const direct = rank < (playoffs?.advance ?? 0);
      const within = inside?.get(entrant);
      return {
        place: rank + 1,
        entrant: entrantOf(tournament, entrant),
        ...figuresOf(standing, scoring),
        byes,
        placedBy: between.size > 0 ? placedBy : null,
        inGroup: within ? figuresOf(within, scoring) : null,
        overall: figuresOf(overall.get(entrant) ?? standing, scoring),
        buchholz: tournament.format.kind === 'swiss' ? standing.buchholz : null,
        decidedBy: begun ? standing.decidedBy : null,
        qualifies: direct || through.has(entrant),
        wildcard: !direct && through.has(entrant),
        withdrawn: state.withdrawn.has(entrant),
        struck: state.struck.has(entrant),
      };
    });
    return { stage: group.stage, section: group.section, rows, finished: state.isFinished(group) };
  });
}

function figuresOf(standing: Standing, scoring: Scoring): TableFigures {
  const { wins, draws, losses, points, scored, conceded, encounters } = standing;
  return {
    played: playedBy(standing),
    wins,
    draws,
    losses,
    points,
    share: shareOf(scoring.points, standing),
    scored,
    conceded,
    difference: differenceIn(encounters, scoring),
  };
}

/** Whether play-offs that are seeded by record still wait for a group to end. */
export function awaitsSeeding({ journal: { state, plan } }: Tournament): boolean {
  return (
    Boolean(plan.playoffs?.seats.length) && !plan.groups.every((group) => state.isFinished(group))
  );
}

/** Whether an entrant has results to strike: in a table that it has left, or would leave, unfinished. */
export function canStrike({ journal }: Tournament, { key }: Entrant): boolean {
  const { state, plan } = journal;
  const group = plan.groups.find(({ entrants }) => entrants.includes(key));
  if (!group || !(state.withdrawn.get(key) ?? !state.isFinished(group))) return false;
  return [...fixturesOfSection(group.section), ...group.outside].some(
    (fixture) => state.seriesOf(fixture)[0] && state.occupantsOf(fixture).includes(key),
  );
}

/** One meeting, seen by the team whose row it is in. */
export interface CrossResult {
  readonly fixture: FixtureKey;
  /** Null for a walkover. */
  readonly meeting: Meeting | null;
  /** Null until it is over, and false for both sides of a draw. */
  readonly won: boolean | null;
  readonly drawn?: boolean;
  /** It counts for nobody, because a team's results were struck. */
  readonly struck?: boolean;
  /** Its own score first, with a hyphen; "W", "D" or "L" if it has none; empty until it is over. */
  readonly text: string;
}

/**
 * Looks up the meetings of two teams of a table, by their indexes in `table.rows`. Cells are
 * made on demand, since a Swiss of 1,024 has a million.
 */
export function crossTableOf(
  tournament: Tournament,
  table: GroupTable,
): (row: number, column: number) => CrossResult[] {
  const keyAt = (row: number): EntrantKey => at(table.rows, row).entrant.key;
  const between = new Map<string, FixtureKey[]>();
  for (const fixture of fixturesOfSection(table.section)) {
    const pair = pairKey(...tournament.journal.state.occupantsOf(fixture));
    const earlier = between.get(pair);
    if (earlier) earlier.push(fixture);
    else between.set(pair, [fixture]);
  }
  return (row, column) =>
    (between.get(pairKey(keyAt(row), keyAt(column))) ?? []).map((fixture) => {
      const { state } = tournament.journal;
      const meeting =
        state.statuses[fixture] === 'walkover'
          ? null
          : meetingAt(tournament, { fixture, index: 0 });
      if (!state.isOver(fixture)) return { fixture, meeting, won: null, text: '' };
      const won = state.winners[fixture] === keyAt(row);
      const drawn = state.statuses[fixture] === 'drawn';
      const over = { fixture, meeting, won, drawn, struck: isStruckOut(state, fixture) };
      const totals = totalsIn(meeting?.result);
      if (!meeting || !totals) return { ...over, text: won ? 'W' : drawn ? 'D' : 'L' };
      const scores = [totals.home, totals.visitor];
      if (meeting.teams.home.key !== keyAt(row)) scores.reverse();
      return { ...over, text: scores.join('-') };
    });
}

/** For teams that meet too often for a cell to hold every score. Null until one meeting counts. */
export function summedResults(results: readonly CrossResult[]): Results | null {
  const counting = results.filter(({ won, struck }) => won !== null && !struck);
  const wins = counting.filter(({ won }) => won).length;
  const draws = counting.filter(({ drawn }) => drawn).length;
  return counting.length > 0 ? { wins, draws, losses: counting.length - wins - draws } : null;
}

/** The most times that two teams of a league's group meet: its legs, unless the organiser has had a hand. */
export function mostMeetingsIn({ sources, pairedRounds }: Plan, section: Section): number {
  if (pairedRounds.length > 0) return 1;
  const counts = new Map<string, number>();
  let most = 1;
  for (const fixture of fixturesOfSection(section)) {
    const pair = pairKey(at(sources, 2 * fixture), at(sources, 2 * fixture + 1));
    counts.set(pair, (counts.get(pair) ?? 0) + 1);
    most = Math.max(most, counts.get(pair) ?? 0);
  }
  return most;
}

function pairKey(a: EntrantKey, b: EntrantKey): string {
  return a < b ? `${a} ${b}` : `${b} ${a}`;
}
