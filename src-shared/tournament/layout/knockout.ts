import { at } from '../../result';
import { formatCount } from '../../words';
import type { Draw } from '../entrant';
import { bestOfAt, type Format } from '../format';
import { NO_SOURCE, sourceOf, type Planner, type Source } from './plan';
import { bracketOrder, bracketSize, keptApart } from './seeding';

interface Heading {
  readonly id: string;
  readonly name: string;
  readonly bestOf: number;
  readonly number?: number;
}

/**
 * Pairs off neighbours, and returns where each pair's winner and loser come from. A bye has no
 * loser and two byes have no fixture; a round in which nobody would play is left out.
 */
export function pairOff(
  planner: Planner,
  { id, name, bestOf, number }: Heading,
  lines: readonly Source[],
  sectionAt: (pair: number) => number,
): { winners: Source[]; losers: Source[] } {
  const played = lines.some(
    (source, line) => source !== NO_SOURCE && lines[line ^ 1] !== NO_SOURCE,
  );
  if (played) planner.addRound(id, name, bestOf, number);
  const winners: Source[] = [];
  const losers: Source[] = [];
  for (let pair = 0; pair < lines.length / 2; pair++) {
    const upper = at(lines, 2 * pair);
    const lower = at(lines, 2 * pair + 1);
    const lone = upper === NO_SOURCE ? lower : upper;
    if (!played || lone === NO_SOURCE) {
      winners.push(lone);
      losers.push(NO_SOURCE);
      continue;
    }
    const fixture = planner.addFixture(sectionAt(pair), upper, lower);
    winners.push(sourceOf('winner', fixture));
    losers.push(planner.numbers[fixture] ? sourceOf('loser', fixture) : NO_SOURCE);
  }
  return { winners, losers };
}

/** The name of the round `depth` before the final. */
function roundName(depth: number): string {
  const named = ['Final', 'Semi-finals', 'Quarter-finals'][depth];
  return named ?? `Round of ${formatCount(2 ** (depth + 1))}`;
}

export function layKnockout(
  planner: Planner,
  format: Format,
  teams: number,
  draw: Draw | null,
): void {
  planner.addStage('bracket', 'Knockout', format.home);
  const names = draw?.regions ?? [];
  // For each region, two seats a seed line: the second is taken only for a play-in.
  const regions = Array.from({ length: names.length || 1 }, (): Source[] => []);
  for (let team = 0; team < teams; team++) {
    const seats = at(regions, draw?.regionOf[team] ?? 0);
    const seat = 2 * ((draw?.lineOf[team] ?? team + 1) - 1);
    if (seat === seats.length) seats.push(sourceOf('team', team), NO_SOURCE);
    else seats[seat + 1] = sourceOf('team', team);
  }
  const size = foldOverflow(regions, teams);
  const order = bracketOrder(size);
  const regionOrder = bracketOrder(bracketSize(regions.length));
  const sections = regionOrder.map((region) =>
    region < names.length ? planner.addSection('region', at(names, region)) : -1,
  );
  const main = names.length
    ? planner.addSection('finals', 'Finals')
    : planner.addSection('main', '');
  const sectionAt = (pair: number, pairs: number): number =>
    names.length > 0 && pairs >= sections.length
      ? at(sections, Math.floor((pair * sections.length) / pairs))
      : main;

  const count = size * regionOrder.length;
  const lines: Source[] = [];
  for (const region of regionOrder) {
    for (const line of order) {
      const first = regions[region]?.[2 * line] ?? NO_SOURCE;
      const second = regions[region]?.[2 * line + 1] ?? NO_SOURCE;
      if (second === NO_SOURCE) {
        lines.push(first);
        continue;
      }
      if (planner.stage.rounds.length === 0) {
        planner.addRound('p', count > 1 ? 'Play-ins' : 'Final', bestOfAt(format, Math.log2(count)));
      }
      const playIn = planner.addFixture(sectionAt(lines.length, count), first, second);
      lines.push(sourceOf('winner', playIn));
    }
  }
  layTree(planner, format, lines, sectionAt);
}

/**
 * A large field just over a power of two would open with a round of little but byes. The same
 * matches are drawn as play-ins instead. Returns the number of lines left in a region.
 */
function foldOverflow(regions: Source[][], teams: number): number {
  const longest = Math.max(...regions.map((seats) => seats.length / 2));
  const size = bracketSize(longest);
  const hasPairs = regions.reduce((lines, seats) => lines + seats.length / 2, 0) < teams;
  if (hasPairs || teams <= 32 || longest > (size / 2) * 1.25) return size;
  for (const seats of regions) {
    for (let line = size / 2; line < seats.length / 2; line++) {
      seats[2 * (size - 1 - line) + 1] = at(seats, 2 * line);
    }
  }
  return size / 2;
}

/** The knockout that follows the tables: all the winners are seeded first, then the runners-up. */
export function layPlayoffs(planner: Planner, format: Format): void {
  const groups = planner.groups.length;
  const name = format.kind === 'groups-knockout' ? 'Knockout' : 'Play-offs';
  planner.addStage('bracket', name, format.playoffHome);
  const main = planner.addSection('main', '');
  const qualifiers = Array.from({ length: groups * format.advance }, (_, rank) => {
    const group = rank % groups;
    const place = Math.floor(rank / groups);
    return { group, source: sourceOf('qualifier', group * format.advance + place) };
  });
  const lines = keptApart(qualifiers, bracketSize(qualifiers.length));
  const sources = lines.map((qualifier) => qualifier?.source ?? NO_SOURCE);
  layTree(planner, format, sources, () => main);
}

function layTree(
  planner: Planner,
  format: Format,
  firstLines: readonly Source[],
  sectionAt: (pair: number, pairs: number) => number,
): void {
  let lines = firstLines;
  let beaten: readonly Source[] = [];
  for (let round = 1; lines.length > 1; round++) {
    const pairs = lines.length / 2;
    const depth = Math.log2(pairs);
    const number = (planner.stage.rounds.at(-1)?.number ?? 0) + 1;
    if (depth === 0 && format.thirdPlace && beaten.length > 0 && !beaten.includes(NO_SOURCE)) {
      const section = planner.addSection('third-place', 'Third place');
      const heading = { id: 't', name: 'Third place', bestOf: bestOfAt(format, 1), number };
      pairOff(planner, heading, beaten, () => section);
    }
    const bestOf = bestOfAt(format, depth);
    const heading = { id: `k${round}`, name: roundName(depth), bestOf, number };
    const after = pairOff(planner, heading, lines, (pair) => sectionAt(pair, pairs));
    lines = after.winners;
    beaten = after.losers;
  }
}
