import { at } from '../../base/arrays';
import type { Luck } from '../../dice/luck';
import type { Ending, Endings } from '../../sports/core/sport';
import type { FixtureKey } from '../../tournament/layout/plan';
import type { Encounter } from '../../tournament/play/tie-breaks';
import type { EntrantKey } from '../../tournament/setup/entrant';
import type { Tournament } from '../../tournament/tournament';
import type { MeetingEndings } from './meeting-endings';
import { TrialMatch } from './trial-match';
import { AddedResults, type TrialTable } from './trial-table';

interface Scheduled {
  readonly match: TrialMatch;
  readonly endings: Endings;
  /** In `AddedResults`. */
  readonly homeSlot: number;
  readonly visitorSlot: number;
}

/** The tables' matches whose entrants are known: all of a league, and a Swiss round that is paired. */
export class TrialSchedule {
  readonly matches = new Map<FixtureKey, TrialMatch>();
  private readonly scheduled: Scheduled[] = [];
  private readonly ending: Ending = { home: 0, visitor: 0, lead: 0 };

  /** It gives the records of `tables` an encounter for each match, which every trial fills in. */
  constructor(
    { journal, sport }: Tournament,
    tables: readonly TrialTable[],
    endings: MeetingEndings,
  ) {
    const { state, plan } = journal;
    const tableOf = new Map(
      tables.flatMap((table) => table.group.entrants.map((key) => [key, table])),
    );
    const enter = (key: EntrantKey, encounter: Encounter, outside: boolean): number => {
      const table = tableOf.get(key);
      for (const records of new Set([table?.overall, outside ? undefined : table?.inside])) {
        records?.get(key)?.met.push(encounter.opponent);
        records?.get(key)?.encounters.push(encounter);
      }
      return AddedResults.slot(key, outside);
    };
    for (const fixture of state.fromFirstOpen()) {
      const { round, group } = at(plan.places, fixture);
      if (round.inBracket || state.statuses[fixture] !== 'ready') continue;
      const meeting = state.meeting(fixture);
      const match = new TrialMatch(meeting.home, meeting.visitor, !sport.scoresOnly);
      this.matches.set(fixture, match);
      this.scheduled.push({
        match,
        endings: endings.of(meeting),
        homeSlot: enter(meeting.home, match.home, group === null),
        visitorSlot: enter(meeting.visitor, match.visitor, group === null),
      });
    }
  }

  play(luck: Luck, added: AddedResults): void {
    const { ending } = this;
    for (const { match, endings, homeSlot, visitorSlot } of this.scheduled) {
      match.play(endings, luck, ending);
      added.add(homeSlot, ending.lead);
      added.add(visitorSlot, 0 - ending.lead);
    }
  }
}
