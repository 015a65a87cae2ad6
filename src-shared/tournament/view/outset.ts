import { unwrap } from '../../base/result';
import { withRating } from '../../teams/team';
import { planOf } from '../layout/amend';
import { isResult } from '../play/events';
import { Journal } from '../play/journal';
import type { Outset, Tournament } from '../tournament';

/**
 * The tournament as it stood before its first result, for its odds: with the policy, ratings and
 * venues of that time, and whatever had been set by hand. Playing on does not change it.
 */
export function beforeFirstMatch({ outset, ...tournament }: Tournament): Tournament {
  const { events, plan } = tournament.journal;
  const first = events.findIndex(isResult);
  const early = first < 0 ? events : events.slice(0, first);
  const then = outset ? asAtOutset(tournament, outset) : tournament;
  const planThen = outset ? planOf(then) : plan;
  const journal = unwrap(Journal.read(planThen, then.seed, early));
  return { ...then, journal, updatedAt: then.createdAt };
}

function asAtOutset(tournament: Tournament, { policy, rounds, ratings }: Outset): Tournament {
  const { home, playoffHome, roundSettings } = rounds;
  const byKey = new Map(ratings);
  return {
    ...tournament,
    policy,
    format: { ...tournament.format, home, playoffHome, roundSettings },
    entrants: tournament.entrants.map((entrant) =>
      withRating(entrant, tournament.sport.id, byKey.get(entrant.key)),
    ),
  };
}
