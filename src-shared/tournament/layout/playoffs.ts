import { at } from '../../base/arrays';
import { wildcardsOf, type Format } from '../setup/format';
import { keptApart, seededApart } from '../setup/kept-apart';
import { bracketOrder, bracketSize } from '../setup/seeding';
import { layTree } from './knockout';
import { NO_SOURCE, sourceOf, type SeatSource } from './plan';
import type { OpenGroup, Planner } from './planner';

/** The knockout that follows the tables: all the winners are seeded first, then the runners-up. */
export function layPlayoffs(planner: Planner, format: Format, groups: readonly OpenGroup[]): void {
  const name = format.kind === 'groups-knockout' ? 'Knockout' : 'Play-offs';
  const stage = planner.addStage('bracket', name, format.playoffHome);
  const main = planner.addSection(stage, 'main', '');
  const { advance } = format;
  const wildcards = wildcardsOf(format);
  const byRecord = format.playoffSeeding === 'record' || wildcards > 0;
  planner.playoffs = { advance, wildcards, byRecord, seats: [] };
  // Between two groups, records cannot change who meets whom, so each seat can name its group.
  const lines =
    byRecord && (groups.length > 2 || wildcards > 0)
      ? linesBySeed(advance * groups.length + wildcards)
      : linesByGroup(planner, groups, advance, byRecord ? seededApart : keptApart);
  layTree(planner, stage, format, lines, () => main);
}

function linesBySeed(count: number): SeatSource[] {
  return bracketOrder(bracketSize(count)).map((seed) =>
    seed < count ? sourceOf('seed', seed) : NO_SOURCE,
  );
}

function linesByGroup(
  planner: Planner,
  groups: readonly OpenGroup[],
  advance: number,
  arrange: typeof keptApart,
): SeatSource[] {
  const qualifiers = Array.from({ length: groups.length * advance }, (_, rank) => {
    const group = rank % groups.length;
    return { group, source: planner.addQualifier(at(groups, group)) };
  });
  return arrange(qualifiers, bracketSize(qualifiers.length)).map(
    (qualifier) => qualifier?.source ?? NO_SOURCE,
  );
}
