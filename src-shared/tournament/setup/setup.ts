import { defaultPolicy, type Policy } from '../../handicap/policy';
import type { Settings } from '../../sports/core/settings';
import type { Sport } from '../../sports/core/sport';
import type { HandDraw } from './amendment';
import type { Applicant } from './entrant';
import { defaultFormat, type Format } from './format';
import type { ListedFixture } from './schedule';

export type SeedingMethod = 'list' | 'random';

/** What an organiser asks for, unchecked. `checkSetup` in `faults.ts` says what is wrong with it. */
export interface Setup {
  readonly name: string;
  readonly sport: Sport;
  /** Settings left out take the sport's default. */
  readonly rules: Settings;
  readonly policy: Policy;
  readonly format: Format;
  readonly teams: readonly Applicant[];
  readonly seeding: SeedingMethod;
  /** A league's or the groups' fixtures, in place of everyone playing everyone. Other formats ignore it. */
  readonly schedule?: readonly ListedFixture[];
  /** How many tables there are to play at. With none, matches are not seated. */
  readonly stationCount?: number;
  /** Sets of teams that are not to meet, by id. An id that is not among the teams is ignored. */
  readonly apart?: readonly (readonly string[])[];
  /** From `handDrawOf`. It is ignored if the teams or the format now make a different draw. */
  readonly draw?: HandDraw;
}

/** A knockout under the sport's own rules and handicaps, with any part replaced. */
export function defaultSetup(sport: Sport, given: Partial<Setup> = {}): Setup {
  return {
    name: 'Tournament',
    sport,
    rules: sport.rules.defaults,
    policy: defaultPolicy(sport),
    format: defaultFormat('knockout', given.teams?.length ?? 0),
    teams: [],
    seeding: 'list',
    ...given,
  };
}
