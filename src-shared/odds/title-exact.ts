import { undecided } from '../dice/distribution';
import type { Match } from '../match/match';
import { at } from '../result';
import { sourceIndex, type Round } from '../tournament/layout/plan';
import { UNDECIDED, type Ledger } from '../tournament/play/ledger';
import { ledgerOf } from '../tournament/play/open';
import { championIn } from '../tournament/play/places';
import type { Tournament } from '../tournament/tournament';
import type { Chances } from './title';
import { Meetings } from './title-meetings';

/** One way a seat may be filled. Under balanced home, a team has one for each record of hosting. */
interface Arrival {
  readonly team: number;
  readonly balance: number;
  readonly chance: number;
}

/** The two sides of a knockout's fixture share no match, so their chances multiply. */
export function exactChances(
  tournament: Tournament,
  rounds: readonly Round[],
  begun: readonly Match[],
): Chances {
  const ledger = ledgerOf(tournament);
  const { plan, field } = ledger;
  const meetings = new Meetings(tournament, begun);
  const winners = new Map<number, Arrival[]>();

  const sure = (team: number): Arrival[] =>
    team < 0 ? [] : [{ team, balance: at(ledger.balances, team), chance: 1 }];
  const arrivals = (seat: number): Arrival[] => {
    const team = at(ledger.seats, seat);
    return team === UNDECIDED ? winnersOf(sourceIndex(at(plan.sources, seat))) : sure(team);
  };
  const winnersOf = (fixture: number): Arrival[] => {
    const found = winners.get(fixture);
    if (found) return found;
    const playing = (seat: number): Arrival[] =>
      arrivals(seat).filter(({ team }) => !ledger.withdrawn.has(team));
    const next = meet(ledger, meetings, fixture, playing(2 * fixture), playing(2 * fixture + 1));
    winners.set(fixture, next);
    return next;
  };
  const column = (places: Arrival[][]): Float64Array => {
    const chances = new Float64Array(field.size);
    for (const place of places) {
      for (const { team, chance } of place) chances[team] = at(chances, team) + chance;
      const open = place.some(({ team }) => team !== place[0]?.team);
      for (const { team } of place) chances[team] = open ? undecided(at(chances, team)) : 1;
    }
    return chances;
  };

  const final = plan.blocks.length - 1;
  const title =
    ledger.firstOpen() === null || ledger.isOver(final)
      ? sure(championIn(ledger))
      : winnersOf(final);
  const reach = rounds.map(({ first, count }) =>
    Array.from({ length: 2 * count }, (_, seat) => arrivals(2 * first + seat)),
  );
  return [...reach, [title]].map(column);
}

function meet(
  ledger: Ledger,
  meetings: Meetings,
  fixture: number,
  uppers: Arrival[],
  lowers: Arrival[],
): Arrival[] {
  if (uppers.length === 0 || lowers.length === 0) return [...uppers, ...lowers];
  const { stage, round } = at(ledger.plan.blocks, fixture);
  const host = ledger.statuses[fixture] === 'ready' ? at(ledger.hosts, fixture) : null;
  const upperHosts = (upper: Arrival, lower: Arrival): number => {
    if (host !== null) return upper.team === host ? 1 : 0;
    if (stage.home === 'toss') return 0.5;
    const lead = stage.home === 'balanced' ? upper.balance - lower.balance : 0;
    return (lead === 0 ? ledger.outranks(upper.team, lower.team, fixture) : lead < 0) ? 1 : 0;
  };
  const hostWins = (home: number, away: number): number =>
    host === null
      ? meetings.hostWins(home, away, round.bestOf)
      : meetings.teamWins(host, fixture, ledger.seriesOf(fixture));

  // For each arrival, upper ones first, its chance to win as the host and as the guest.
  const all = [...uppers, ...lowers];
  const asHost = new Float64Array(all.length);
  const asGuest = new Float64Array(all.length);
  const play = (home: number, away: number, weight: number): void => {
    const chance = hostWins(at(all, home).team, at(all, away).team);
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

  const merged = new Map<string, Arrival>();
  const add = (team: number, record: number, chance: number): void => {
    if (chance === 0) return;
    const balance = stage.home === 'balanced' ? record : 0;
    const key = `${team} ${balance}`;
    merged.set(key, { team, balance, chance: chance + (merged.get(key)?.chance ?? 0) });
  };
  all.forEach(({ team, balance }, index) => {
    add(team, balance + 1, at(asHost, index));
    add(team, balance - 1, at(asGuest, index));
  });
  return [...merged.values()];
}
