import type { Playoffs } from '../layout/plan';
import type { EntrantKey } from '../setup/entrant';
import { groupStandingsOf, playedBy, type GroupStandings } from './standings';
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

function recordsFrom(
  state: TournamentState,
  { ranked, overall }: GroupStandings,
  group: number,
): GroupRecord[] {
  const { scoring, playoffs, between } = state.plan;
  // With matches in hand a team may have a better share than one above it, but never overtakes it.
  // It may by its matches outside the group, which the places take no notice of.
  let share = Infinity;
  return ranked.map((counting, place) => {
    const standing = overall.get(counting.entrant) ?? counting;
    const { entrant, seed, points, encounters } = standing;
    const played = Math.max(playedBy(standing), 1);
    const own = points / played;
    share = playoffs?.byRecord && between.size === 0 ? Math.min(share, own) : own;
    const scored = scoringIn(encounters, scoring) / (scoring.lowWins ? 1 : played);
    return {
      entrant,
      seed,
      group,
      place,
      left: state.withdrawn.get(entrant) ? 1 : 0,
      share,
      margin: differenceIn(encounters, scoring) / played,
      scoring: playoffs?.byRecord ? scored : 0,
    };
  });
}

function byScores(a: GroupRecord, b: GroupRecord): number {
  return b.margin - a.margin || b.scoring - a.scoring || a.seed - b.seed;
}

function byPlace(a: GroupRecord, b: GroupRecord): number {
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
  const records = recordsIn(state);
  const direct = records.filter(({ place }) => place < playoffs.advance);
  const rest = records.filter(({ place }) => place >= playoffs.advance);
  return [...direct.sort(byPlace), ...rest.sort(byShare).slice(0, playoffs.wildcards)];
}
