import { at } from '../../base/arrays';
import type { Luck } from '../../dice/luck';
import type { Match } from '../../match/match';
import { finalOf, type FixtureKey } from '../../tournament/layout/plan';
import {
  byPlace,
  qualifiedAmong,
  recordsFrom,
  seededSeats,
  type GroupRecord,
} from '../../tournament/play/across-groups';
import { addBuchholz, type Standing } from '../../tournament/play/standings';
import { VACANT, type Occupant, type TournamentState } from '../../tournament/play/state';
import type { Tournament } from '../../tournament/tournament';
import { MeetingOdds } from '../meeting/meeting-odds';
import { pairOddsOf, rememberingPairs } from '../meeting/pair-odds';
import { MeetingEndings } from './meeting-endings';
import { TrialBracket } from './trial-bracket';
import type { TrialMatch } from './trial-match';
import { TrialSchedule } from './trial-schedule';
import { TrialSeating } from './trial-seating';
import { TrialSwiss } from './trial-swiss';
import { AddedResults, TrialTable } from './trial-table';

/**
 * Plays the rest of a tournament, again and again, with each result drawn from its exact
 * distribution. The matches of `begun` go on from where they stand. Tables are ranked, rounds
 * paired and brackets seeded by the code that does so for real.
 */
export class Trial {
  readonly seating: TrialSeating;
  private readonly state: TournamentState;
  private readonly final: FixtureKey | null;
  /** None once they are all finished, and have sent their teams on. */
  private readonly tables: TrialTable[];
  private readonly added: AddedResults;
  private readonly schedule: TrialSchedule;
  private readonly swiss: TrialSwiss | null;
  private readonly bracket: TrialBracket;

  constructor(tournament: Tournament, begun: readonly Match[] = []) {
    const { state, plan } = tournament.journal;
    const odds = new MeetingOdds(
      tournament,
      begun,
      rememberingPairs(tournament, pairOddsOf(tournament)),
    );
    const endings = new MeetingEndings(tournament, odds);
    this.state = state;
    this.final = finalOf(plan);
    this.seating = new TrialSeating(state);
    const settled = this.final !== null && plan.groups.every((group) => state.isFinished(group));
    this.tables = settled ? [] : plan.groups.map((group) => new TrialTable(state, group));
    this.added = new AddedResults(plan.seeds.length);
    this.schedule = new TrialSchedule(tournament, this.tables, endings);
    this.swiss =
      settled || plan.pairedRounds.length === 0
        ? null
        : new TrialSwiss(tournament, at(this.tables, 0), this.schedule, endings, this.seating);
    this.bracket = new TrialBracket(state, odds, this.seating);
  }

  /** Gives the champion, or `VACANT`. `seating` then says who got where. */
  play(luck: Luck): Occupant {
    const { added, final } = this;
    added.counts.fill(0);
    this.schedule.play(luck, added);
    this.swiss?.play(luck, added);
    for (const table of this.tables) {
      table.count(added);
      if (this.swiss) addBuchholz(table.overall);
    }
    if (final === null) return this.bestOfTables();
    if (this.tables.length > 0) this.sendOn();
    this.bracket.play(luck);
    return this.seating.winners[final] ?? VACANT;
  }

  /** How a table's fixture went in the latest trial, if it was played there. */
  matchAt(fixture: FixtureKey): TrialMatch | undefined {
    return this.schedule.matches.get(fixture) ?? this.swiss?.matches.get(fixture);
  }

  private bestOfTables(): Occupant {
    let best: GroupRecord | null = null;
    for (let group = 0; group < this.tables.length; group++) {
      const { ranking, overall } = this.tables[group] as TrialTable;
      const [first] = recordsFrom(this.state, { ranked: ranking.ranked(1), overall }, group, 1);
      if (first && (!best || byPlace(first, best) < 0)) best = first;
    }
    return best && !best.left ? best.entrant : VACANT;
  }

  private sendOn(): void {
    const { state, tables } = this;
    const { seats, tablePlaces } = this.seating;
    const { playoffs } = state.plan;
    if (!playoffs) return;
    const records: GroupRecord[] = [];
    for (let index = 0; index < tables.length; index++) {
      const { group, ranking, overall } = tables[index] as TrialTable;
      // Where matches between groups count, a wildcard may come from any place.
      const needed = playoffs.wildcards > 0 ? group.entrants.length : playoffs.advance;
      const ranked = ranking.ranked(needed);
      if (playoffs.byRecord) recordsFrom(state, { ranked, overall }, index, needed, records);
      if (group.qualifiers.length === 0 || state.isFinished(group)) continue;
      for (const { place, seat } of group.qualifiers) {
        const { entrant } = ranked[place] as Standing;
        tablePlaces[entrant] = place;
        seats[seat] = entrant;
      }
    }
    const qualified = qualifiedAmong(records, playoffs);
    qualified.forEach(({ entrant }, seed) => (tablePlaces[entrant] = seed));
    if (qualified.length === 0) return;
    for (const { seat, entrant } of seededSeats(qualified, playoffs)) seats[seat] = entrant;
  }
}
