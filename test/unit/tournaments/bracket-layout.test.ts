import { describe, expect, test } from 'vitest';
import { layoutOf } from '../../../src-renderer/parts/bracket/bracket-layout';
import { cutAround, cutsOf } from '../../../src-renderer/parts/bracket/cuts';
import {
  contains,
  grown,
  leastZoomIn,
  neighbour,
  overlaps,
  zoomToFit,
} from '../../../src-renderer/parts/bracket/viewport';
import {
  bracketBeside,
  tableGrid,
} from '../../../src-renderer/parts/tournament-glance/glance-layout';
import { findRound } from '../../../src-shared/tournament/view/fixture';
import { geometryOf } from '../../../src-shared/tournament/view/geometry';
import { fixtures, make, range, teams } from '../tournament/build';

const SHAPES = [
  ['knockout', { thirdPlace: true }],
  ['knockout', { regions: ['East', 'West', 'South'], thirdPlace: true }],
  ['double-knockout', {}],
] as const;

describe.each(SHAPES)('%s with %o', (kind, format) => {
  test('cards never overlap or leave the sheet, and each line runs from one card to another', () => {
    for (const size of [...range(3, 20), 33, 36, 40, 47, 68, 72, 130]) {
      const tournament = make(kind, size, format);
      const geometry = geometryOf(tournament)!;
      for (const cut of [Infinity, ...cutsOf(geometry)]) {
        const layout = layoutOf(geometry, cut);
        const cards = layout.cardsBetween(-Infinity, Infinity);
        const where = `${size} teams, cut at ${cut}`;
        if (cut === Infinity) expect(cards, where).toHaveLength(fixtures(tournament).length);
        const boxes = [...cards, layout.plate!, ...layout.captions.map((box) => grown(box, -1))];
        const page = { x: 0, y: 0, ...layout.size };
        expect(
          boxes.filter((box) => !contains(page, box)),
          where,
        ).toEqual([]);
        expect(
          boxes.filter((a) => boxes.some((b) => a !== b && overlaps(a, b))),
          where,
        ).toEqual([]);

        const cardAt = (x: number, y: number) =>
          cards.find((card) => contains(card, { x, y, width: 0, height: 0 }))?.fixture;
        for (const { fixture, links } of cards) {
          for (const { seat, path } of links) {
            const [fromX, fromY, , toY, toX] = path.match(/[\d.]+/g)!.map(Number);
            const feeder = geometry.cellOf(fixture)!.feeders.find((each) => each.seat === seat)!;
            expect([cardAt(fromX!, fromY!), cardAt(toX!, toY!)]).toEqual([feeder.fixture, fixture]);
          }
        }
      }
    }
  });
});

describe('two wings', () => {
  const REGIONS = ['East', 'West', 'South', 'Midwest'];
  const national = make('knockout', 68, { regions: REGIONS, thirdPlace: true });
  const all = fixtures(national);
  const layout = layoutOf(geometryOf(national)!);
  const middle = layout.size.width / 2;
  const sideOf = ({ x, width }: { x: number; width: number }) =>
    Math.sign(Math.round(x + width / 2 - middle));

  test('have two named regions each, and the final, champion and play-ins between them', () => {
    const sides = new Map(layout.captions.map((caption) => [caption.text, sideOf(caption)]));
    expect(Object.fromEntries(sides)).toEqual({
      East: -1,
      Midwest: -1,
      West: 1,
      South: 1,
      'Third place': 0,
      'Play-ins': 0,
    });
    for (const { key, round, section } of all.filter(({ round }) => round.id !== 'k5')) {
      const side = section.kind === 'region' && round.id !== 'p' ? sides.get(section.name) : 0;
      expect(sideOf(layout.cardOf(key)!), `${section.name} ${round.name}`).toBe(side);
    }
    expect(sideOf(layout.plate!)).toBe(0);
  });

  test('name each round above its own cards, on both sides', () => {
    const { columns } = layout.panels[0]!;
    expect(columns.map(({ round }) => round.id).join(' ')).toBe('k1 k2 k3 k4 k5 k6 k5 k4 k3 k2 k1');
    for (const { round, x, width } of columns) {
      const below = round.fixtures
        .map((key) => layout.cardOf(key)!)
        .filter((card) => card.x - 0.01 <= x && x + width <= card.x + card.width + 0.01);
      expect(below, round.name).toHaveLength(Math.ceil(round.fixtures.length / 2));
    }
  });

  test('have the shape of a television', () => {
    const television = { width: 1860, height: 900 };
    const usual = layoutOf(geometryOf(make('knockout', 68, { regions: REGIONS }))!);
    expect(zoomToFit(usual.size, television)).toBeGreaterThan(1.08);
    expect(zoomToFit(layout.size, television), 'with a third-place match').toBeGreaterThan(0.95);
  });

  test('hold regions of very different sizes', () => {
    const regionAt = (place: number) => REGIONS[[2, 7, 38].filter((end) => place >= end).length]!;
    const field = teams(50).map((team, place) => ({ ...team, region: regionAt(place) }));
    const uneven = make('knockout', 50, {}, { teams: field });
    const cards = layoutOf(geometryOf(uneven)!).cardsBetween(-Infinity, Infinity);
    expect(cards).toHaveLength(fixtures(uneven).length);
    expect(cards.filter((a) => cards.some((b) => a !== b && overlaps(a, b)))).toEqual([]);
  });

  test('keep the names of the regions when early rounds are left out', () => {
    const { captions } = layoutOf(geometryOf(national)!, 16);
    expect(captions.map(({ text }) => text)).toEqual(expect.arrayContaining(REGIONS));
  });

  test.each([24, 40, 68, 72])('show all %i teams of a sketch, in a narrow picture', (size) => {
    const tournament = make('knockout', size);
    const sketch = layoutOf(geometryOf(tournament)!, Infinity, 'sketch');
    const named = fixtures(tournament)
      .filter(({ key }) => sketch.cardOf(key)!.width > 0)
      .flatMap(({ seats }) => seats.flatMap((seat) => (seat.kind === 'team' ? seat.label : [])));
    expect(new Set(named).size).toBe(size);
    expect(sketch.size.width).toBeLessThan(size === 40 || size === 72 ? 1050 : 700);
  });
});

