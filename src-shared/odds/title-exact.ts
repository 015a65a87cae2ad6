import { at } from '../base/arrays';
import { undecided } from '../dice/distribution';
import type { Match } from '../match/match';
import {
  finalOf,
  seatsOf,
  sourceIndex,
  type FixtureKey,
  type Round,
} from '../tournament/layout/plan';
import { championIn } from '../tournament/play/places';
import { UNDECIDED, type TournamentState } from '../tournament/play/state';
import type { Tournament } from '../tournament/tournament';
import { MeetingOdds } from './meeting/meeting-odds';

/**
 * An entrant's chance of taking a seat. Under the balanced home rule, it is listed once for each
 * `balance` (times as host less times as guest) that it may arrive with.
 */
interface SeatChance {
  readonly entrant: number;
  readonly balance: number;
  readonly chance: number;
}

/**
 * For each of `rounds` and lastly for the title, every entrant's chance, by key. The two seats of a
 * knockout's fixture depend on no common match, so their chances multiply.
 */
export function exactChances(
  tournament: Tournament,
  rounds: readonly Round[],
  begun: readonly Match[],
): Float64Array[] {
  const { state, plan } = tournament.journal;
  const odds = new MeetingOdds(tournament, begun);
  const winners = new Map<number, SeatChance[]>();

  const sure = (entrant: number): SeatChance[] =>
    entrant < 0 ? [] : [{ entrant, balance: at(state.balances, entrant), chance: 1 }];
  const arrivals = (seat: number): SeatChance[] => {
    const entrant = at(state.seats, seat);
    return entrant === UNDECIDED ? winnersOf(sourceIndex(at(plan.sources, seat))) : sure(entrant);
  };
  const winnersOf = (fixture: FixtureKey): SeatChance[] => {
    const found = winners.get(fixture);
    if (found) return found;
    const playing = (seat: number): SeatChance[] =>
      arrivals(seat).filter(({ entrant }) => !state.withdrawn.has(entrant));
    const next = meet(state, odds, fixture, playing(2 * fixture), playing(2 * fixture + 1));
    winners.set(fixture, next);
    return next;
  };
  const column = (places: SeatChance[][]): Float64Array => {
    const chances = new Float64Array(plan.seeds.length);
    for (const place of places) {
      for (const { entrant, chance } of place) chances[entrant] = at(chances, entrant) + chance;
      const open = place.some(({ entrant }) => entrant !== place[0]?.entrant);
      for (const { entrant } of place)
        chances[entrant] = open ? undecided(at(chances, entrant)) : 1;
    }
    return chances;
  };

  const final = finalOf(plan);
  const title = final === null || state.isOver(final) ? sure(championIn(state)) : winnersOf(final);
  const reach = rounds.map(({ fixtures }) => fixtures.flatMap(seatsOf).map(arrivals));
  return [...reach, [title]].map(column);
}

function meet(
  state: TournamentState,
  odds: MeetingOdds,
  fixture: FixtureKey,
  uppers: SeatChance[],
  lowers: SeatChance[],
): SeatChance[] {
  if (uppers.length === 0 || lowers.length === 0) return [...uppers, ...lowers];
  const { stage, round } = at(state.plan.places, fixture);
  const host = state.statuses[fixture] === 'ready' ? at(state.hosts, fixture) : null;
  const upperHosts = (upper: SeatChance, lower: SeatChance): number => {
    if (host !== null) return upper.entrant === host ? 1 : 0;
    if (stage.home === 'toss') return 0.5;
    const lead = stage.home === 'balanced' ? upper.balance - lower.balance : 0;
    return (lead === 0 ? state.outranks(upper.entrant, lower.entrant, fixture) : lead < 0) ? 1 : 0;
  };
  const hostWins = (home: number, away: number): number =>
    host === null
      ? odds.hostWins(home, away, round.bestOf, round.neutral)
      : odds.entrantWins(host, fixture, state.seriesOf(fixture));

  // For each possible entrant, upper seat first, its chance to win as the host and as the guest.
  const all = [...uppers, ...lowers];
  const asHost = new Float64Array(all.length);
  const asGuest = new Float64Array(all.length);
  const play = (home: number, away: number, weight: number): void => {
    const chance = hostWins(at(all, home).entrant, at(all, away).entrant);
    asHost[home] = (asHost[home] ?? 0) + weight * chance;
    asGuest[away] = (asGuest[away] ?? 0) + weight * (1 - chance);
  };
  uppers.forEach((upper, i) => {
    lowers.forEach((lower, j) => {
      const both = upper.chance * lower.chance;
      const share = upperHosts(upper, lower);
      if (share > 0) play(i, uppers.length + j, both * share);
      if (share < 1) play(uppers.length + j, i, both * (1 - share));
    });
  });

  const merged = new Map<string, SeatChance>();
  const add = (entrant: number, record: number, chance: number): void => {
    if (chance === 0) return;
    const balance = stage.home === 'balanced' ? record : 0;
    const key = `${entrant} ${balance}`;
    merged.set(key, { entrant, balance, chance: chance + (merged.get(key)?.chance ?? 0) });
  };
  // Neutral ground counts as neither home nor away.
  const shift = state.isNeutral({ fixture, index: 0 }) ? 0 : 1;
  all.forEach(({ entrant, balance }, index) => {
    add(entrant, balance + shift, at(asHost, index));
    add(entrant, balance - shift, at(asGuest, index));
  });
  return [...merged.values()];
}
