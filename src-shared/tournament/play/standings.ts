import { at } from '../../base/arrays';
import { other } from '../../base/side';
import {
  fixturesOfSection,
  type FixtureKey,
  type Group,
  type Plan,
  type Scoring,
} from '../layout/plan';
import type { EntrantKey } from '../setup/entrant';
import { pointsFor, shareOf } from '../setup/table-points';
import { scoreOf } from './result';
import type { Occupant, TournamentState } from './state';
import { TieBreaker, type Tied } from './tie-breaks';

/** One entrant's record in a table. */
export interface Standing extends Tied {
  readonly seed: number;
  /** Forfeits and walkovers count, and so does a Swiss bye. */
  wins: number;
  draws: number;
  losses: number;
  byes: number;
  /** What the table ranks by. Where it has no points of its own, these are its wins. */
  points: number;
  /** Its points as a whole number of the table's smallest steps: its wins, until there is a draw. */
  level: number;
  scored: number;
  conceded: number;
  /** Matches at home, less matches away. */
  balance: number;
  /** Opponents, once for each meeting. */
  readonly met: EntrantKey[];
}

const COLUMNS = { win: 'wins', draw: 'draws', loss: 'losses' } as const;

export function playedBy({ wins, draws, losses }: Standing): number {
  return wins + draws + losses;
}

/** A group's records as they stand. It is the same object until one of them changes. */
export interface GroupStandings {
  /** Best first, by the matches that count. Entrants that withdrew before the end come last. */
  readonly ranked: readonly Standing[];
  /** From the matches within the group. Null if its teams never meet each other. */
  readonly inside: ReadonlyMap<EntrantKey, Standing> | null;
  /** From those and the matches against other groups. */
  readonly overall: ReadonlyMap<EntrantKey, Standing>;
}

/** Whether a group's places go by all its teams' matches, and not only by those within it. */
export function goesByOverall({ scoring }: Plan, { section }: Group): boolean {
  return scoring.allCount || section.rounds.length === 0;
}

/** Spares a season the work of ranking the groups that a result has nothing to do with. */
const remembered = new WeakMap<TournamentState, Map<Group, readonly [string, GroupStandings]>>();

export function groupStandingsOf(state: TournamentState, group: Group): GroupStandings {
  const known = remembered.get(state) ?? new Map<Group, readonly [string, GroupStandings]>();
  remembered.set(state, known);
  // A state only moves forward, so these two counts tell whether the group has changed.
  const stamp = `${state.unsettledIn(group)} ${state.withdrawn.size}`;
  const [then, standings] = known.get(group) ?? [];
  if (standings && then === stamp) return standings;
  const fresh = rank(state, group);
  known.set(group, [stamp, fresh]);
  return fresh;
}

export function standingsOf(state: TournamentState, group: Group): readonly Standing[] {
  return groupStandingsOf(state, group).ranked;
}

function rank(state: TournamentState, group: Group): GroupStandings {
  const within = fixturesOfSection(group.section);
  const inside = recordsOf(state, group, within);
  const overall =
    group.outside.length > 0 ? recordsOf(state, group, [...within, ...group.outside]) : inside;
  const ranked = new TableRanking(state, group, inside, overall).ranked();
  return { ranked, inside: within.length > 0 ? inside : null, overall };
}

/** Ranks a group's records, as often as they change. */
export class TableRanking {
  private readonly scoring: Scoring;
  /** In seed order, but for those that left the table, who come last. */
  private readonly unranked: readonly Standing[];
  private readonly staying: number;
  private readonly tieBreaker: TieBreaker<Standing>;

  constructor(
    { plan, withdrawn }: TournamentState,
    group: Group,
    inside: ReadonlyMap<EntrantKey, Standing>,
    private readonly overall: ReadonlyMap<EntrantKey, Standing>,
  ) {
    const counting = goesByOverall(plan, group) ? overall : inside;
    const left = ({ entrant }: Standing): number => (withdrawn.get(entrant) ? 1 : 0);
    this.scoring = plan.scoring;
    this.unranked = [...counting.values()].sort((a, b) => left(a) - left(b) || a.seed - b.seed);
    this.staying = this.unranked.filter((standing) => !left(standing)).length;
    const rows = [...this.unranked];
    this.tieBreaker = new TieBreaker(rows, group.tieBreaks, plan.scoring, plan.seeds.length);
  }

