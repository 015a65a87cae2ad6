import { at } from '../../base/arrays';
import { nameKey } from '../../base/name';
import { formatCount } from '../../base/words';
import { regionsOf } from '../setup/draw';
import type { Entrant } from '../setup/entrant';
import { bestOfAt, type Format } from '../setup/format';
import { bracketOrder, bracketSize, nationalOrder } from '../setup/seeding';
import { NO_SOURCE, sourceOf, type SeatSource } from './plan';
import type { OpenRound, OpenSection, OpenStage, Planner, RoundHeading } from './planner';

/**
 * Pairs off neighbours, and returns where each pair's winner and loser come from. A bye has no
 * loser and two byes have no fixture; a round in which nobody would play is left out.
 */
export function pairOff(
  planner: Planner,
  stage: OpenStage,
  heading: RoundHeading,
  lines: readonly SeatSource[],
  sectionAt: (pair: number) => OpenSection,
): { winners: SeatSource[]; losers: SeatSource[] } {
  const played = lines.some(
    (source, line) => source !== NO_SOURCE && lines[line ^ 1] !== NO_SOURCE,
  );
  const round = played ? planner.addRound(stage, heading) : null;
  const winners: SeatSource[] = [];
  const losers: SeatSource[] = [];
  for (let pair = 0; pair < lines.length / 2; pair++) {
    const upper = at(lines, 2 * pair);
    const lower = at(lines, 2 * pair + 1);
    const lone = upper === NO_SOURCE ? lower : upper;
    if (!round || lone === NO_SOURCE) {
      winners.push(lone);
      losers.push(NO_SOURCE);
      continue;
    }
    const fixture = planner.addFixture(round, sectionAt(pair), upper, lower);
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

export function layKnockout(planner: Planner, format: Format, entrants: readonly Entrant[]): void {
  const stage = planner.addStage('bracket', 'Knockout', format.home);
  const names = regionsOf(entrants);
  // For each region, two seats a seed line: the second is taken only for a play-in.
  const regions = Array.from({ length: names.length || 1 }, (): SeatSource[] => []);
  for (const { key, region, line } of entrants) {
    const seats = at(regions, region === null ? 0 : names.indexOf(region));
    const seat = 2 * (line - 1);
    if (seat === seats.length) seats.push(sourceOf('entrant', key), NO_SOURCE);
    else seats[seat + 1] = sourceOf('entrant', key);
  }
  const size = foldOverflow(regions, entrants.length);
  const order = format.lineOrder === 'national' ? nationalOrder(size) : bracketOrder(size);
  const regionOrder = regionsFromTop(names, format.regionOrder ?? []);
  const sections = regionOrder.map((region) =>
    region < names.length ? planner.addSection(stage, 'region', at(names, region)) : null,
  );
  const main = names.length
    ? planner.addSection(stage, 'finals', 'Finals')
    : planner.addSection(stage, 'main', '');
  const sectionAt = (pair: number, pairs: number): OpenSection =>
    (pairs >= sections.length && sections[Math.floor((pair * sections.length) / pairs)]) || main;

  const count = size * regionOrder.length;
  const lines: SeatSource[] = [];
  let playIns: OpenRound | undefined;
  for (const region of regionOrder) {
    for (const line of order) {
      const first = regions[region]?.[2 * line] ?? NO_SOURCE;
      const second = regions[region]?.[2 * line + 1] ?? NO_SOURCE;
      if (second === NO_SOURCE) {
        lines.push(first);
        continue;
      }
      playIns ??= planner.addRound(stage, {
        id: 'p',
        name: count > 1 ? 'Play-ins' : 'Final',
        bestOf: bestOfAt(format, Math.log2(count)),
      });
      const playIn = planner.addFixture(playIns, sectionAt(lines.length, count), first, second);
      lines.push(sourceOf('winner', playIn));
    }
  }
  layTree(planner, stage, format, lines, sectionAt);
}

/** The index of the region in each part of the bracket. One past the end marks an empty part. */
function regionsFromTop(names: readonly string[], chosen: readonly string[]): number[] {
  const bySeed = bracketOrder(bracketSize(names.length || 1));
  if (chosen.length === 0) return bySeed;
  const keys = names.map(nameKey);
  return bySeed.map((_, part) =>
    part < chosen.length ? keys.indexOf(nameKey(at(chosen, part))) : names.length,
  );
}

/**
 * A large field just over a power of two would open with a round of little but byes. The same
 * matches are drawn as play-ins instead. Returns the number of lines left in a region.
 */
function foldOverflow(regions: SeatSource[][], teams: number): number {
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

export function layTree(
  planner: Planner,
  stage: OpenStage,
  format: Format,
  firstLines: readonly SeatSource[],
  sectionAt: (pair: number, pairs: number) => OpenSection,
): void {
  let lines = firstLines;
  let beaten: readonly SeatSource[] = [];
  for (let round = 1; lines.length > 1; round++) {
    const pairs = lines.length / 2;
    const depth = Math.log2(pairs);
    const number = (stage.rounds.at(-1)?.number ?? 0) + 1;
    if (depth === 0 && format.thirdPlace && beaten.length > 0 && !beaten.includes(NO_SOURCE)) {
      const section = planner.addSection(stage, 'third-place', 'Third place');
      const heading = { id: 't', name: 'Third place', bestOf: bestOfAt(format, 1), number };
      pairOff(planner, stage, heading, beaten, () => section);
    }
    const bestOf = bestOfAt(format, depth);
    const settingsKey = `f${depth}`;
    const heading = { id: `k${round}`, name: roundName(depth), settingsKey, bestOf, number };
    const after = pairOff(planner, stage, heading, lines, (pair) => sectionAt(pair, pairs));
    lines = after.winners;
    beaten = after.losers;
  }
}
