import type { Group } from '../../tournament/layout/plan';
import {
  blankStanding,
  groupStandingsOf,
  TableRanking,
  type Standing,
} from '../../tournament/play/standings';
import type { TournamentState } from '../../tournament/play/state';
import type { EntrantKey } from '../../tournament/setup/entrant';
import { pointsFor, type TablePoints } from '../../tournament/setup/table-points';

/**
 * The results that a trial has added: for each entrant, its losses, draws and wins within its
 * group, and then the same outside it.
 */
export class AddedResults {
  readonly counts: Int32Array;

  constructor(keys: number) {
    this.counts = new Int32Array(6 * keys);
  }

  /** Where an entrant's draws are counted. */
  static slot(entrant: EntrantKey, outside: boolean): number {
    return 6 * entrant + (outside ? 4 : 1);
  }

  /** `lead` is 1 for a win, 0 for a draw and -1 for a loss. */
  add(slot: number, lead: number): void {
    this.counts[slot + lead] = (this.counts[slot + lead] ?? 0) + 1;
  }
}

/** A real record, and the copy of it that trials add to. */
interface TrialRecord {
  readonly real: Standing;
  readonly copy: Standing;
  /** Whether matches outside the group count in it. */
  readonly overall: boolean;
}

/** One group's table in a trial. It starts from the real records, and is ranked by the real rules. */
export class TrialTable {
  /** One and the same where the group has no matches outside it. */
  readonly inside: ReadonlyMap<EntrantKey, Standing>;
  readonly overall: ReadonlyMap<EntrantKey, Standing>;
  readonly ranking: TableRanking;
  private readonly records: TrialRecord[] = [];
  private readonly points: TablePoints;

  constructor(
    state: TournamentState,
    readonly group: Group,
  ) {
    const standings = groupStandingsOf(state, group);
    const copied = (
      from: ReadonlyMap<EntrantKey, Standing> | null,
      overall: boolean,
    ): Map<EntrantKey, Standing> =>
      new Map(
        group.entrants.map((key) => {
          const copy = blankStanding(state.plan, key);
          const real = from?.get(key) ?? blankStanding(state.plan, key);
          copy.met.push(...real.met);
          copy.encounters.push(...real.encounters);
          this.records.push({ real, copy, overall });
          return [key, copy];
        }),
      );
    this.overall = copied(standings.overall, true);
    this.inside = group.outside.length > 0 ? copied(standings.inside, false) : this.overall;
    this.ranking = new TableRanking(state, group, this.inside, this.overall);
    this.points = state.plan.scoring.points;
  }

  /** Brings each record's results and points up to date. */
  count({ counts }: AddedResults): void {
    for (const { real, copy, overall } of this.records) {
      const slot = AddedResults.slot(real.entrant, false);
      copy.losses = real.losses + (counts[slot - 1] ?? 0);
      copy.draws = real.draws + (counts[slot] ?? 0);
      copy.wins = real.wins + (counts[slot + 1] ?? 0);
      if (overall) {
        const outside = AddedResults.slot(real.entrant, true);
        copy.losses += counts[outside - 1] ?? 0;
        copy.draws += counts[outside] ?? 0;
        copy.wins += counts[outside + 1] ?? 0;
      }
      copy.points = pointsFor(this.points, copy);
    }
  }
}