  /** Best first, and sure as far as `places`. The next call orders the same array again. */
  ranked(places = this.unranked.length): readonly Standing[] {
    const { unranked, staying, scoring, tieBreaker } = this;
    // A season may open with weeks of matches between groups, which are then all there is to go by.
    const begun = unranked.some(hasPlayed);
    for (let place = 0; place < unranked.length; place++) {
      const standing = (tieBreaker.rows[place] = unranked[place] as Standing);
      const record = begun ? standing : (this.overall.get(standing.entrant) ?? standing);
      // A team that has not played is below any that has a point, and above any that has only lost.
      tieBreaker.measures[place] = scoring.byShare
        ? (shareOf(scoring.points, record) ?? Number.MIN_VALUE)
        : record.points;
    }
    tieBreaker.order(0, staying, places);
    tieBreaker.order(staying, unranked.length, places);
    return tieBreaker.rows;
  }
}

function hasPlayed(standing: Standing): boolean {
  return playedBy(standing) > 0;
}

export function blankStanding(plan: Plan, entrant: EntrantKey): Standing {
  return {
    entrant,
    seed: at(plan.seeds, entrant),
    wins: 0,
    draws: 0,
    losses: 0,
    byes: 0,
    points: 0,
    level: 0,
    scored: 0,
    conceded: 0,
    buchholz: 0,
    balance: 0,
    met: [],
    encounters: [],
    decidedBy: null,
  };
}

function recordsOf(
  state: TournamentState,
  group: Group,
  fixtures: readonly FixtureKey[],
): Map<EntrantKey, Standing> {
  const records = new Map(group.entrants.map((key) => [key, blankStanding(state.plan, key)]));
  for (const fixture of fixtures) {
    if (!state.isOver(fixture) || isStruckOut(state, fixture)) continue;
    const [upper, lower] = state.occupantsOf(fixture);
    addFixture(records.get(upper), lower, state, fixture);
    addFixture(records.get(lower), upper, state, fixture);
  }
  addPoints(records, state.plan);
  addBuchholz(records);
  return records;
}

/** Whether a table's fixture is of an entrant whose results were struck. Its score does not count. */
function isStruck(state: TournamentState, fixture: FixtureKey): boolean {
  if (state.struck.size === 0 || at(state.plan.places, fixture).round.inBracket) return false;
  return state.occupantsOf(fixture).some((key) => state.struck.has(key));
}

/** Whether a fixture counts for nothing. In a Swiss its win stands, or its winner would be a round short. */
export function isStruckOut(state: TournamentState, fixture: FixtureKey): boolean {
  return isStruck(state, fixture) && state.plan.pairedRounds.length === 0;
}

function addFixture(
  record: Standing | undefined,
  opponent: Occupant,
  state: TournamentState,
  fixture: FixtureKey,
): void {
  if (!record) return;
  const won = state.winners[fixture] === record.entrant;
  const result = won ? 'win' : state.statuses[fixture] === 'drawn' ? 'draw' : 'loss';
  record[COLUMNS[result]]++;
  if (opponent < 0) {
    record.byes++;
    return;
  }
  record.met.push(opponent);
  const [event] = state.seriesOf(fixture);
  const final = scoreOf(event?.result);
  const side = event?.meeting.home === record.entrant ? 'home' : 'visitor';
  if (event && final && !state.isNeutral(event.meeting)) record.balance += side === 'home' ? 1 : -1;
  // A winner that was picked with no score has an empty scoreline.
  const score =
    final?.scoreline && !isStruck(state, fixture)
      ? { scored: final.tally[side], conceded: final.tally[other(side)] }
      : null;
  record.encounters.push({ opponent, result, score });
  record.scored += score?.scored ?? 0;
  record.conceded += score?.conceded ?? 0;
}

/** Works out the points of each record from its results. */
export function addPoints(records: ReadonlyMap<EntrantKey, Standing>, { scoring }: Plan): void {
  const { points } = scoring;
  // Points come in halves.
  let halves = 2 * (points.win - points.loss);
  for (const record of records.values()) {
    record.points = pointsFor(points, record);
    halves = commonDivisor(halves, 2 * record.points);
  }
  for (const record of records.values()) record.level = (2 * record.points) / halves;
}

export function addBuchholz(records: ReadonlyMap<EntrantKey, Standing>): void {
  for (const record of records.values()) {
    record.buchholz = 0;
    for (const key of record.met) record.buchholz += records.get(key)?.points ?? 0;
  }
}

function commonDivisor(a: number, b: number): number {
  return b === 0 ? a : commonDivisor(b, a % b);
}
