import { at } from '../../base/arrays';
import { ok, refuse, type Result } from '../../base/result';
import type { FixtureKey, Round } from '../layout/plan';
import type { JournalEvent } from '../play/events';
import type { EntrantKey } from '../setup/entrant';
import type { Tournament } from '../tournament';
import { findEntrant, hasWithdrawn } from '../view/progress';
import {
  offerOnLeaving,
  offerOnReturning,
  swissRoundOf,
  type PairingOffer,
} from '../view/swiss-round';
import { NO_TEAM } from './amended';
import { revised, type Edit } from './edit';
import { withPair } from './pairings';

interface WithdrawalOptions {
  /** Takes up `offerOnLeaving`, if there is one. */
  readonly pair?: boolean;
  /** See `strikeResults`. */
  readonly struck?: boolean;
}

/** The entrant's results stand, and every opponent still to come gets a walkover. */
export function withdraw(
  tournament: Tournament,
  teamId: string,
  now: number,
  { pair = false, struck = false }: WithdrawalOptions = {},
): Result<Edit> {
  const entrant = findEntrant(tournament, teamId);
  if (!entrant) return NO_TEAM;
  if (hasWithdrawn(tournament, entrant)) {
    return refuse(`The withdrawal of “${entrant.name}” is already recorded.`);
  }
  const paired = withOffer(tournament, pair ? offerOnLeaving(tournament, entrant.key) : null);
  const withdrawal = {
    kind: 'withdrawal',
    entrant: entrant.key,
    ...(struck && { struck }),
  } as const;
  const journal = paired.journal.rewritten([...paired.journal.events, withdrawal]);
  return ok(revised(tournament, { ...tournament, journal, updatedAt: now }));
}

/** Strikes the results of an entrant that left its table unfinished, or lets them count again. */
export function strikeResults(
  tournament: Tournament,
  teamId: string,
  struck: boolean,
  now: number,
): Result<Edit> {
  const entrant = findEntrant(tournament, teamId);
  if (!entrant) return NO_TEAM;
  if (!tournament.journal.state.withdrawn.get(entrant.key)) {
    return refuse('Results can be struck only for a team that left its table unfinished.');
  }
  const events = tournament.journal.events.map((event) =>
    event.kind === 'withdrawal' && event.entrant === entrant.key
      ? { ...event, struck: struck || undefined }
      : event,
  );
  const journal = tournament.journal.rewritten(events);
  return ok(revised(tournament, { ...tournament, journal, updatedAt: now }));
}

interface ReturnOptions {
  /** Takes back the walkovers of finished rounds too, and clears what was built on them. */
  readonly reopen?: boolean;
  /** Takes up `offerOnReturning`, if there is one. */
  readonly pair?: boolean;
}

/** Takes back an entrant's withdrawal, and its walkovers in rounds that are not finished. */
export function reinstate(
  tournament: Tournament,
  teamId: string,
  now: number,
  { reopen = false, pair = false }: ReturnOptions = {},
): Result<Edit> {
  const entrant = findEntrant(tournament, teamId);
  if (!entrant) return NO_TEAM;
  if (!hasWithdrawn(tournament, entrant)) {
    return refuse(`There is no withdrawal of “${entrant.name}” to take back.`);
  }
  const back = withReturn(tournament, entrant.key, reopen);
  const paired = withOffer(back, pair ? offerOnReturning(back, entrant.key) : null);
  return ok(revised(tournament, { ...paired, updatedAt: now }));
}

export function withReturn(tournament: Tournament, key: EntrantKey, reopen = false): Tournament {
  const fixtures = reopen ? [] : finishedWalkovers(tournament, key);
  const events = tournament.journal.events.flatMap((event): JournalEvent[] => {
    if (event.kind === 'walkovers' && event.entrant === key) return reopen ? [] : [event];
    if (event.kind !== 'withdrawal' || event.entrant !== key) return [event];
    return fixtures.length > 0 ? [{ kind: 'walkovers', entrant: key, fixtures }] : [];
  });
  return { ...tournament, journal: tournament.journal.rewritten(events) };
}

/** The fixtures that an entrant gave up by withdrawing, in rounds that have since been finished. */
export function finishedWalkovers({ journal }: Tournament, key: EntrantKey): FixtureKey[] {
  const { state, plan } = journal;
  const present = plan.places[state.firstOpen() ?? -1]?.round.order ?? Infinity;
  // A round to come is not finished just because it holds nothing but walkovers.
  const isFinished = ({ order, fixtures }: Round): boolean =>
    order < present ||
    (fixtures.every((each) => state.isOver(each)) &&
      fixtures.some((each) => state.seriesOf(each).length > 0));
  return plan.order.filter(
    (fixture) =>
      state.statuses[fixture] === 'walkover' &&
      state.winners[fixture] !== key &&
      state.occupantsOf(fixture).includes(key) &&
      isFinished(at(plan.places, fixture).round),
  );
}

function withOffer(tournament: Tournament, offer: PairingOffer | null): Tournament {
  const swiss = swissRoundOf(tournament);
  if (!swiss || !offer) return tournament;
  return withPair(tournament, swiss, [offer.entrant.key, offer.opponent.key]);
}
