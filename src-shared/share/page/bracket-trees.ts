import { at } from '../../base/arrays';
import { firstFixtureOf } from '../../tournament/layout/plan';
import type { Tournament } from '../../tournament/tournament';
import { fixtureAt, type Fixture } from '../../tournament/view/fixture';
import type { Geometry } from '../../tournament/view/geometry';

/** A fixture, and those of the same tree whose winners come to it. */
export interface TreeNode {
  readonly fixture: Fixture;
  readonly feeders: readonly TreeNode[];
}

/** A part of a bracket that is small enough to read on a phone and to print on one page. */
export interface NamedTree {
  /** Empty when it is the whole bracket. */
  readonly name: string;
  readonly root: TreeNode;
  /** Its winner goes on to a later tree. */
  readonly early?: true;
}

const MOST_ROWS = 16;
/** A bracket that must be divided goes into at least this many parts, before its last rounds. */
const LEAST_PARTS = 4;

/** A bracket as trees, each before the one that its winner goes on to. Byes are left out. */
export function treesOf(tournament: Tournament, geometry: Geometry): NamedTree[] {
  const nodesAt = (key: number): TreeNode[] => {
    const fixture = fixtureAt(tournament, key);
    const feeders = (geometry.cellOf(key)?.feeders ?? []).flatMap((from) => nodesAt(from.fixture));
    const idle = fixture.number === null || (fixture.status === 'unneeded' && feeders.length === 1);
    return idle ? feeders : [{ fixture, feeders }];
  };
  const bands = geometry.bands.flatMap(({ name, columns }) =>
    nodesAt(firstFixtureOf(at(columns, columns.length - 1))).flatMap((root) => divided(name, root)),
  );
  const thirdPlace = tournament.journal.plan.stages
    .flatMap(({ sections }) => sections)
    .flatMap(({ kind, rounds }) => (kind === 'third-place' ? rounds : []))
    .flatMap((round) => nodesAt(firstFixtureOf(round)).map((root) => ({ name: '', root })));
  return [...bands, ...thirdPlace];
}

function rowsUnder({ feeders }: TreeNode): number {
  return feeders.reduce((rows, feeder) => rows + rowsUnder(feeder), 0) || 1;
}

function regionOf({ fixture: { section } }: TreeNode): string {
  return section.kind === 'region' ? section.name : '';
}

function divided(band: string, whole: TreeNode): NamedTree[] {
  const parts: TreeNode[] = [];
  let root = whole;
  while (rowsUnder(root) > MOST_ROWS) {
    const taken = partsOf(root);
    parts.push(...taken);
    root = without(root, new Set(taken));
  }
  const named = (...names: string[]): string => [band, ...names].filter(Boolean).join(' · ');
  const sections = parts.map((part): NamedTree => {
    const region = regionOf(part);
    const alike = parts.filter((other) => regionOf(other) === region);
    const which = `Section ${alike.indexOf(part) + 1} of ${alike.length}`;
    return {
      name: named(region, region && alike.length === 1 ? '' : which),
      root: part,
      early: true,
    };
  });
  return [...sections, { name: named(parts.length > 0 ? 'Last rounds' : ''), root }];
}

/** Goes down a level at a time, until the subtrees are small enough and are regions or many. */
function partsOf(root: TreeNode): TreeNode[] {
  let level = [root];
  const fits = (): boolean =>
    level.every((node) => rowsUnder(node) <= MOST_ROWS) &&
    (level.every(regionOf) || (level.length >= LEAST_PARTS && !level.some(joinsRegions)));
  while (!fits()) level = level.flatMap((node) => (node.feeders.length > 0 ? node.feeders : node));
  return level;
}

function joinsRegions(node: TreeNode): boolean {
  return !regionOf(node) && node.feeders.some(regionOf);
}

function without(node: TreeNode, gone: ReadonlySet<TreeNode>): TreeNode {
  const feeders = node.feeders.filter((feeder) => !gone.has(feeder));
  return { ...node, feeders: feeders.map((feeder) => without(feeder, gone)) };
}
