import { memo } from '../../base/memo';
import type { Playoffs, SeatKey } from '../layout/plan';
import type { EntrantKey } from '../setup/entrant';
import { seededApart } from '../setup/kept-apart';
import { bracketOrder, bracketSize } from '../setup/seeding';
import { groupStandingsOf, playedBy, type GroupStandings, type Standing } from './standings';
import type { TournamentState } from './state';
import { differenceIn, scoringIn } from './tie-breaks';

/** An entrant's record for each match, in its group or out, so that any two groups can be compared. */
export interface GroupRecord {
  readonly entrant: EntrantKey;
  readonly seed: number;
  /** The index of its group in the plan. */
  readonly group: number;
  /** From 0. */
  readonly place: number;
  /** 1 if it left its table unfinished. */
  readonly left: number;
  readonly share: number;
  readonly margin: number;
  readonly scoring: number;
}

/** Kept for as long as a group's standings are, so that a result reworks only its own groups. */
const remembered = new WeakMap<GroupStandings, readonly GroupRecord[]>();

function recordsIn(state: TournamentState): GroupRecord[] {
  return state.plan.groups.flatMap((group, index) => {
    const standings = groupStandingsOf(state, group);
    const records = remembered.get(standings) ?? recordsFrom(state, standings, index);
    remembered.set(standings, records);
    return records;
  });
}

/** The records of a group's first `places`, added to any `records` so far. */
export function recordsFrom(
  state: TournamentState,
  { ranked, overall }: Pick<GroupStandings, 'ranked' | 'overall'>,
  group: number,
  places = ranked.length,
  records: GroupRecord[] = [],
): GroupRecord[] {
  const { scoring, playoffs, between } = state.plan;
  // With matches in hand a team may have a better share than one above it, but never overtakes it.
  // It may by its matches outside the group, which the places take no notice of.
  let share = Infinity;
  for (let place = 0; place < Math.min(places, ranked.length); place++) {
    const counting = ranked[place] as Standing;
    const standing = (between.size > 0 && overall.get(counting.entrant)) || counting;
    const { entrant, seed, points, encounters } = standing;
    const played = Math.max(playedBy(standing), 1);
    const own = points / played;
    share = playoffs?.byRecord && between.size === 0 ? Math.min(share, own) : own;
    const scored = scoringIn(encounters, scoring) / (scoring.lowWins ? 1 : played);
    records.push({
      entrant,
      seed,
      group,
      place,
      left: state.withdrawn.get(entrant) ? 1 : 0,
      share,
      margin: differenceIn(encounters, scoring) / played,
      scoring: playoffs?.byRecord ? scored : 0,
    });
  }
  return records;
}

function byScores(a: GroupRecord, b: GroupRecord): number {
  return b.margin - a.margin || b.scoring - a.scoring || a.seed - b.seed;
}

export function byPlace(a: GroupRecord, b: GroupRecord): number {
  return a.left - b.left || a.place - b.place || b.share - a.share || byScores(a, b);
}

function byShare(a: GroupRecord, b: GroupRecord): number {
  return a.left - b.left || b.share - a.share || a.place - b.place || byScores(a, b);
}

/** Everyone in the tables, best first: by place in a group, and then by record. */
export function tableOrder(state: TournamentState): EntrantKey[] {
  return recordsIn(state)
    .sort(byPlace)
    .map(({ entrant }) => entrant);
}

/** Those that go on as things stand, in the order of their seeds. The wildcards come last. */
export function qualifiedIn(state: TournamentState, playoffs: Playoffs): GroupRecord[] {
  return qualifiedAmong(recordsIn(state), playoffs);
}

export function qualifiedAmong(records: readonly GroupRecord[], playoffs: Playoffs): GroupRecord[] {
  const direct: GroupRecord[] = [];
  const rest: GroupRecord[] = [];
  for (const record of records) (record.place < playoffs.advance ? direct : rest).push(record);
  return bestOf(direct, byPlace, direct.length).concat(bestOf(rest, byShare, playoffs.wildcards));
}

/** Up to this many are picked by insertion, which in a trial of title odds is quicker than sorting. */
const FEW = 48;

function bestOf(records: GroupRecord[], order: typeof byPlace, most: number): GroupRecord[] {
  if (most > FEW) return records.sort(order).slice(0, most);
  const best: GroupRecord[] = [];
  for (const record of records) {
    let place = best.length;
    for (; place > 0 && order(record, best[place - 1] as GroupRecord) < 0; place--) {
      if (place < most) best[place] = best[place - 1] as GroupRecord;
    }
    if (place < most) best[place] = record;
  }
  return best;
}

const usualOrder = memo(
  (teams: number) => teams,
  (teams) => bracketOrder(bracketSize(teams)),
);

/** Where those that go on sit, from the top of the bracket. None if each group has its own seats. */
export function seededSeats(
  qualified: readonly GroupRecord[],
  { seats }: Playoffs,
): { seat: SeatKey; entrant: EntrantKey }[] {
  if (seats.length === 0) return [];
  const usual = usualOrder(qualified.length);
  const lines = seededApart(qualified, usual.length);
  const taken: { seat: SeatKey; entrant: EntrantKey }[] = [];
  for (let line = 0; line < lines.length; line++) {
    const team = lines[line];
    if (team) taken.push({ seat: seats[usual[line] ?? 0] ?? -1, entrant: team.entrant });
  }
  return taken;
}
