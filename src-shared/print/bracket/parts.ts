import { at } from '../../result';
import type { Tournament } from '../../tournament/tournament';
import { fixtureAt, type Fixture } from '../../tournament/view/fixture';
import type { Band, Geometry } from '../../tournament/view/geometry';

/** How a bracket is shared out among pages. */

export interface Node {
  readonly fixture: Fixture;
  readonly column: number;
  /** For the upper and lower slot, the node whose winner a line brings to it. */
  readonly feeders: readonly (Node | null)[];
  /** For each slot, the fixture that feeds it from another page. */
  readonly afar: readonly (number | null)[];
}

/** Matches of one round that stand apart from the tree, under its name. */
type Aside = readonly Node[];

/** One tree that is drawn whole. */
export interface Part {
  readonly name: string;
  readonly root: Node;
  /** In two wings that meet in the middle, rather than from left to right. */
  readonly mirrored: boolean;
  readonly asides: readonly Aside[];
  /** Its last fixture: the root, unless a grand final follows among the asides. */
  readonly last: Fixture;
  readonly crowned: boolean;
}

/** As many fixtures, one above another, as a landscape page holds legibly. */
const PAGE_ROWS = 18;
const ROOMY_ROWS = 8;
const MOST_PLAY_INS_ASIDE = 4;

export function rowsOf(node: Node): number {
  return node.feeders.reduce((rows, feeder) => rows + (feeder ? rowsOf(feeder) : 0), 0) || 1;
}

export function columnsOf(nodes: readonly Node[]): number[] {
  return [...new Set(nodes.map(({ column }) => column))].sort((a, b) => a - b);
}

export function nodesOf(node: Node): Node[] {
  return [...feedersOf(node).flatMap(nodesOf), node];
}

export function feedersOf(node: Node): Node[] {
  return node.feeders.filter((feeder) => feeder !== null);
}

/** The parts on each page, with every part before the one that its winner goes on to. */
export function pagesOfBracket(tournament: Tournament, geometry: Geometry): Part[][] {
  const trees = geometry.bands.map((band) => treeOf(tournament, geometry, band));
  const rows = trees.reduce((sum, { root }) => sum + rowsOf(root), 0);
  if (trees.length > 1 && rows <= PAGE_ROWS - 4) {
    return [trees.map((tree, band) => partOf(tree, false, band === 0))];
  }
  return trees.flatMap((tree, band) => split(tree, band === 0, band === 0).map((part) => [part]));
}

/** Each band as one part, however large. */
export function wholeBracket(tournament: Tournament, geometry: Geometry): Part[] {
  const { bands } = geometry;
  return bands.map((band, i) =>
    partOf(treeOf(tournament, geometry, band), bands.length === 1, i === 0),
  );
}

interface Tree {
  readonly name: string;
  readonly root: Node;
  readonly asides: readonly Aside[];
}

function treeOf(tournament: Tournament, geometry: Geometry, band: Band): Tree {
  // A large bracket cannot spare the room for byes: their teams start in the next round.
  const keepsByes = band.rows <= ROOMY_ROWS + 1;
  const nodeAt = (index: number): Node => {
    const cell = geometry.cellOf(index);
    const feeders = [0, 1].map((slot) => {
      const point = cell?.feeders.find((feeder) => feeder.slot === slot);
      const node = point ? nodeAt(point.fixture) : null;
      return node?.fixture.number === null && !keepsByes ? (feedersOf(node)[0] ?? null) : node;
    });
    const fixture = fixtureAt(tournament, index);
    return { fixture, column: cell?.column ?? 0, feeders, afar: [] };
  };
  const root = nodeAt(at(band.columns, band.columns.length - 1).first);
  const third = root.fixture.stage.sections.find(({ kind }) => kind === 'third-place');
  const asides = (third?.rounds ?? []).map(({ first }) => [nodeAt(first)]);
  const [before] = feedersOf(root);
  const idle = root.fixture.status === 'unneeded' && before;
  return { name: band.name, root: idle ? before : root, asides };
}

/** The match at which two wings would meet, and those that come after it. */
function coreOf(root: Node): { core: Node; tail: Node[] } {
  const [only, other] = feedersOf(root);
  if (!only || other) return { core: root, tail: [] };
  const { core, tail } = coreOf(only);
  return { core, tail: [...tail, { ...root, feeders: [] }] };
}

function fits(root: Node, mayMirror: boolean): boolean {
  const wings = mayMirror ? feedersOf(coreOf(root).core) : [root];
  return wings.every((wing) => rowsOf(wing) <= PAGE_ROWS);
}

function partOf({ name, root, asides }: Tree, mayMirror: boolean, crowned: boolean): Part {
  const part = { name, root, asides, last: root.fixture, crowned, mirrored: false };
  if (!mayMirror || rowsOf(root) <= ROOMY_ROWS) return part;
  const { core, tail } = coreOf(root);
  const finals = tail.map((node) => [node]);
  const nodes = nodesOf(core);
  const first = nodes.reduce((least, { column }) => Math.min(least, column), Infinity);
  const early = nodes.filter(({ column }) => column === first);
  const mirrored = { ...part, root: core, mirrored: true, asides: [...finals, ...asides] };
  if (early.length > MOST_PLAY_INS_ASIDE) return mirrored;
  // A few play-ins would cost each wing a whole column.
  const playIns = early.toSorted((a, b) => a.fixture.index - b.fixture.index);
  const trimmed = without(core, (node) => early.includes(node), false);
  return { ...mirrored, root: trimmed, asides: [...mirrored.asides, playIns] };
}

function without(node: Node, goes: (node: Node) => boolean, toOtherPage: boolean): Node {
  const gone = node.feeders.map((feeder) => (feeder && goes(feeder) ? feeder : null));
  return {
    ...node,
    feeders: node.feeders.map((feeder, slot) =>
      !feeder || gone[slot] ? null : without(feeder, goes, toOtherPage),
    ),
    afar: gone.map((feeder, slot) =>
      feeder && toOtherPage ? feeder.fixture.index : (node.afar[slot] ?? null),
    ),
  };
}

/** Takes off sections that each fill a page, until what is left fits one too. */
function split(tree: Tree, mayMirror: boolean, crowned: boolean): Part[] {
  const sections: Node[] = [];
  let { root } = tree;
  while (!fits(root, mayMirror)) {
    // Four sections at least, so that the last page holds more than the final.
    const most = rowsOf(root) > 4 * PAGE_ROWS ? Infinity : PAGE_ROWS;
    const taken: Node[] = [];
    const take = (node: Node): void => {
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
  return [...parts, partOf({ ...tree, name, root }, mayMirror, crowned)];
}
