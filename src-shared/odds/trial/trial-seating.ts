import type { Luck } from '../../dice/luck';
import type { FixtureKey, Plan } from '../../tournament/layout/plan';
import { upperHosts, type Seating } from '../../tournament/play/seating';
import { VACANT, type Occupant, type TournamentState } from '../../tournament/play/state';
import type { EntrantKey } from '../../tournament/setup/entrant';

/** Who sits where in the latest trial. Each trial writes over all that is really still open. */
export class TrialSeating implements Seating {
  readonly plan: Plan;
  readonly seats: Int32Array;
  readonly winners: Int32Array;
  readonly hosts: Int32Array;
  readonly balances: Int32Array;
  readonly tablePlaces: Int32Array;

  constructor(private readonly real: TournamentState) {
    this.plan = real.plan;
    this.seats = Int32Array.from(real.seats);
    this.winners = Int32Array.from(real.winners);
    this.hosts = Int32Array.from(real.hosts);
    this.balances = Int32Array.from(real.balances);
    this.tablePlaces = Int32Array.from(real.tablePlaces);
  }

  /** Nothing else is added to, and so nothing else need be put back before a trial. */
  resetBalances(): void {
    this.balances.set(this.real.balances);
  }

  comesTo(fixture: FixtureKey, occupant: Occupant): boolean {
    return this.real.comesTo(fixture, occupant);
  }

  opponent(fixture: FixtureKey, entrant: EntrantKey): Occupant {
    return (this.seats[2 * fixture] ?? 0) + (this.seats[2 * fixture + 1] ?? 0) - entrant;
  }

  chooseHost(fixture: FixtureKey, luck: Luck): EntrantKey {
    const upper = this.seats[2 * fixture] ?? VACANT;
    const lower = this.seats[2 * fixture + 1] ?? VACANT;
    const hosts = upperHosts(this, fixture, upper, lower) ?? luck.fraction() < 0.5;
    return (this.hosts[fixture] = hosts ? upper : lower);
  }
}
