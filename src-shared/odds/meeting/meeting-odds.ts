import { at } from '../../base/arrays';
import { timelineOf, type Match } from '../../match/match';
import { cachedChance } from '../../match/terms';
import type { FixtureKey } from '../../tournament/layout/plan';
import { meetingKey, type MeetingPlace } from '../../tournament/play/events';
import { hostIsHome, seriesChance, winsIn, type Series } from '../../tournament/play/series';
import type { EntrantKey } from '../../tournament/setup/entrant';
import type { Tournament } from '../../tournament/tournament';
import { meetingOf } from '../../tournament/view/match';
import { termsAt } from '../../tournament/view/matchup';
import { refOf, type Meeting } from '../../tournament/view/meeting';
import { pairOddsOf, type ByPair } from './pair-odds';

/** The chances in any meeting of a tournament's bracket. Each matchup is solved only once. */
export class MeetingOdds {
  private readonly homeWins: ByPair<number>;
  /** A series' chance by its length, the host's chance at home, and its chance away. */
  private readonly series: Map<number, Map<number, number>>[] = [];
  private readonly positions = new Map<number, { state: unknown; chance: number }>();

  /** `begun` holds half-played matches, whose chances are taken from their current state. */
  constructor(
    private readonly tournament: Tournament,
    begun: readonly Match[] = [],
    homeWins = pairOddsOf(tournament),
  ) {
    const { sport } = tournament;
    for (const match of begun) {
      const meeting = meetingOf(tournament, match);
      const timeline = meeting && !meeting.result && timelineOf(sport, match);
      if (!timeline || !timeline.ok) continue;
      const { state } = timeline.value;
      this.positions.set(meetingKey(refOf(meeting)), { state, chance: sport.odds.win(state) });
    }
    this.homeWins = homeWins;
  }

  /** The host's chance in a match or series for which nothing has been set or played. */
  hostWins(host: EntrantKey, guest: EntrantKey, bestOf: number, neutral: boolean): number {
    const atHome = this.homeWins(host, guest, neutral);
    if (bestOf === 1) return atHome;
    const away = 1 - this.homeWins(guest, host, neutral);
    const byHome = (this.series[bestOf] ??= new Map<number, Map<number, number>>());
    const byAway = remembered(byHome, atHome, () => new Map<number, number>());
    return remembered(byAway, away, () =>
      seriesChance(bestOf, (index) => (hostIsHome(bestOf, index) ? atHome : away)),
    );
  }

  /** The sport's state in a meeting that is half played. */
  stateOf(place: MeetingPlace): unknown {
    return this.positions.get(meetingKey(place))?.state;
  }

  /** The chance that this meeting's Home wins the whole fixture, series or not. */
  homeWinsFixture({ teams, fixture }: Meeting): number {
    const played = this.tournament.journal.state.seriesOf(fixture);
    return this.entrantWins(teams.home.key, fixture, played);
  }

  /** Home's chance in one meeting of a fixture with two entrants, as it stands or was set up. */
  homeWinsMeeting(place: MeetingPlace): number {
    const position = this.positions.get(meetingKey(place));
    if (position) return position.chance;
    const { state } = this.tournament.journal;
    const ref = state.meeting(place.fixture, place.index);
    return state.handicaps.has(meetingKey(place))
      ? cachedChance(this.tournament.sport, termsAt(this.tournament, ref))
      : this.homeWins(ref.home, ref.visitor, state.isNeutral(place));
  }

  /** An entrant's chance in a fixture where it has an opponent, taking `played` as given. */
  entrantWins(entrant: EntrantKey, fixture: FixtureKey, played: Series): number {
    const { state, plan } = this.tournament.journal;
    return seriesChance(at(plan.places, fixture).round.bestOf, (index) => {
      if (played[index]) return winsIn([played[index]], entrant);
      const chance = this.homeWinsMeeting({ fixture, index });
      return state.meeting(fixture, index).home === entrant ? chance : 1 - chance;
    });
  }
}

function remembered<T>(known: Map<number, T>, key: number, compute: () => T): T {
  let value = known.get(key);
  if (value === undefined) known.set(key, (value = compute()));
  return value;
}
