import { describe, expect, it } from 'vitest';
import { nodesOf, pagesOfBracket, rowsOf } from '../../../src-shared/print/bracket/parts';
import { geometryOf } from '../../../src-shared/tournament/view/geometry';
import { championOf } from '../../../src-shared/tournament/view/progress';
import { fixtures } from '../tournament/build';
import { cup, played, teamName } from './cups';
import { boxesOn, cardsOn, drawn } from './drawn';
import { printed } from './read-back';
import { longName } from './subjects';

const REGIONS = ['East', 'West', 'South', 'Midwest'];
const count = (text: string, part: string) => text.split(part).length - 1;

describe('sharing a bracket among pages', () => {
  const sizes = [
    ...Array.from({ length: 40 }, (_, i) => i + 6),
    63,
    64,
    65,
    68,
    72,
    80,
    81,
    127,
    129,
    257,
    300,
    1100,
  ];

  it.each([
    { kind: 'knockout', thirdPlace: true },
    { kind: 'knockout', regions: REGIONS.slice(1) },
    { kind: 'double-knockout' },
  ] as const)('draws every match once, and none far below another: %o', (format) => {
    for (const size of sizes) {
      const { tournament } = cup(size, format);
      const pages = pagesOfBracket(tournament, geometryOf(tournament)!);
      const parts = pages.flat();
      const nodes = parts.flatMap(({ root, asides }) => [...nodesOf(root), ...asides.flat()]);
      const numbers = (all: { number: number | null }[]) =>
        all.flatMap(({ number }) => number ?? []).sort((a, b) => a - b);
      expect(numbers(nodes.map(({ fixture }) => fixture)), `${size}`).toEqual(
        numbers(fixtures(tournament)),
      );
      expect(parts.filter(({ showsChampion }) => showsChampion)).toHaveLength(1);
      for (const { root, mirrored } of parts)
        expect(rowsOf(root)).toBeLessThanOrEqual(mirrored ? 36 : 18);
      if (size <= 68 && format.kind === 'knockout') expect(pages, `${size}`).toHaveLength(1);
    }
  });
});

