import type { ScheduleOptions } from '../../../src-shared/files/schedule/options';
import { parseSchedule, type ScheduleList } from '../../../src-shared/files/schedule/schedule';
import { makeRemark } from '../../../src-shared/files/text/remark';
import { BUILT_IN_SPORTS } from '../../../src-shared/sports/built-in';

export const NAMES = ['Owls', 'Foxes', 'Bears', 'Wolves'];

export interface Given extends ScheduleOptions {
  names?: readonly string[];
  sport?: string;
}

/** Each team's id is its name, so that fixtures can be read at a glance. */
export function contextOf({ names = NAMES, sport = 'soccer' }: Given = {}) {
  const teams = names.map((name) => ({ id: name, name }));
  return { teams, sport: BUILT_IN_SPORTS.get(sport), rules: {}, thisYear: 2027 };
}

/** Each fixture as "round name date Home-Visitors score N", and each remark as its sentence. */
export function told({ fixtures, added, problems, warnings }: ScheduleList) {
  const nameOf = (id: string) => added.find((team) => team.id === id)?.name ?? id;
  return {
    lines: fixtures.map(({ round, roundName, date, home, visitor, score, neutral }) =>
      [round, roundName, date, `${nameOf(home)}/${nameOf(visitor)}`, score, neutral && 'N']
        .filter((part) => part !== undefined)
        .join(' '),
    ),
    problems: problems.map(makeRemark),
    warnings: warnings.map(makeRemark),
  };
}

export function read(text: string, given: Given = {}) {
  return told(parseSchedule(text, contextOf(given), given));
}

/** The fixtures of a schedule that can be used, or else its problems. */
export function linesOf(text: string, given: Given = {}) {
  const { lines, problems } = read(text, given);
  return problems.length > 0 ? problems : lines;
}
