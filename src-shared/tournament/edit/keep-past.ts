import { unwrap } from '../../base/result';
import { isResult, type JournalEvent, type ResultEvent } from '../play/events';
import { Journal } from '../play/journal';
import { isForfeit } from '../play/result';
import { tidyRoundSettings } from '../setup/round-options';
import type { Outset, Tournament } from '../tournament';
import { termsOfResult } from '../view/chance';

/**
 * Readies a tournament for a change to what its odds go by. It notes how things stood at the
 * outset, and gives its terms to any result that has not kept them.
 */
export function withPastKept(tournament: Tournament): Tournament {
  const { journal, seed } = tournament;
  if (!journal.state.started) return tournament;
  const outset = tournament.outset ?? outsetOf(tournament);
  if (!journal.events.some(lacksTerms)) return { ...tournament, outset };
  const events = journal.events.map((event) =>
    lacksTerms(event) ? { ...event, terms: termsOfResult(tournament, event) } : event,
  );
  return { ...tournament, outset, journal: unwrap(Journal.read(journal.plan, seed, events)) };
}

function lacksTerms(event: JournalEvent): event is ResultEvent {
  return isResult(event) && !event.terms && !isForfeit(event.result);
}

function outsetOf({ sport, policy, format, entrants }: Tournament): Outset {
  const { home, playoffHome } = format;
  const ratings = entrants.flatMap(({ key, ratings }) => {
    const rating = ratings?.[sport.id];
    return rating === undefined ? [] : [[key, rating] as const];
  });
  return { policy, rounds: { home, playoffHome, ...tidyRoundSettings(format) }, ratings };
}
