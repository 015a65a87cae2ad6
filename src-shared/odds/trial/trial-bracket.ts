import { at } from '../../base/arrays';
import type { Luck } from '../../dice/luck';
import type { FixtureKey, SeatKey } from '../../tournament/layout/plan';
import { seatedStatus, unplayedWinner } from '../../tournament/play/seating';
import { VACANT, type Occupant, type TournamentState } from '../../tournament/play/state';
import type { MeetingOdds } from '../meeting/meeting-odds';
import type { TrialSeating } from './trial-seating';

interface OpenFixture {
  readonly fixture: FixtureKey;
  readonly bestOf: number;
  readonly neutral: boolean;
  readonly winnerSeat: SeatKey;
  readonly loserSeat: SeatKey;
  /** Its host's chance if it is really ready, with all that has been set or played. */
  readonly hostChance: number | null;
}

/** The bracket's open fixtures. It needs only winners, so each takes one draw, series or not. */
export class TrialBracket {
  private readonly open: OpenFixture[] = [];

  constructor(
    state: TournamentState,
    private readonly odds: MeetingOdds,
    private readonly seating: TrialSeating,
  ) {
    const { plan } = state;
    for (const fixture of state.fromFirstOpen()) {
      const { round } = at(plan.places, fixture);
      if (!round.inBracket || state.isOver(fixture)) continue;
      const ready = state.statuses[fixture] === 'ready';
      this.open.push({
        fixture,
        bestOf: round.bestOf,
        neutral: state.isNeutral({ fixture, index: 0 }),
        winnerSeat: at(plan.winnerSeats, fixture),
        loserSeat: at(plan.loserSeats, fixture),
        hostChance: ready
          ? odds.entrantWins(at(state.hosts, fixture), fixture, state.seriesOf(fixture))
          : null,
      });
    }
  }

  play(luck: Luck): void {
    const { seating } = this;
    if (this.open.length > 0) seating.resetBalances();
    for (const open of this.open) {
      const { fixture, winnerSeat, loserSeat } = open;
      const status = seatedStatus(seating, fixture);
      const winner =
        status === 'ready' ? this.drawWinner(open, luck) : unplayedWinner(seating, fixture, status);
      seating.winners[fixture] = winner;
      if (winnerSeat >= 0) seating.seats[winnerSeat] = winner;
      if (loserSeat < 0) continue;
      seating.seats[loserSeat] = winner < 0 ? VACANT : seating.opponent(fixture, winner);
    }
  }

  private drawWinner({ fixture, bestOf, neutral, hostChance }: OpenFixture, luck: Luck): Occupant {
    const { seating } = this;
    const { hosts, balances } = seating;
    const host = hostChance === null ? seating.chooseHost(fixture, luck) : (hosts[fixture] ?? 0);
    const guest = seating.opponent(fixture, host);
    if (!neutral) {
      balances[host] = (balances[host] ?? 0) + 1;
      balances[guest] = (balances[guest] ?? 0) - 1;
    }
    const chance = hostChance ?? this.odds.hostWins(host, guest, bestOf, neutral);
    return luck.fraction() < chance ? host : guest;
  }
}
