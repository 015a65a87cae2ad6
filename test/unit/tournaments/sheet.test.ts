import { describe, expect, test } from 'vitest';
import { cutAround, cutsOf, sheetOf } from '../../../src-renderer/tournaments/drawing/sheet';
import {
  contains,
  neighbour,
  overlaps,
  zoomToFit,
} from '../../../src-renderer/tournaments/drawing/view';
import { findRound } from '../../../src-shared/tournament/view/fixture';
import { geometryOf } from '../../../src-shared/tournament/view/geometry';
import { fixtures, make, range } from '../tournament/build';

const SHAPES = [
  ['knockout', { thirdPlace: true }],
  ['knockout', { regions: ['East', 'West', 'South'], thirdPlace: true }],
  ['double-knockout', {}],
] as const;

describe.each(SHAPES)('%s with %o', (kind, format) => {
  test('cards never overlap or leave the sheet, and each line runs from one card to another', () => {
    for (const size of [...range(3, 20), 33, 47, 68, 130]) {
      const tournament = make(kind, size, format);
      const geometry = geometryOf(tournament)!;
      for (const cut of [Infinity, ...cutsOf(geometry)]) {
        const sheet = sheetOf(geometry, cut);
        const cards = sheet.cardsBetween(-Infinity, Infinity);
        const where = `${size} teams, cut at ${cut}`;
        if (cut === Infinity) expect(cards, where).toHaveLength(fixtures(tournament).length);
        const boxes = [...cards, sheet.plate!];
        const page = { x: 0, y: 0, ...sheet.size };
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
          for (const { slot, path } of links) {
            const [fromX, fromY, , toY, toX] = path.match(/[\d.]+/g)!.map(Number);
            const feeder = geometry.cellOf(fixture)!.feeders.find((each) => each.slot === slot)!;
            expect([cardAt(fromX!, fromY!), cardAt(toX!, toY!)]).toEqual([feeder.fixture, fixture]);
          }
        }
      }
    }
  });
});

test('a screenful of the largest bracket holds every card in view and few others', () => {
  const sheet = sheetOf(geometryOf(make('knockout', 4096))!);
  const view = { x: 0, y: 90_000, width: sheet.size.width, height: 600 };
  const drawn = sheet.cardsBetween(view.y, view.y + view.height);
  const inView = sheet.cardsBetween(-Infinity, Infinity).filter((card) => overlaps(card, view));
  expect(drawn).toEqual(expect.arrayContaining(inView));
  expect(inView.length).toBeGreaterThan(6);
  expect(drawn.length).toBeLessThan(40);
});

test('the last rounds of a large bracket are drawn as a small one', () => {
  const large = make('knockout', 4096);
  const geometry = geometryOf(large)!;
  expect(cutAround(geometry, findRound(large, 'k1')!, 8)).toBe(Infinity);
  const cut = cutAround(geometry, findRound(large, 'k12')!, 8);
  expect(sheetOf(geometry, cut).size).toEqual(sheetOf(geometryOf(make('knockout', 16))!).size);
  expect(sheetOf(geometry, cut).cardOf(0)).toBeNull();
});

test('no round that is still to be played is left out, however few the play-ins', () => {
  for (const tournament of [make('knockout', 68), make('double-knockout', 40)]) {
    const geometry = geometryOf(tournament)!;
    const all = fixtures(tournament);
    for (const { round, index } of all) {
      const sheet = sheetOf(geometry, cutAround(geometry, round, 4));
      expect(all.slice(index).filter((later) => !sheet.cardOf(later.index))).toEqual([]);
    }
  }
});

test('the arrow keys reach every card', () => {
  const cards = sheetOf(geometryOf(make('double-knockout', 11))!).cardsBetween(-Infinity, Infinity);
  const reached = new Set([cards[0]!]);
  for (const card of reached) {
    for (const way of ['up', 'down', 'left', 'right'] as const) {
      reached.add(neighbour(cards, card, way) ?? card);
    }
  }
  expect(reached.size).toBe(cards.length);
});

test('a drawing too tall ever to fit is fitted by its width', () => {
  const frame = { width: 1000, height: 400 };
  expect(zoomToFit({ width: 1000, height: 800 }, frame)).toBe(0.5);
  expect(zoomToFit({ width: 2500, height: 170_000 }, frame)).toBe(0.4);
});
