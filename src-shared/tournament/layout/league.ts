import { at } from '../../result';
import type { Format } from '../format';
import { NO_SOURCE, sourceOf, type Planner } from './plan';
import { snake } from './seeding';

export function layLeague(planner: Planner, format: Format, teams: number): void {
  const groups = Array.from({ length: format.groups }, (): number[] => []);
  for (let team = 0; team < teams; team++) at(groups, snake(team, groups.length)).push(team);
  planner.groups = groups;
  const several = groups.length > 1;
  const name = several || format.kind === 'groups-knockout' ? 'Groups' : 'League';
  planner.addStage('tables', name, format.home);
  groups.forEach((_, group) =>
    planner.addSection('group', several ? `Group ${letters(group)}` : ''),
  );

  const schedules = groups.map(roundRobin);
  const length = Math.max(...schedules.map((schedule) => schedule.length));
  for (let round = 0; round < length * format.legs; round++) {
    planner.addRound(`r${round + 1}`, `Round ${round + 1}`);
    const returning = Math.floor(round / length) % 2 === 1;
    for (const [group, schedule] of schedules.entries()) {
      for (const pair of schedule[round % length] ?? []) {
        const [home, visitor] = returning ? [pair[1], pair[0]] : pair;
        planner.addFixture(group, sourceOf('team', home), sourceOf('team', visitor));
      }
    }
  }
}

/** Empty boards, filled as each round is paired. The last holds the bye of an odd field. */
export function laySwiss(planner: Planner, format: Format, teams: number): void {
  planner.groups = [Array.from({ length: teams }, (_, team) => team)];
  planner.addStage('tables', 'Swiss', format.home);
  const section = planner.addSection('group', '');
  for (let round = 0; round < format.rounds; round++) {
    planner.addRound(`r${round + 1}`, `Round ${round + 1}`);
    const paired = sourceOf('pairing', round);
    for (let seat = 0; seat < teams; seat += 2) {
      planner.addFixture(section, paired, seat + 1 < teams ? paired : NO_SOURCE);
    }
  }
}

/**
 * The circle method, Home first. A team stands once at each distance on either side of the
 * circle, at home on one side and away on the other, which keeps its counts within one.
 * The rounds run backwards, to save the meeting of the top two for the last.
 */
function roundRobin(teams: readonly number[]): [number, number][][] {
  const even = teams.length % 2 === 0;
  const circle = even ? teams.slice(1) : [...teams.slice(1), at(teams, 0)];
  const around = (place: number): number => at(circle, (place + circle.length) % circle.length);
  const rounds = circle.map((_, turn) => {
    const round = even ? turn : turn + (circle.length - 1) / 2;
    const pairs: [number, number][] = [];
    const meet = (a: number, b: number, flip: number): void => {
      pairs.push(flip % 2 === 0 ? [a, b] : [b, a]);
    };
    if (even) meet(at(teams, 0), around(round), round);
    for (let step = 1; step < circle.length / 2; step++) {
      meet(around(round + step), around(round - step), step);
    }
    return pairs;
  });
  return rounds.reverse();
}

/** A to Z, then AA. */
function letters(index: number): string {
  const last = String.fromCharCode(65 + (index % 26));
  return index < 26 ? last : letters(Math.floor(index / 26) - 1) + last;
}
