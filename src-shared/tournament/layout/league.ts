import { at } from '../../base/arrays';
import type { Entrant } from '../setup/entrant';
import type { Format } from '../setup/format';
import { letteredGroup, namedGroups, type NamedGroup } from '../setup/groups';
import { snake } from '../setup/seeding';
import { NO_SOURCE, sourceOf } from './plan';
import type { Planner, RoundHeading } from './planner';

/** The stage and its tables, with no fixtures yet. */
export function layGroups(planner: Planner, format: Format, entrants: readonly Entrant[]): void {
  const named = namedGroups(entrants);
  const dealt = named.length > 0 ? named : dealBySeed(entrants, format.groups);
  const name = dealt.length > 1 || format.kind === 'groups-knockout' ? 'Groups' : 'League';
  const stage = planner.addStage('tables', name, format.home);
  for (const { name, members } of dealt) {
    const keys = members.map(({ key }) => key);
    planner.addGroup(stage, name, keys, format.tieBreaks);
  }
}

export function layLeague(planner: Planner, format: Format, entrants: readonly Entrant[]): void {
  layGroups(planner, format, entrants);
  const stage = at(planner.stages, 0);
  const groups = planner.groups.map(({ section, entrants: keys }) => {
    return { section, schedule: roundRobin(keys), shift: legShift(format, keys.length) };
  });

  const length = Math.max(...groups.map(({ schedule }) => schedule.length));
  for (let turn = 0; turn < length * format.legs; turn++) {
    const round = planner.addRound(stage, numbered(turn + 1));
    const [leg, step] = [Math.floor(turn / length), turn % length];
    for (const { section, schedule, shift } of groups) {
      if (step >= schedule.length) continue;
      for (const pair of at(schedule, (step + leg * shift) % schedule.length)) {
        const [home, visitor] = leg % 2 === 1 ? [pair[1], pair[0]] : pair;
        planner.addFixture(round, section, sourceOf('entrant', home), sourceOf('entrant', visitor));
      }
    }
  }
}

/**
 * How many rounds further on each leg starts than the one before. An even field that repeated its
 * rounds in order would give two teams three Home or away games running. Four teams still do,
 * since the shift would bring their return matches only two rounds after the first.
 */
function legShift({ shiftedLegs }: Format, teams: number): number {
  return shiftedLegs && teams >= 6 && teams % 2 === 0 ? 1 : 0;
}

function dealBySeed(entrants: readonly Entrant[], count: number): NamedGroup<Entrant>[] {
  const groups = Array.from({ length: count }, (_, place) => ({
    name: count > 1 ? letteredGroup(place) : '',
    members: new Array<Entrant>(),
  }));
  entrants.forEach((entrant, place) => at(groups, snake(place, count)).members.push(entrant));
  return groups;
}

/** Empty fixtures, filled as each round is paired. The last holds the bye of an odd field. */
export function laySwiss(planner: Planner, format: Format, entrants: readonly Entrant[]): void {
  const stage = planner.addStage('tables', 'Swiss', format.home);
  const keys = entrants.map(({ key }) => key);
  const group = planner.addGroup(stage, '', keys, format.tieBreaks);
  for (let number = 1; number <= format.rounds; number++) {
    const round = planner.addRound(stage, numbered(number));
    const paired = planner.addPairedRound({ group, round, limitedRuns: !!format.limitedRuns });
    for (let seat = 0; seat < keys.length; seat += 2) {
      planner.addFixture(round, group.section, paired, seat + 1 < keys.length ? paired : NO_SOURCE);
    }
  }
}

export function numbered(number: number): RoundHeading {
  return { id: `r${number}`, name: `Round ${number}` };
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
