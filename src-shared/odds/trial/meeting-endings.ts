import { memo } from '../../base/memo';
import { perSide, type PerSide } from '../../base/side';
import type { Luck } from '../../dice/luck';
import { matchupKey, type Matchup } from '../../match/terms';
import type { Ending, Endings, Sport } from '../../sports/core/sport';
import { meetingKey, type MeetingRef } from '../../tournament/play/events';
import type { Tournament } from '../../tournament/tournament';
import { termsAt } from '../../tournament/view/matchup';
import type { MeetingOdds } from '../meeting/meeting-odds';
import { byPair, rememberingPairs, type ByPair } from '../meeting/pair-odds';

/** A match whose toss is still to come. */
class TossedEndings implements Endings {
  private readonly openers: readonly Endings[];

  constructor({ home, visitor }: PerSide<Endings>) {
    this.openers = [home, visitor];
  }

  draw(luck: Luck, ending: Ending): void {
    this.openers[luck.word() & 1]?.draw(luck, ending);
  }
}

function endingsOf(sport: Sport, matchup: Matchup): Endings {
  if (sport.opening !== 'toss')
    return sport.odds.endings(sport.start({ ...matchup, first: 'home' }));
  return new TossedEndings(
    perSide((first) => sport.odds.endings(sport.start({ ...matchup, first }))),
  );
}

/** How any match of a tournament's tables may end. Each matchup's tables are built only once. */
export class MeetingEndings {
  /** For a match for which nothing has been set or played. */
  readonly between: ByPair<Endings>;
  private readonly under: (matchup: Matchup) => Endings;

  constructor(
    private readonly tournament: Tournament,
    private readonly odds: MeetingOdds,
  ) {
    const { sport } = tournament;
    this.under = memo(
      (matchup: Matchup) => matchupKey(sport, matchup),
      (matchup) => endingsOf(sport, matchup),
      Infinity,
    );
    this.between = rememberingPairs(
      tournament,
      byPair(tournament, (matchup) => this.under(matchup)),
    );
  }

  /** For a meeting that is ready, as it stands or was set up. */
  of(meeting: MeetingRef): Endings {
    const { sport, journal } = this.tournament;
    const begun = this.odds.stateOf(meeting);
    if (begun !== undefined) return sport.odds.endings(begun);
    return journal.state.handicaps.has(meetingKey(meeting))
      ? this.under(termsAt(this.tournament, meeting))
      : this.between(meeting.home, meeting.visitor, journal.state.isNeutral(meeting));
  }
}
