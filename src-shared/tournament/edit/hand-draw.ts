import { at } from '../../base/arrays';
import { asDrawn, planOf } from '../layout/amend';
import { fixtureOfSeat } from '../layout/plan';
import { lateEntrantsIn, type HandDraw } from '../setup/amendment';
import type { Tournament } from '../tournament';
import { drawRoundsOf } from '../view/round-places';
import { pairingEventOf } from '../view/swiss-round';
import { amended } from './amended';

/** What has been changed in a tournament's first pairings, for `Setup.draw`. */
export function handDrawOf(tournament: Tournament): HandDraw | undefined {
  const { amendments: all = [], journal } = tournament;
  if (lateEntrantsIn(all).size > 0) return undefined;
  const rounds = drawRoundsOf(tournament);
  const isInDraw = (seat: number): boolean =>
    rounds.includes(at(journal.plan.places, fixtureOfSeat(seat)).round);
  const swaps = all.filter((each) =>
    each.kind === 'swap' ? each.seats.every(isInDraw) : each.kind === 'exchange',
  );
  // These wishes are met by the swaps, so they must not change the draw a second time.
  const amendments =
    swaps.length > 0 ? [...swaps, ...all.filter(({ kind }) => kind === 'apart')] : [];
  const first = pairingEventOf(tournament, at(rounds, 0).id);
  const isWhole =
    first?.byHand && !journal.plan.absences.has(1) && journal.state.withdrawn.size === 0;
  if (amendments.length === 0 && !isWhole) return undefined;
  return { basis: basisOf(tournament), amendments, ...(isWhole && { seats: first.seats }) };
}

/** A new tournament with the changes, if they were made to the same draw as it has. */
export function withHandDraw(tournament: Tournament, draw: HandDraw | undefined): Tournament {
  if (!draw || draw.basis !== basisOf(tournament)) return tournament;
  const changed = amended(tournament, draw.amendments);
  if (!draw.seats) return changed;
  const round = at(drawRoundsOf(changed), 0).id;
  const journal = changed.journal.rewritten([
    { kind: 'pairing', round, seats: draw.seats, byHand: true },
  ]);
  return { ...changed, journal };
}

/** The teams and the seats of the draw as the format made it. Later rounds do not count. */
function basisOf(tournament: Tournament): string {
  const entrants = asDrawn(tournament);
  const plan = planOf({ ...tournament, entrants, amendments: undefined });
  const { rounds } = at(plan.stages, 0);
  const seats = drawRoundsOf(tournament)
    .flatMap(({ id }) => rounds.find((round) => round.id === id)?.fixtures ?? [])
    .map((fixture) => [fixture, plan.sources[2 * fixture], plan.sources[2 * fixture + 1]]);
  const teams = entrants.map(({ key, id }) => [key, id]);
  return JSON.stringify([tournament.format.kind, teams, seats, plan.groups.map((g) => g.entrants)]);
}
