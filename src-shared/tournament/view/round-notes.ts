import { at } from '../../base/arrays';
import { counted, listed } from '../../base/words';
import type { FixtureKey, Round } from '../layout/plan';
import type { StationCall } from '../play/stations';
import { swissPlayers } from '../play/swiss-players';
import { lateEntrantsIn } from '../setup/amendment';
import type { Entrant, EntrantKey } from '../setup/entrant';
import { entrantOf, withStationsFilled, type Tournament } from '../tournament';
import { idleIn } from './round-places';
import { pairingEventOf } from './swiss-round';

// What to tell the players about a round's pairings, on screen and on paper.

const MOST_NAMED = 6;

function someOf(items: readonly string[]): string {
  if (items.length <= MOST_NAMED) return listed(items);
  return listed([...items.slice(0, MOST_NAMED - 1), `${items.length - MOST_NAMED + 1} more`]);
}

function versus(tournament: Tournament, pair: readonly EntrantKey[]): string {
  return pair.map((key) => entrantOf(tournament, key).name).join(' v ');
}

function pairsIn({ journal }: Tournament, { fixtures }: Round): [EntrantKey, EntrantKey][] {
  return fixtures
    .map((fixture) => journal.state.occupantsOf(fixture))
    .filter(([upper, lower]) => upper >= 0 && lower >= 0);
}

/** For a Swiss round that repeats a pairing; otherwise null. */
export function rematchNotice(tournament: Tournament, round: Round): string | null {
  const { state, plan } = tournament.journal;
  if (tournament.format.kind !== 'swiss' || round.inBracket) return null;
  const pairs = pairsIn(tournament, round);
  if (pairs.length === 0) return null;
  const keyOf = ([a, b]: readonly [EntrantKey, EntrantKey]): number =>
    Math.min(a, b) * plan.seeds.length + Math.max(a, b);
  const earlier = at(plan.stages, 0).rounds.filter(({ order }) => order < round.order);
  const met = new Set(earlier.flatMap((each) => pairsIn(tournament, each).map(keyOf)));
  const again = pairs
    .filter((pair) => met.has(keyOf(pair)))
    .map((pair) => versus(tournament, pair));
  if (again.length === 0) return null;
  // Only a round that the organiser has had no hand in is known to have as few as it could.
  const isForced =
    !tournament.amendments &&
    state.withdrawn.size === 0 &&
    !pairingEventOf(tournament, round.id)?.byHand;
  const rematches = counted(again.length, 'rematch', 'rematches');
  return `${round.name} ${isForced ? 'cannot be paired with fewer than' : 'has'} ${rematches}: ${listed(again)}.`;
}

/** Rematches, wishes that could not be met, and unfair sides, in a Swiss round still being played. */
export function pairingWarning(tournament: Tournament, round: Round): string | null {
  const { state, plan } = tournament.journal;
  const due = plan.pairedRounds.find((each) => each.round.id === round.id);
  const open = round.fixtures.filter((fixture) => state.statuses[fixture] === 'ready');
  if (!due || open.length === 0) return rematchNotice(tournament, round);
  const together = pairsIn(tournament, round)
    .filter(([upper, lower]) => plan.apart.get(upper)?.has(lower))
    .map((pair) => versus(tournament, pair));
  const must = new Map(swissPlayers(state, due).map((player) => [player.entrant, player.must]));
  const unfair = open
    .map((fixture) => state.meeting(fixture))
    .filter((meeting) => !state.isNeutral(meeting))
    .flatMap(({ home, visitor }) => [
      ...(must.get(home) === -1 ? [`${entrantOf(tournament, home).name} at home`] : []),
      ...(must.get(visitor) === 1 ? [`${entrantOf(tournament, visitor).name} away`] : []),
    ]);
  const notes = [
    rematchNotice(tournament, round),
    together.length > 0 && `Not kept apart: ${someOf(together)}.`,
    unfair.length > 0 && `Once too often: ${someOf(unfair)}.`,
  ];
  return notes.filter(Boolean).join(' ') || null;
}

/** Who sits a round out, or is waiting for a seat in it. */
export function idleNote(tournament: Tournament, round: Round): string | null {
  if (tournament.schedule || (!tournament.amendments && tournament.format.kind !== 'swiss'))
    return null;
  const idle = idleIn(tournament, round);
  const note = (label: string, why: string): string | false => {
    const names = idle.filter(({ reason }) => reason === why).map(({ entrant }) => entrant.name);
    return names.length > 0 && `${label}: ${someOf(names)}.`;
  };
  const notes = [note('Sitting out', 'sitting-out'), note('Not paired', 'waiting')];
  return notes.filter(Boolean).join(' ') || null;
}

/** The matches and byes that a change brings about, or moves to another round. Null if none. */
export function changedPairings(before: Tournament, after: Tournament): string | null {
  const keyIn = ({ journal }: Tournament, fixture: FixtureKey): string =>
    `${at(journal.plan.places, fixture).round.id} ${journal.state.occupantsOf(fixture).sort().join()}`;
  const old = new Set(before.journal.plan.order.map((fixture) => keyIn(before, fixture)));
  const { state, plan } = after.journal;
  const changes = plan.order
    .filter((fixture) => ['ready', 'bye'].includes(at(state.statuses, fixture)))
    .filter((fixture) => !old.has(keyIn(after, fixture)))
    .map((fixture) => {
      const { name } = at(plan.places, fixture).round;
      if (state.isOver(fixture)) {
        return `a bye for ${entrantOf(after, at(state.winners, fixture)).name} (${name})`;
      }
      const { home, visitor } = state.meeting(fixture);
      return `${versus(after, [home, visitor])} (${name})`;
    });
  const notes = [changes.length > 0 && `This makes ${someOf(changes)}.`, calledOff(before, after)];
  return notes.filter(Boolean).join(' ') || null;
}

/** The matches at a table that new pairings do away with. They may be under way off screen. */
export function calledOff(before: Tournament, after: Tournament): string | null {
  const pairOf = ({ entrants }: StationCall): string => entrants.toSorted().join();
  const kept = new Set(withStationsFilled(after).stations?.calls.map(pairOf));
  const gone = (before.stations?.calls ?? [])
    .filter((call) => call.station !== null && !kept.has(pairOf(call)))
    .map(({ entrants, station }) => `${versus(before, [...entrants])} at table ${station}`);
  return gone.length > 0 ? `This calls off ${someOf(gone)}.` : null;
}

/** How an entrant's tournament differs from the others': "Joined late", "Out for Round 2". */
export function entrantNotes(tournament: Tournament, { key, former }: Entrant): string[] {
  const { amendments = [], journal } = tournament;
  const { rounds } = at(journal.plan.stages, 0);
  const missed = amendments
    .flatMap((each) => (each.kind === 'absence' && each.entrant === key ? each.round : []))
    .sort((a, b) => a - b)
    .flatMap((number) => rounds.find((round) => round.number === number)?.name ?? []);
  return [
    ...(lateEntrantsIn(amendments).has(key) ? ['Joined late'] : []),
    ...(former ? [`In place of ${listed(former.map(({ name }) => name))}`] : []),
    ...(missed.length > 0 ? [`Out for ${listed(missed)}`] : []),
  ];
}
