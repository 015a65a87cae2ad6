import { at } from '../../base/arrays';
import { firstFixtureOf } from '../../tournament/layout/plan';
import type { Tournament } from '../../tournament/tournament';
import { fixtureAt, type Fixture } from '../../tournament/view/fixture';
import type { BracketBand, Geometry } from '../../tournament/view/geometry';

/** How a bracket is shared out among pages. */

export interface BracketNode {
  readonly fixture: Fixture;
  readonly column: number;
  /** For the upper and lower seat, the node on this page whose winner takes it. */
  readonly feeders: readonly (BracketNode | null)[];
  /** For each seat, the fixture that feeds it from another page. */
  readonly offPageFeeders: readonly (number | null)[];
}

/** Fixtures of one round that are drawn apart from the tree, such as the third-place match. */
type Aside = readonly BracketNode[];

/** One tree that is drawn whole. */
export interface BracketPart {
  readonly name: string;
  readonly root: BracketNode;
  /** In two wings that meet in the middle, rather than from left to right. */
  readonly mirrored: boolean;
  readonly asides: readonly Aside[];
  /** Its last fixture: the root, unless a grand final follows among the asides. */
  readonly last: Fixture;
  readonly showsChampion: boolean;
}

/** The most fixtures that fit one above another on a landscape page and can still be read. */
const PAGE_ROWS = 18;
const ROOMY_ROWS = 8;
const MOST_PLAY_INS_ASIDE = 4;

export function rowsOf(node: BracketNode): number {
  return node.feeders.reduce((rows, feeder) => rows + (feeder ? rowsOf(feeder) : 0), 0) || 1;
}

export function columnsOf(nodes: readonly BracketNode[]): number[] {
  return [...new Set(nodes.map(({ column }) => column))].sort((a, b) => a - b);
}

export function nodesOf(node: BracketNode): BracketNode[] {
  return [...feedersOf(node).flatMap(nodesOf), node];
}

export function feedersOf(node: BracketNode): BracketNode[] {
  return node.feeders.filter((feeder) => feeder !== null);
}

/** The parts on each page, with every part before the one that its winner goes on to. */
export function pagesOfBracket(tournament: Tournament, geometry: Geometry): BracketPart[][] {
  const trees = geometry.bands.map((band) => treeOf(tournament, geometry, band));
  const rows = trees.reduce((sum, { root }) => sum + rowsOf(root), 0);
  if (trees.length > 1 && rows <= PAGE_ROWS - 4) {
    return [trees.map((tree, band) => partOf(tree, false, band === 0))];
  }
  return trees.flatMap((tree, band) => split(tree, band === 0, band === 0).map((part) => [part]));
}

/** Each band (such as the winners' or the losers' side) as one part, however large. */
export function wholeBracket(tournament: Tournament, geometry: Geometry): BracketPart[] {
  const { bands } = geometry;
  return bands.map((band, i) =>
    partOf(treeOf(tournament, geometry, band), bands.length === 1, i === 0),
  );
}

interface Tree {
  readonly name: string;
  readonly root: BracketNode;
  readonly asides: readonly Aside[];
}

function treeOf(tournament: Tournament, geometry: Geometry, band: BracketBand): Tree {
  // A large bracket cannot spare the room for byes: their teams start in the next round.
  const keepsByes = band.rows <= ROOMY_ROWS + 1;
  const nodeAt = (index: number): BracketNode => {
    const cell = geometry.cellOf(index);
    const feeders = [0, 1].map((seat) => {
      const point = cell?.feeders.find((feeder) => feeder.seat === seat);
      const node = point ? nodeAt(point.fixture) : null;
      return node?.fixture.number === null && !keepsByes ? (feedersOf(node)[0] ?? null) : node;
    });
    const fixture = fixtureAt(tournament, index);
    return { fixture, column: cell?.column ?? 0, feeders, offPageFeeders: [] };
  };
  const root = nodeAt(firstFixtureOf(at(band.columns, band.columns.length - 1)));
  const third = root.fixture.stage.sections.find(({ kind }) => kind === 'third-place');
  const asides = (third?.rounds ?? []).map((round) => [nodeAt(firstFixtureOf(round))]);
  const [before] = feedersOf(root);
  const idle = root.fixture.status === 'unneeded' && before;
  return { name: band.name, root: idle ? before : root, asides };
}

