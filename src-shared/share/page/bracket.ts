import { at } from '../../base/arrays';
import type { Tournament } from '../../tournament/tournament';
import { scoreMark, type Fixture } from '../../tournament/view/fixture';
import type { Geometry } from '../../tournament/view/geometry';
import { titleOf } from '../../tournament/view/meeting-words';
import { hasWon, resultLineOf } from '../result-line';
import { treesOf, type TreeNode } from './bracket-trees';
import { markup, type Markup } from './markup';
import { flagTags, heading, scroller, seatLine } from './pieces';

/** With more trees than this, the early ones are folded away. */
const MOST_OPEN = 10;
/** In hundredths of a column and of a row, as `bracket.css` has them. */
const CARD = { width: 88, middle: 57 };

interface PlacedFixture {
  readonly fixture: Fixture;
  readonly column: number;
  readonly row: number;
  readonly feeders: readonly PlacedFixture[];
}

/** `linkTo` gives the id of a fixture's box score, if the page has it. */
export function bracketMarkup(
  tournament: Tournament,
  geometry: Geometry,
  level: number,
  linkTo: (fixture: Fixture) => string | null,
): Markup[] {
  const card = ({ fixture, column, row }: PlacedFixture): Markup => {
    const { detail, flags } = resultLineOf(tournament, fixture);
    const seats = fixture.seats.map((seat) =>
      seatLine(seat, scoreMark(fixture, seat) ?? (hasWon(seat) ? 'W' : null), true),
    );
    const id = linkTo(fixture);
    return markup`
      <div class="tie" style="--x:${column};--y:${row}">
        <small><span>${titleOf(fixture)}${detail && ` · ${detail}`}</span>${flagTags(flags)}</small>
        ${id ? markup`<a href="#${id}">${seats}</a>` : markup`<div>${seats}</div>`}
      </div>`;
  };
  const trees = treesOf(tournament, geometry);
  return trees.map(({ name, root, early }) => {
    const { placed, rounds, rows } = laidOut(root, geometry);
    const size = markup`--columns:${rounds.length};--rows:${rows}`;
    const drawing = scroller(
      name || at(rounds, rounds.length - 1),
      markup`
        <div class="tree" style="${size}">
          <div class="rounds">${rounds.map((round) => markup`<bdi>${round}</bdi>`)}</div>
          <div class="ties">
            <svg viewBox="0 0 ${100 * rounds.length} ${100 * rows}" preserveAspectRatio="none" aria-hidden="true">
              <path d="${placed.map(linesTo).join('')}"/>
            </svg>
            ${placed.map(card)}
          </div>
        </div>`,
    );
    return trees.length > MOST_OPEN && early
      ? markup`<details class="fold"><summary><bdi>${name}</bdi></summary>${drawing}</details>`
      : markup`<div class="part">${name && heading(level, name)}${drawing}</div>`;
  });
}

/** A fixture that nothing feeds takes the next free row, and any other sits between its feeders. */
function laidOut(
  root: TreeNode,
  geometry: Geometry,
): { placed: PlacedFixture[]; rounds: string[]; rows: number } {
  const columnOf = ({ key }: Fixture): number => geometry.cellOf(key)?.column ?? 0;
  const fixturesUnder = (node: TreeNode): Fixture[] => [
    node.fixture,
    ...node.feeders.flatMap(fixturesUnder),
  ];
  const names = new Map(fixturesUnder(root).map((each) => [columnOf(each), each.round.name]));
  const columns = [...names.keys()].sort((a, b) => a - b);
  const placed: PlacedFixture[] = [];
  let rows = 0;
  const place = ({ fixture, feeders: from }: TreeNode): PlacedFixture => {
    const feeders = from.map(place);
    const [upper, lower = upper] = feeders;
    const row = upper && lower ? (upper.row + lower.row) / 2 : rows++;
    placed.push({ fixture, column: columns.indexOf(columnOf(fixture)), row, feeders });
    return at(placed, placed.length - 1);
  };
  place(root);
  placed.sort((a, b) => a.column - b.column);
  return { placed, rounds: columns.map((column) => names.get(column) ?? ''), rows };
}

function linesTo({ column, row, feeders }: PlacedFixture): string {
  const turn = 100 * column - (100 - CARD.width) / 2;
  const end = `H${turn}V${100 * row + CARD.middle}H${100 * column}`;
  return feeders
    .map((from) => `M${100 * from.column + CARD.width} ${100 * from.row + CARD.middle}${end}`)
    .join('');
}