describe('a bracket', () => {
  it('holds 68 teams, with regions and play-ins, legibly on one landscape page', async () => {
    const subject = played(cup(68, { regions: REGIONS, thirdPlace: true }));
    const { pages, has } = await printed('bracket', subject, { paper: 'Letter' });
    expect(pages.map(({ width, height }) => [width, height])).toEqual([[792, 612]]);
    const names = Array.from({ length: 68 }, (_, i) => teamName(i));
    for (const part of [...names, ...REGIONS, 'Play-ins', 'Third place'])
      expect(has(part), part).toBe(true);
    const towns = new Set(names.map((name) => name.split(' ')[0]));
    const sizes = pages[0]!.words
      .filter(({ text }) => towns.has(text))
      .map((word) => word.bottom - word.top);
    expect(Math.min(...sizes)).toBeGreaterThan(5);
    expect(sizes.sort((a, b) => a - b)[sizes.length >> 1]).toBeGreaterThan(7);
  });

  it('shows each score beside its team, and the champion', async () => {
    const subject = played(cup(13));
    const { text } = await printed('bracket', subject);
    for (const { teams, outcome } of subject.matches) {
      expect(text).toMatch(new RegExp(`${outcome!.totals.home} ?H ?${teams.home.name}`));
      expect(text).toMatch(new RegExp(`${outcome!.totals.visitor} ?${teams.visitor.name}`));
    }
    expect(text).toContain(`CHAMPION ${championOf(subject.tournament)!.name}`);
  });

  it('for predictions gives no result away', async () => {
    const { text } = await printed('empty-bracket', played(cup(16)));
    for (let i = 0; i < 16; i++) expect(count(text, teamName(i))).toBe(1);
    expect(text).not.toMatch(/\b[5-9]\d\b/);
  });

  it('for predictions has a name line and a scoring key, and names the play-in teams', async () => {
    const subject = cup(68, { regions: REGIONS });
    const { text, has } = await printed('empty-bracket', played(subject), { paper: 'Letter' });
    expect(text).toMatch(
      /Name .*Play-ins 1 point each Round of 64 1 point each Round of 32 2 points/,
    );
    expect(text).toContain('Final 32 points each Your score of 196');
    const playIns = fixtures(subject.tournament).filter(({ number }) => number && number <= 4);
    expect(playIns).toHaveLength(4);
    for (const { seats } of playIns)
      expect(has(`${seats[0].label} or ${seats[1].label}`)).toBe(true);
    expect(text).not.toContain('Winner of match');
  });

  it.each([
    [2, {}, 1],
    [11, { thirdPlace: true }, 3 + 4 + 4 + 2 + 4],
    [8, { kind: 'double-knockout' }, 7 * 2 + 6 + 4],
  ] as const)(
    'for predictions of %i teams, %o, is marked out of %i',
    async (size, format, most) => {
      expect((await printed('empty-bracket', cup(size, format))).text).toContain(
        `Your score of ${most} `,
      );
    },
  );

  it.each([3, 6, 8, 13, 16, 24, 32, 48, 64, 68])(
    'of a double knockout of %i keeps its cards apart',
    (size) => {
      const subject = cup(size, { kind: 'double-knockout' });
      for (const paper of ['A4', 'Letter'] as const) {
        for (const cards of drawn('bracket', subject, paper).map(cardsOn)) {
          expect(cards.length).toBeGreaterThan(3);
          const near = cards.flatMap((a, i) =>
            cards.slice(0, i).filter((b) => {
              const across = Math.max(a.x - b.x - b.width, b.x - a.x - a.width);
              const down = Math.max(a.y - b.y - b.height, b.y - a.y - a.height);
              return across < 9.9 && down < 4.9;
            }),
          );
          expect(near).toEqual([]);
        }
      }
    },
  );

  it.each([
    ...[2, 4, 8, 13, 16, 21, 32, 36, 68, 128].map((size) => [size, 'knockout'] as const),
    ...[3, 6, 13, 17, 32].map((size) => [size, 'double-knockout'] as const),
  ])('as a poster of %i teams in a %s is never cut through a card', (size, kind) => {
    const subject = cup(size, { kind, thirdPlace: size > 30, regions: size === 68 ? REGIONS : [] });
    for (const paper of ['A4', 'Letter'] as const) {
      const pages = drawn('poster', subject, paper);
      expect(pages.flatMap(cardsOn).length).toBeGreaterThanOrEqual(size);
      for (const page of pages) {
        const tile = boxesOn(page).find(({ pen }) => pen?.dash)!;
        const cut = cardsOn(page).filter(
          ({ x, y, width, height }) =>
            x + width > tile.x + tile.width || y + height > tile.y + tile.height,
        );
        expect(cut).toEqual([]);
      }
    }
  });

  it('for predictions starts from those who came through the groups', async () => {
    const { text } = await printed('empty-bracket', played(cup(8, { kind: 'groups-knockout' })));
    expect(
      Array.from({ length: 8 }, (_, i) => count(text, teamName(i)))
        .sort()
        .join(''),
    ).toBe('00001111');
    expect((await printed('bracket', cup(8, { kind: 'groups-knockout' }))).text).toContain(
      '1st in Group A',
    );
  });

  it('is split by region, with the way from page to page', async () => {
    const { pages } = await printed('bracket', cup(256, { regions: REGIONS }));
    expect(pages).toHaveLength(5);
    for (const region of REGIONS) {
      expect(pages.filter(({ text }) => text.includes(`Bracket · ${region}`))).toHaveLength(1);
    }
    pages.slice(0, 4).forEach(({ text }, i) => {
      expect(text).toContain(`Winner goes on to match ${253 + (i >> 1)}, page 5`);
      expect(pages[4]!.text).toMatch(new RegExp(`p\\.${i + 1} ?Winner of match ${249 + i}`));
    });
  });

  it.each([
    [2, 1],
    [13, 1],
    [68, 2],
    [256, 10],
  ])('of a double knockout of %i takes %i pages', async (size, length) => {
    const { pages, text } = await printed('bracket', cup(size, { kind: 'double-knockout' }));
    expect(pages).toHaveLength(length);
    expect(text).toMatch(/Loser of match 1\b/);
    expect(text).toContain('Grand final reset · if needed');
  });

  it('holds long names in a double knockout of series', async () => {
    const subject = played(cup(13, { kind: 'double-knockout', bestOf: [7, 3], nameOf: longName }));
    const { has } = await printed('bracket', subject, { paper: 'Letter' });
    for (let i = 0; i < 13; i++) expect(has(longName(i))).toBe(true);
    expect(has('best of 7')).toBe(true);
  });

  it.each([3, 17])('as a poster of a double knockout of %i is cut between words', async (size) => {
    const subject = played(
      cup(size, { kind: 'double-knockout', reset: size > 3, nameOf: longName }),
    );
    const { pages } = await printed('poster', subject, { paper: 'Letter' });
    expect(pages.at(-1)!.text).toMatch(/Row (\d) of \1, column (\d) of \2/);
  });

  it('finds room under the final for third place and four play-ins', async () => {
    const { text } = await printed('bracket', played(cup(36, { thirdPlace: true })));
    expect(text).toMatch(/Third place.*Play-ins/);
  });

  it('tells a team called Bye from a bye', async () => {
    const { text } = await printed(
      'bracket',
      cup(3, { nameOf: (i) => ['BYE', 'TBD', 'null'][i]! }),
    );
    expect(['BYE', 'Bye', 'TBD', 'null'].map((name) => count(text, name))).toEqual([2, 1, 1, 1]);
  });
});
