import { at } from '../../result';
import { UNDECIDED, VACANT, type Ledger } from './ledger';
import { standingsOf, type Standing } from './standings';

interface Place {
  readonly team: number;
  /** From 1. Teams that went out in the same round share it. */
  readonly place: number;
  /** The last fixture of the bracket in which it had a seat. */
  readonly reached: number | null;
}

/** The team that has won, or a negative number. */
export function championIn(ledger: Ledger): number {
  const { plan, winners } = ledger;
  if (plan.stages.at(-1)?.kind === 'bracket') return at(winners, winners.length - 1);
  if (ledger.firstOpen() !== null) return UNDECIDED;
  const team = at(tableOrder(ledger), 0);
  return ledger.withdrawn.get(team) ? VACANT : team;
}

/** Everyone, best first: by how far they went in the bracket, and then by the tables. */
export function finishingOrder(ledger: Ledger): Place[] {
  const { plan, field, seats, winners } = ledger;
  const heights = new Float64Array(field.size);
  const reached = new Map<number, number>();
  tableOrder(ledger).forEach((team, rank) => (heights[team] = -1 - rank));

  const firstSeat =
    2 * (plan.stages.find(({ kind }) => kind === 'bracket')?.rounds[0]?.first ?? Infinity);
  for (let seat = firstSeat; seat < seats.length; seat++) {
    const team = at(seats, seat);
    const fixture = seat >> 1;
    if (team < 0 || ledger.statuses[fixture] === 'unneeded') continue;
    const { round, section } = at(plan.blocks, fixture);
    const alive =
      !ledger.isOver(fixture) && section.kind !== 'third-place' && !ledger.withdrawn.has(team);
    heights[team] = alive ? seats.length : round.first + (winners[fixture] === team ? 0.5 : 0);
    reached.set(team, fixture);
  }

  const order = Array.from(heights, (_, team) => team);
  order.sort((a, b) => at(heights, b) - at(heights, a));
  const nobodyWon = championIn(ledger) === VACANT;
  let place = 1;
  return order.map((team, rank) => {
    if (rank > 0 && heights[team] !== heights[at(order, rank - 1)]) place = rank + 1;
    return {
      team,
      place: nobodyWon ? Math.max(place, 2) : place,
      reached: reached.get(team) ?? null,
    };
  });
}

/** Across groups, which may differ in size: by place, share of wins, then difference a match. */
function tableOrder(ledger: Ledger): number[] {
  const perMatch = (count: number, { wins, losses }: Standing): number =>
    count / Math.max(wins + losses, 1);
  return ledger.plan.groups
    .flatMap((_, group) =>
      standingsOf(ledger, group).map((standing, place) => ({
        team: standing.team,
        left: ledger.withdrawn.get(standing.team) ? 1 : 0,
        place,
        share: perMatch(standing.wins, standing),
        margin: perMatch(standing.scored - standing.conceded, standing),
      })),
    )
    .sort(
      (a, b) =>
        a.left - b.left ||
        a.place - b.place ||
        b.share - a.share ||
        b.margin - a.margin ||
        a.team - b.team,
    )
    .map(({ team }) => team);
}
