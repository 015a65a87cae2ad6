import { at } from '../../base/arrays';
import { fixtureOfSeat, isDrawn, seatsOf, type FixtureKey, type Plan } from '../layout/plan';
import { isResult } from '../play/events';
import type { Amendment } from '../setup/amendment';
import type { EntrantKey } from '../setup/entrant';
import type { Tournament } from '../tournament';

// Changing a draw as little as will keep chosen entrants apart.

/** An entrant's place in the draw. */
interface DrawPlace {
  readonly holder: EntrantKey;
  /** Its seat in a bracket, or its group. */
  readonly position: number;
  /** It can be swapped with places of the same pool. Null if it must stay. */
  readonly pool: string | null;
}

/** A search is given up after looking at this many places, so that a refusal comes quickly. */
const MOST_STEPS = 1_000_000;

/** Exchanges that leave no two wished apart in one group, or null. */
export function partedInGroups({ journal }: Tournament): Amendment[] | null {
  const { state, plan, events } = journal;
  const fixed = new Set([
    ...events.filter(isResult).flatMap(({ meeting }) => [meeting.home, meeting.visitor]),
    ...[...plan.absences.values()].flatMap((absent) => [...absent]),
  ]);
  const places = plan.groups.flatMap(({ entrants }, position) =>
    entrants
      .filter((holder) => !state.withdrawn.has(holder))
      .map((holder) => ({ holder, position, pool: fixed.has(holder) ? null : '' })),
  );
  const swaps = swapsApart(plan, places, [places.map(({ position }) => position)]);
  return swaps && swaps.map(([a, b]) => ({ kind: 'exchange', entrants: [a.holder, b.holder] }));
}

/**
 * Swaps that put those wished apart in different halves or, failing that, quarters, and so on down
 * to different matches. Null if even that fails. Nobody leaves a region, or a round once it has played.
 */
export function partedInBracket({ journal }: Tournament): Amendment[] | null {
  const { state, plan } = journal;
  const byHolder = new Map<EntrantKey, DrawPlace>();
  const roads = new Map<EntrantKey, FixtureKey[]>();
  const earlier = new Map<EntrantKey, number>();
  for (const fixture of plan.order) {
    const { section, round } = at(plan.places, fixture);
    if (!round.inBracket || section.kind === 'third-place') continue;
    for (const seat of seatsOf(fixture)) {
      const holder = at(state.seats, seat);
      if (holder < 0 || state.withdrawn.has(holder)) continue;
      if (state.statuses[fixture] === 'bye' && !earlier.has(holder)) earlier.set(holder, seat);
      if (state.isOver(fixture)) {
        if (state.statuses[fixture] !== 'bye') earlier.delete(holder);
        continue;
      }
      // One that has come through a bye is moved from its seat before that.
      const position = earlier.get(holder) ?? seat;
      const from = at(plan.places, fixtureOfSeat(position));
      const stays = state.seriesOf(fixture).length > 0 || round.id.startsWith('g');
      const stretch = isDrawn(at(plan.sources, position)) ? 'draw' : from.round.id;
      roads.set(holder, roadFrom(plan, fixture));
      byHolder.set(holder, {
        holder,
        position,
        pool: stays ? null : `${stretch} ${from.section.name}`,
      });
    }
  }
  const places = [...byHolder.values()];
  const longest = Math.max(...[...roads.values()].map(({ length }) => length));
  const divisions = Array.from({ length: longest }, (_, depth) =>
    places.map(({ holder }) => {
      const road = roads.get(holder) ?? [];
      return at(road, Math.min(depth + 1, road.length - 1));
    }),
  );
  const swaps = swapsApart(plan, places, divisions);
  return swaps && swaps.map(([a, b]) => ({ kind: 'swap', seats: [a.position, b.position] }));
}

/** The fixtures from the final back to this one. */
function roadFrom(plan: Plan, fixture: FixtureKey): FixtureKey[] {
  const seat = at(plan.winnerSeats, fixture);
  return seat < 0 ? [fixture] : [...roadFrom(plan, fixtureOfSeat(seat)), fixture];
}

/**
 * Swaps, to be made in order, after which no two that are wished apart share a cell. A division
 * gives each place its cell, and the first that can be met is used. Higher seeds keep their places
 * where they can, and the others take those of the nearest seeds.
 */
function swapsApart(
  { apart, seeds }: Plan,
  places: readonly DrawPlace[],
  divisions: readonly (readonly number[])[],
): [DrawPlace, DrawPlace][] | null {
  const seedAt = places.map(({ holder }) => at(seeds, holder));
  const canMove = (place: number): number => Number(at(places, place).pool !== null);
  const wished = [...places.keys()]
    .filter((place) => apart.has(at(places, place).holder))
    .sort((a, b) => canMove(a) - canMove(b) || at(seedAt, a) - at(seedAt, b));
  const seekers = wished.map((own, turn): Seeker => {
    const { holder, pool } = at(places, own);
    // Of two seeds that are equally near, the lower is disturbed.
    const distance = (place: number): number =>
      Math.abs(at(seedAt, place) - at(seedAt, own) - 0.25);
    const options = [...places.keys()]
      .filter((place) => (pool === null ? place === own : at(places, place).pool === pool))
      .sort((a, b) => distance(a) - distance(b));
    const isRival = (other: number): boolean =>
      apart.get(holder)?.has(at(places, at(wished, other)).holder) ?? false;
    return { options, rivals: [...wished.keys()].slice(0, turn).filter(isRival) };
  });

  for (const cells of divisions) {
    const chosen = placesApart(seekers, cells);
    if (!chosen) continue;
    const holders = places.map(({ holder }) => holder);
    const held = (place: number): DrawPlace => ({
      ...at(places, place),
      holder: at(holders, place),
    });
    return chosen.flatMap((to, turn): [DrawPlace, DrawPlace][] => {
      const from = holders.indexOf(at(places, at(wished, turn)).holder);
      const [mover, moved] = [held(from), held(to)];
      [holders[from], holders[to]] = [moved.holder, mover.holder];
      return from === to ? [] : [[mover, moved]];
    });
  }
  return null;
}

/** An entrant that needs a place: those it could take, best first, and the earlier seekers to avoid. */
interface Seeker {
  readonly options: readonly number[];
  readonly rivals: readonly number[];
}

/** A place for each seeker, outside the cells of its rivals, found by backtracking. */
function placesApart(seekers: readonly Seeker[], cells: readonly number[]): number[] | null {
  const chosen: number[] = [];
  let steps = 0;
  const search = (): boolean => {
    const seeker = seekers[chosen.length];
    if (!seeker) return true;
    const closed = new Set(seeker.rivals.map((rival) => at(cells, at(chosen, rival))));
    steps += seeker.rivals.length;
    for (const place of seeker.options) {
      if (steps++ > MOST_STEPS) return false;
      if (closed.has(at(cells, place)) || chosen.includes(place)) continue;
      // Another place of the same cell would do no better.
      closed.add(at(cells, place));
      chosen.push(place);
      if (search()) return true;
      chosen.pop();
    }
    return false;
  };
  return search() ? chosen : null;
}
