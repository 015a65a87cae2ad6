import { nameKey } from '../../../src-shared/base/name';
import { counted, inProse, listed } from '../../../src-shared/base/words';
import type { ScheduledTeam } from '../../../src-shared/files/schedule/options';
import type { ListedFixture } from '../../../src-shared/tournament/setup/schedule';

/** A schedule in the form, with the names that its teams had when it was given. */
export interface DraftSchedule {
  readonly fixtures: readonly ListedFixture[];
  readonly teams: readonly ScheduledTeam[];
}

/** A schedule as it stands with the teams that are now entered. */
export interface FollowedSchedule {
  readonly fixtures: readonly ListedFixture[];
  /** Says which matches are left out because a team has been removed. */
  readonly loss: string | null;
}

export function draftScheduleOf(
  fixtures: readonly ListedFixture[],
  teams: readonly ScheduledTeam[],
): DraftSchedule {
  return { fixtures, teams: teams.map(({ id, name }) => ({ id, name })) };
}

/**
 * A team that was renamed is still found by its id, and one that was removed and entered again by
 * its name. The matches of any other wait, and come back with it.
 */
export function followed(
  { fixtures, teams }: DraftSchedule,
  entries: readonly ScheduledTeam[],
): FollowedSchedule {
  const entered = new Set(entries.map(({ id }) => id));
  const claimed = new Set(teams.map(({ id }) => id));
  const byName = new Map(
    entries.filter(({ id }) => !claimed.has(id)).map(({ id, name }) => [nameKey(name), id]),
  );
  const ids = new Map(
    teams.map(({ id, name }) => [id, entered.has(id) ? id : byName.get(nameKey(name))]),
  );
  const gone = new Set<string>();
  const kept = fixtures.flatMap((fixture) => {
    const [home, visitor] = [ids.get(fixture.home), ids.get(fixture.visitor)];
    if (!home) gone.add(fixture.home);
    if (!visitor) gone.add(fixture.visitor);
    return home && visitor ? { ...fixture, home, visitor } : [];
  });
  const names = teams.filter(({ id }) => gone.has(id)).map(({ name }) => inProse(name));
  if (names.length === 0) return { fixtures: kept, loss: null };
  const who = listed(names.length > 4 ? [...names.slice(0, 3), `${names.length - 3} more`] : names);
  const count = counted(fixtures.length - kept.length, 'match is', 'matches are');
  const back = names.length === 1 ? 'the team' : 'the teams';
  return {
    fixtures: kept,
    loss: `${count} left out, with ${who} no longer entered. Add ${back} again to get them back.`,
  };
}

/** With its scores standing whatever the dice could make, or with none. */
export function withScores(schedule: DraftSchedule, use: 'real' | 'none'): DraftSchedule {
  const fixtures = schedule.fixtures.map((fixture): ListedFixture => {
    if (!fixture.score) return fixture;
    return use === 'real'
      ? { ...fixture, real: true }
      : { ...fixture, score: undefined, real: undefined };
  });
  return { ...schedule, fixtures };
}