test('beside a match, its own card is shown with others', () => {
  for (const tournament of [
    make('knockout', 8),
    make('knockout', 68, { thirdPlace: true }),
    make('double-knockout', 11),
  ]) {
    for (const fixture of fixtures(tournament)) {
      const { layout, part } = bracketBeside(geometryOf(tournament)!, fixture);
      const shown = { x: part?.x ?? 0, y: 0, ...layout.size, ...(part && { width: part.width }) };
      const cards = layout
        .cardsBetween(-Infinity, Infinity)
        .filter((card) => contains(shown, card));
      expect(cards.map((card) => card.fixture)).toContain(fixture.key);
      expect(cards.length, fixture.id).toBeGreaterThan(1);
      expect(shown.width).toBeLessThanOrEqual(540);
    }
  }
});

test('tables go side by side on a wide screen, and one above another on a tall one', () => {
  expect(tableGrid(8, 4, { width: 1840, height: 900 }).columns).toBe(3);
  expect(tableGrid(2, 4, { width: 600, height: 800 }).columns).toBe(1);
});

test('a screenful of the largest bracket holds every card in view and few others', () => {
  const layout = layoutOf(geometryOf(make('knockout', 4096))!);
  const view = { x: 0, y: 40_000, width: layout.size.width, height: 600 };
  const drawn = layout.cardsBetween(view.y, view.y + view.height);
  const inView = layout.cardsBetween(-Infinity, Infinity).filter((card) => overlaps(card, view));
  expect(drawn).toEqual(expect.arrayContaining(inView));
  expect(inView.length).toBeGreaterThan(6);
  expect(drawn.length, 'in each wing').toBeLessThan(2 * 30);
});

test('the last rounds of a large bracket are drawn as a small one', () => {
  const large = make('knockout', 4096);
  const geometry = geometryOf(large)!;
  expect(cutAround(geometry, findRound(large, 'k1')!, 8)).toBe(Infinity);
  const cut = cutAround(geometry, findRound(large, 'k12')!, 8);
  expect(layoutOf(geometry, cut).size).toEqual(layoutOf(geometryOf(make('knockout', 16))!).size);
  expect(layoutOf(geometry, cut).cardOf(0)).toBeNull();
});

test('no round that is still to be played is left out, however few the play-ins', () => {
  for (const tournament of [make('knockout', 68), make('double-knockout', 40)]) {
    const geometry = geometryOf(tournament)!;
    const all = fixtures(tournament);
    for (const { round, key } of all) {
      const layout = layoutOf(geometry, cutAround(geometry, round, 4));
      expect(
        all
          .slice(all.findIndex((each) => each.key === key))
          .filter((later) => !layout.cardOf(later.key)),
      ).toEqual([]);
    }
  }
});

test.each([
  ['double-knockout', 11],
  ['knockout', 68],
  ['knockout', 72],
] as const)('the arrow keys reach every card of a %s of %i', (kind, size) => {
  const geometry = geometryOf(make(kind, size, { thirdPlace: true }))!;
  const cards = layoutOf(geometry).cardsBetween(-Infinity, Infinity);
  const reached = new Set([cards[0]!]);
  for (const card of reached) {
    for (const way of ['up', 'down', 'left', 'right'] as const) {
      reached.add(neighbour(cards, card, way) ?? card);
    }
  }
  expect(reached.size).toBe(cards.length);
});

test('a drawing that is a little too wide is squeezed, and a much wider one is not', () => {
  const frame = { width: 700, height: 400 };
  const least = (width: number) => leastZoomIn({ width, height: 900 }, frame, 0.8);
  expect([500, 1000, 1400].map(least)).toEqual([0.8, 0.7, 0.8]);
});

test('a drawing too tall ever to fit is fitted by its width', () => {
  const frame = { width: 1000, height: 400 };
  expect(zoomToFit({ width: 1000, height: 800 }, frame)).toBe(0.5);
  expect(zoomToFit({ width: 2500, height: 170_000 }, frame)).toBe(0.4);
});
