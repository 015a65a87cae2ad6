import { at } from '../../base/arrays';
import type { Plan } from '../layout/plan';
import type { ListedFixture } from '../setup/schedule';
import { entrantOf, type Tournament } from '../tournament';

/** Whether each round of a league is a day. */
export function goesByDate({ stages }: Plan): boolean {
  return at(stages, 0).rounds.some(({ date }) => date !== undefined);
}

/** A league's fixtures as they now stand, in order of play and without their scores. */
export function listedScheduleOf(tournament: Tournament): ListedFixture[] {
  const { state, plan } = tournament.journal;
  const byDate = goesByDate(plan);
  return at(plan.stages, 0).rounds.flatMap(({ number, usualName, fixtures }) =>
    fixtures.map((fixture) => {
      const [upper, lower] = state.occupantsOf(fixture);
      const [home, visitor] = state.hosts[fixture] === lower ? [lower, upper] : [upper, lower];
      const date = plan.dates.get(fixture);
      return {
        home: entrantOf(tournament, home).id,
        visitor: entrantOf(tournament, visitor).id,
        ...(!byDate && { round: number }),
        ...(!byDate && usualName !== `Round ${number}` && { roundName: usualName }),
        ...(date && { date }),
        ...(plan.listed.get(fixture) && { neutral: true }),
      };
    }),
  );
}
