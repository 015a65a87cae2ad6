import { unwrap } from '../../../src-shared/base/result';
import { teamStatistics } from '../../../src-shared/records/statistics/team-statistics';
import { createTournament } from '../../../src-shared/tournament/edit/create';
import { typeScore } from '../../../src-shared/tournament/edit/results';
import type { Format } from '../../../src-shared/tournament/setup/format';
import type { Setup } from '../../../src-shared/tournament/setup/setup';
import type { Tournament } from '../../../src-shared/tournament/tournament';
import { readyMeetings } from '../../../src-shared/tournament/view/meeting';
import { fair, ORIGIN, setup } from '../tournament/build';

/** A league with its own schedule, from lines such as "1: t1 t2 80-70 neutral". */
export function league(
  count: number,
  lines: string[],
  rest: Partial<Setup> = fair('college-basketball'),
  format: Partial<Format> = {},
) {
  const rows = lines.map((line) => /^(\d+): (\w+) (\w+) ?(.*?)( neutral)?$/.exec(line)!.slice(1));
  const schedule = rows.map(([round, home, visitor, , neutral]) => ({
    round: Number(round),
    home: home!,
    visitor: visitor!,
    neutral: Boolean(neutral),
  }));
  const created = createTournament(setup('league', count, format, { ...rest, schedule }), ORIGIN);
  return rows.reduce((t, [round, home, , score]) => {
    if (!score) return t;
    const { id } = readyMeetings(t).find(
      (meeting) => meeting.round.number === Number(round) && meeting.teams.home.id === home,
    )!;
    return unwrap(typeScore(t, id, score, 0)).tournament;
  }, unwrap(created));
}

/** The example in `docs/statistics.md`: T1 plays four games, T2 and T4 three, and T3 two. */
export const WORKED = league(4, [
  '1: t1 t2 80-70',
  '1: t3 t4 60-65',
  '2: t1 t3 90-60',
  '2: t2 t4 75-70',
  '3: t4 t1 82-80 neutral',
  '4: t2 t1 66-64',
]);

export function statisticsOf(...tournaments: Tournament[]) {
  return Object.fromEntries(teamStatistics(tournaments).map((each) => [each.team.id, each]));
}