/**
 * Splits a tree into the fixture where its two halves meet (`core`) and any that follow (`tail`).
 */
function coreOf(root: BracketNode): { core: BracketNode; tail: BracketNode[] } {
  const [only, other] = feedersOf(root);
  if (!only || other) return { core: root, tail: [] };
  const { core, tail } = coreOf(only);
  return { core, tail: [...tail, { ...root, feeders: [] }] };
}

function fits(root: BracketNode, mayMirror: boolean): boolean {
  const wings = mayMirror ? feedersOf(coreOf(root).core) : [root];
  return wings.every((wing) => rowsOf(wing) <= PAGE_ROWS);
}

function partOf(
  { name, root, asides }: Tree,
  mayMirror: boolean,
  showsChampion: boolean,
): BracketPart {
  const part = { name, root, asides, last: root.fixture, showsChampion, mirrored: false };
  if (!mayMirror || rowsOf(root) <= ROOMY_ROWS) return part;
  const { core, tail } = coreOf(root);
  const finals = tail.map((node) => [node]);
  const nodes = nodesOf(core);
  const first = nodes.reduce((least, { column }) => Math.min(least, column), Infinity);
  const early = nodes.filter(({ column }) => column === first);
  const mirrored = { ...part, root: core, mirrored: true, asides: [...finals, ...asides] };
  if (early.length > MOST_PLAY_INS_ASIDE) return mirrored;
  // A few play-ins are drawn apart from the tree, or they would take a whole column on each side.
  const playIns = early.toSorted((a, b) => a.fixture.key - b.fixture.key);
  const trimmed = without(core, (node) => early.includes(node), false);
  return { ...mirrored, root: trimmed, asides: [...mirrored.asides, playIns] };
}

function without(
  node: BracketNode,
  goes: (node: BracketNode) => boolean,
  toOtherPage: boolean,
): BracketNode {
  const gone = node.feeders.map((feeder) => (feeder && goes(feeder) ? feeder : null));
  return {
    ...node,
    feeders: node.feeders.map((feeder, seat) =>
      !feeder || gone[seat] ? null : without(feeder, goes, toOtherPage),
    ),
    offPageFeeders: gone.map((feeder, seat) =>
      feeder && toOtherPage ? feeder.fixture.key : (node.offPageFeeders[seat] ?? null),
    ),
  };
}

/** Moves subtrees to pages of their own, until the rest of the tree fits one page too. */
function split(tree: Tree, mayMirror: boolean, showsChampion: boolean): BracketPart[] {
  const sections: BracketNode[] = [];
  let { root } = tree;
  while (!fits(root, mayMirror)) {
    // Four sections at least, so that the last page holds more than the final.
    const most = rowsOf(root) > 4 * PAGE_ROWS ? Infinity : PAGE_ROWS;
    const taken: BracketNode[] = [];
    const take = (node: BracketNode): void => {
      if (rowsOf(node) <= most && fits(node, mayMirror)) taken.push(node);
      else feedersOf(node).forEach(take);
    };
    take(root);
    sections.push(...taken);
    root = without(root, (node) => taken.includes(node), true);
  }
  const named = (name: string): string => [tree.name, name].filter(Boolean).join(' · ');
  const regions = sections.map(({ fixture: { section } }) =>
    section.kind === 'region' ? section.name : '',
  );
  const parts = sections.map((section, i) => {
    const region = at(regions, i);
    const count = regions.filter((other) => other === region).length;
    const place = regions.slice(0, i + 1).filter((other) => other === region).length;
    const which = region && count === 1 ? '' : `Section ${place} of ${count}`;
    const name = named([region, which].filter(Boolean).join(' · '));
    return partOf({ name, root: section, asides: [] }, mayMirror, false);
  });
  const name = sections.length > 0 ? named('Last rounds') : tree.name;
  return [...parts, partOf({ ...tree, name, root }, mayMirror, showsChampion)];
}
