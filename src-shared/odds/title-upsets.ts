import { at } from '../result';
import { ledgerOf } from '../tournament/play/open';
import type { Tournament } from '../tournament/tournament';
import { fixtureAt, type Fixture } from '../tournament/view/fixture';
import { isUpset } from '../tournament/view/game';
import { Meetings } from './title-meetings';

export interface Upset {
  readonly fixture: Fixture;
  /** The winner's exact chance before the match, or before the series. */
  readonly chance: number;
}

/** Wins by the lower seed, least likely first; among equals, the widest gap in seeds first. */
export function rankedUpsets(tournament: Tournament, most = Infinity): Upset[] {
  const ledger = ledgerOf(tournament);
  const meetings = new Meetings(tournament);
  return ledger.statuses
    .flatMap((status, index) => {
      const winner = at(ledger.winners, index);
      if (status !== 'played' || !isUpset(ledger, index, winner)) return [];
      const [upper, lower] = ledger.teamsIn(index);
      return { index, chance: meetings.teamWins(winner, index, []), gap: Math.abs(upper - lower) };
    })
    .sort((a, b) => a.chance - b.chance || b.gap - a.gap)
    .slice(0, most)
    .map(({ index, chance }) => ({ fixture: fixtureAt(tournament, index), chance }));
}
