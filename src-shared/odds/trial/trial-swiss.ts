import { at } from '../../base/arrays';
import type { Luck } from '../../dice/luck';
import type { Ending } from '../../sports/core/sport';
import { isPlannedNeutral, type FixtureKey, type PairedRound } from '../../tournament/layout/plan';
import { seatedStatus, unplayedWinner } from '../../tournament/play/seating';
import { addBuchholz, addPoints, type Standing } from '../../tournament/play/standings';
import type { Occupant } from '../../tournament/play/state';
import { pairPlayers, presentIn, seatsFor } from '../../tournament/play/swiss';
import {
  addSide,
  playersFrom,
  swissPasts,
  type SwissPast,
} from '../../tournament/play/swiss-players';
import type { Encounter } from '../../tournament/play/tie-breaks';
import type { EntrantKey } from '../../tournament/setup/entrant';
import type { Tournament } from '../../tournament/tournament';
import type { MeetingEndings } from './meeting-endings';
import { quickMatching } from '../matching/quick-matching';
import { TrialMatch } from './trial-match';
import type { TrialSchedule } from './trial-schedule';
import type { TrialSeating } from './trial-seating';
import { AddedResults, type TrialTable } from './trial-table';

interface RoundToPair {
  readonly due: PairedRound;
  /** The records of those that take part. */
  readonly present: Standing[];
}

/** The rounds of a Swiss that are still to be paired. Each trial pairs them by the real rules. */
export class TrialSwiss {
  readonly matches = new Map<FixtureKey, TrialMatch>();
  private readonly rounds: RoundToPair[];
  /** By entrant key, as are the next two. */
  private readonly records: Standing[] = [];
  /** How many opponents it has had before the first of those rounds. */
  private readonly metBefore: number[] = [];
  private readonly pastsBefore: SwissPast[];
  private pasts: SwissPast[] = [];
  private readonly ending: Ending = { home: 0, visitor: 0, lead: 0 };

  constructor(
    { journal: { state, plan }, sport }: Tournament,
    private readonly table: TrialTable,
    schedule: TrialSchedule,
    private readonly endings: MeetingEndings,
    private readonly seating: TrialSeating,
  ) {
    for (const [key, record] of table.overall) {
      this.records[key] = record;
      this.metBefore[key] = record.met.length;
    }
    this.rounds = plan.pairedRounds
      .filter(({ round }) => round.fixtures.some((key) => state.statuses[key] === 'waiting'))
      .map((due) => ({ due, present: presentIn(state, due).map((key) => at(this.records, key)) }));
    for (const fixture of this.rounds.flatMap(({ due }) => due.round.fixtures)) {
      this.matches.set(fixture, new TrialMatch(0, 0, !sport.scoresOnly));
    }
    const [first] = this.rounds;
    this.pastsBefore = first ? swissPasts(state, first.due) : [];
    for (const fixture of first ? schedule.matches.keys() : []) {
      const meeting = state.meeting(fixture);
      if (state.isNeutral(meeting)) continue;
      addSide(at(this.pastsBefore, meeting.home), 1);
      addSide(at(this.pastsBefore, meeting.visitor), -1);
    }
  }

  /** Call it once the round that is already paired has been played. */
  play(luck: Luck, added: AddedResults): void {
    const { table, seating } = this;
    this.pasts = this.pastsBefore.map((past) => ({ ...past }));
    for (const { entrant, met, encounters } of table.overall.values()) {
      met.length = encounters.length = this.metBefore[entrant] ?? 0;
    }
    for (const { due, present } of this.rounds) {
      table.count(added);
      addPoints(table.overall, seating.plan);
      // Only a bye goes by the order of the table.
      const standings = present.length % 2 === 0 ? present : this.inOrder(present);
      const players = playersFrom(seating.plan, due, standings, this.pasts);
      const seats = seatsFor(due.round, pairPlayers(players, due, quickMatching));
      due.round.fixtures.forEach((fixture, board) => {
        seating.seats[2 * fixture] = seats[2 * board] ?? 0;
        seating.seats[2 * fixture + 1] = seats[2 * board + 1] ?? 0;
        this.playFixture(fixture, luck, added);
      });
    }
  }

  private inOrder(records: readonly Standing[]): Standing[] {
    addBuchholz(this.table.overall);
    const wanted = new Set(records);
    return this.table.ranking.ranked().filter((record) => wanted.has(record));
  }

  private playFixture(fixture: FixtureKey, luck: Luck, added: AddedResults): void {
    const { seating, ending, pasts } = this;
    const status = seatedStatus(seating, fixture);
    if (status === 'unneeded') return;
    if (status !== 'ready')
      return this.passOver(fixture, unplayedWinner(seating, fixture, status), added);
    const match = this.matches.get(fixture) as TrialMatch;
    const home = seating.chooseHost(fixture, luck);
    const visitor = seating.opponent(fixture, home);
    const neutral = isPlannedNeutral(seating.plan, fixture);
    match.home.opponent = visitor;
    match.visitor.opponent = home;
    match.play(this.endings.between(home, visitor, neutral), luck, ending);
    added.add(AddedResults.slot(home, false), ending.lead);
    added.add(AddedResults.slot(visitor, false), 0 - ending.lead);
    this.meet(home, match.home);
    this.meet(visitor, match.visitor);
    if (neutral) return;
    addSide(pasts[home] as SwissPast, 1);
    addSide(pasts[visitor] as SwissPast, -1);
  }

  /** A bye, or a walkover that was given before a correction had its round paired again. */
  private passOver(fixture: FixtureKey, winner: Occupant, added: AddedResults): void {
    const { seating } = this;
    for (const key of seating.seats.subarray(2 * fixture, 2 * fixture + 2)) {
      if (key < 0) continue;
      added.add(AddedResults.slot(key, false), key === winner ? 1 : -1);
      const opponent = seating.opponent(fixture, key);
      const result = key === winner ? 'win' : 'loss';
      if (opponent >= 0) this.meet(key, { opponent, result, score: null });
    }
  }

  private meet(key: EntrantKey, encounter: Encounter): void {
    const { met, encounters } = this.records[key] as Standing;
    met.push(encounter.opponent);
    encounters.push(encounter);
    (this.pasts[key] as SwissPast).paired++;
  }
}
