import { at } from '../../base/arrays';
import {
  isDrawn,
  seatsOf,
  type FixtureKey,
  type Group,
  type Round,
  type SeatKey,
} from '../layout/plan';
import type { Entrant, EntrantKey } from '../setup/entrant';
import { entrantOf, type Tournament } from '../tournament';

/** A place in a round: a seat, or an entrant wherever it is, such as one that is resting. */
export type RoundPlace = { readonly seat: SeatKey } | { readonly entrant: EntrantKey };

/** An entrant of the tables with no seat in a round. */
export interface IdleEntrant {
  readonly entrant: Entrant;
  readonly group: Group;
  /** A Swiss entrant is `waiting` if it joined or came back after the round was paired. */
  readonly reason: 'resting' | 'sitting-out' | 'waiting';
}

/** The rounds that the draw fills: the first, and after play-ins the next as well. */
export function drawRoundsOf({ journal }: Tournament): Round[] {
  const { stages, sources } = journal.plan;
  const { rounds, kind } = at(stages, 0);
  if (kind === 'tables') return rounds.slice(0, 1);
  return rounds.filter(({ fixtures }) =>
    fixtures.flatMap(seatsOf).some((seat) => isDrawn(at(sources, seat))),
  );
}

/** Leaves out those that have withdrawn, and those of a Swiss round that is not being played. */
export function idleIn(tournament: Tournament, round: Round): IdleEntrant[] {
  const { state, plan } = tournament.journal;
  if (round.inBracket) return [];
  const seated = new Set(round.fixtures.flatMap((fixture) => state.occupantsOf(fixture)));
  const sitting = new Set(
    (tournament.amendments ?? []).flatMap((each) =>
      each.kind === 'absence' && each.round === round.number ? each.entrant : [],
    ),
  );
  const isSwiss = plan.pairedRounds.length > 0;
  const isOpen = round.fixtures.some((fixture) => state.statuses[fixture] === 'ready');
  return plan.groups.flatMap((group) => {
    if (!group.section.rounds.some(({ id }) => id === round.id)) return [];
    return group.entrants.flatMap((key): IdleEntrant[] => {
      if (seated.has(key) || state.withdrawn.has(key)) return [];
      const entrant = entrantOf(tournament, key);
      if (sitting.has(key)) return [{ entrant, group, reason: 'sitting-out' }];
      if (!isSwiss) return [{ entrant, group, reason: 'resting' }];
      const joined = !plan.absences.get(round.number)?.has(key);
      return isOpen && joined ? [{ entrant, group, reason: 'waiting' }] : [];
    });
  });
}

/** A round with any other whose places can be swapped with its own. */
export function shownWith(tournament: Tournament, round: Round): Round[] {
  const draw = drawRoundsOf(tournament);
  return draw.some(({ id }) => id === round.id) ? draw : [round];
}

/** Whether any of a round's fixtures can be played now. */
export function isPlayable({ journal: { state } }: Tournament, { fixtures }: Round): boolean {
  return fixtures.some((fixture) => state.statuses[fixture] === 'ready');
}

/** Whether its pairings are known and can still be swapped. Those of an own schedule never are. */
export function isChangeable(tournament: Tournament, round: Round): boolean {
  const { state } = tournament.journal;
  if (!round.inBracket) return !tournament.schedule && isPlayable(tournament, round);
  const isOpen = (fixture: FixtureKey): boolean =>
    !state.isOver(fixture) && state.seriesOf(fixture).length === 0;
  return round.fixtures.length > 1 && round.fixtures.some(isOpen);
}

export function changeableRounds(tournament: Tournament): Round[] {
  return tournament.journal.plan.stages
    .flatMap(({ rounds }) => rounds)
    .filter((round) => isChangeable(tournament, round));
}

/** A round's fixtures, without those of a Swiss that too few were there to fill. */
export function listedFixtures({ journal }: Tournament, round: Round): readonly FixtureKey[] {
  if (round.inBracket || journal.plan.pairedRounds.length === 0) return round.fixtures;
  return round.fixtures.filter((fixture) => journal.state.statuses[fixture] !== 'unneeded');
}
