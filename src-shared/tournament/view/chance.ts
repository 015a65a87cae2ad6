import { at } from '../../base/arrays';
import { memo } from '../../base/memo';
import { chancesOf, type Chances } from '../../match/chances';
import { cachedChances, matchupKey, type Matchup } from '../../match/terms';
import type { Sport } from '../../sports/core/sport';
import type { FixtureKey } from '../layout/plan';
import type { PlayedTerms, ResultEvent } from '../play/events';
import { hostIsHome, seriesChance } from '../play/series';
import type { Tournament } from '../tournament';
import { hasOdds } from './has-odds';
import { termsAt } from './matchup';

/** Results that were played alike share one object, which keeps a large journal small. */
export const playedTerms = memo(
  (sport: Sport, matchup: Matchup, neutral: boolean) => matchupKey(sport, matchup) + neutral,
  (sport, matchup, neutral): PlayedTerms => {
    const { home, draw } = cachedChances(sport, matchup);
    return { handicaps: matchup.handicaps, chance: home, neutral, ...(draw > 0 && { draw }) };
  },
);

/** What a result with a score was played on, whether or not it has kept that itself. */
export function termsOfResult(
  tournament: Tournament,
  { meeting, terms }: ResultEvent,
): PlayedTerms {
  if (terms) return terms;
  const neutral = tournament.journal.state.isNeutral(meeting);
  return playedTerms(tournament.sport, termsAt(tournament, meeting), neutral);
}

/** The chance that a meeting's winner had before the first roll. Null unless it was won by play. */
export function winnerChanceOf(tournament: Tournament, event?: ResultEvent): number | null {
  if (event?.result.kind !== 'win' || !hasOdds(tournament)) return null;
  return chancesBefore(tournament, event)[event.result.winner];
}

/** The chance that a meeting won by play had of being drawn instead. Otherwise 0. */
export function drawChanceOf(tournament: Tournament, event?: ResultEvent): number {
  return event?.result.kind === 'win' ? chancesBefore(tournament, event).draw : 0;
}

function chancesBefore(tournament: Tournament, event: ResultEvent): Chances {
  const { chance, draw } = termsOfResult(tournament, event);
  return chancesOf(chance, draw);
}

/** `drawChanceOf` for a fixture. No game of a series can be drawn. */
export function drawChanceAt(tournament: Tournament, fixture: FixtureKey): number {
  return drawChanceOf(tournament, tournament.journal.state.seriesOf(fixture)[0]);
}

/** The chance that a fixture's winner had before its match or series. Null unless won by play. */
export function winnerChanceAt(tournament: Tournament, fixture: FixtureKey): number | null {
  const { state, plan } = tournament.journal;
  if (state.statuses[fixture] !== 'played' || !hasOdds(tournament)) return null;
  const series = state.seriesOf(fixture);
  const { bestOf } = at(plan.places, fixture).round;
  if (bestOf === 1) return winnerChanceOf(tournament, series[0]);
  const played = series.flatMap((event) => event ?? []);
  return seriesChance(bestOf, (index) => {
    // A game that was not needed counts as the last one that was played at the same end.
    const event =
      series[index] ??
      played.findLast(
        (each) => hostIsHome(bestOf, each.meeting.index) === hostIsHome(bestOf, index),
      ) ??
      at(played, 0);
    const side = event.meeting.home === state.winners[fixture] ? 'home' : 'visitor';
    return chancesBefore(tournament, event)[side];
  });
}
