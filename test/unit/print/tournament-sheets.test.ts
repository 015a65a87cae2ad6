import { describe, expect, it } from 'vitest';
import { loadFont, printOnNode } from '../../../src-main/cli/pdf';
import { unwrap } from '../../../src-shared/base/result';
import { dashed } from '../../../src-shared/base/words';
import { compose } from '../../../src-shared/print/compose';
import { Booklet } from '../../../src-shared/print/draw/booklet';
import { offerFor } from '../../../src-shared/print/request/offer';
import type { SheetKind, PrintSubject } from '../../../src-shared/print/request/request';
import { Fonts } from '../../../src-shared/print/type/fonts';
import { Typesetter } from '../../../src-shared/print/type/typesetter';
import { BUILT_IN_SPORTS } from '../../../src-shared/sports/built-in';
import { forfeit, typeScore } from '../../../src-shared/tournament/edit/results';
import { withdraw } from '../../../src-shared/tournament/edit/withdrawal';
import { championOf } from '../../../src-shared/tournament/view/progress';
import { tablesOf } from '../../../src-shared/tournament/view/table';
import { loggedMatch } from '../match/samples';
import { cup, played, teamName } from './cups';
import { printed } from './read-back';
import { longName } from './subjects';

async function refusal(sheet: SheetKind, subject: PrintSubject) {
  const made = await printOnNode({ sheet, subject, paper: 'A4', now: 0 });
  return made.ok ? null : made.reason;
}

type Length = number | [least: number, most: number];

/** The pages that each sheet takes with 2, 13, 68 and 256 teams. Overtimes lengthen some. */
const PAGES: Partial<Record<SheetKind, Length[]>> = {
  compact: [1, 1, [4, 6], [16, 19]],
  bracket: [1, 1, 1, 5],
  'empty-bracket': [1, 1, 1, 5],
  poster: [4, 4, 12, 45],
  pairings: [1, 2, [5, 7], [17, 20]],
  'score-sheet': [1, 1, [7, 8], [26, 32]],
  certificate: [1, 1, 1, 1],
  // The programme holds both of these whole, and stands for them at the larger sizes.
  'box-score': [1, [6, 7]],
  results: [1, [7, 8]],
  programme: [4, [11, 12], [42, 48], [148, 165]],
};

describe.each([2, 13, 68, 256].map((size, column) => ({ size, column })))(
  '$size teams with 80-character names',
  ({ size, column }) => {
    const fresh = cup(size, { nameOf: longName, name: longName(999) });
    const over = played(fresh);
    const sheets = Object.entries(PAGES).filter(([, pages]) => column < pages.length) as [
      SheetKind,
      Length[],
    ][];

    it.each(sheets)('%s', async (sheet, lengths) => {
      const { pages, has, warnings } = await printed(sheet, sheet === 'score-sheet' ? fresh : over);
      const [least, most = least] = [lengths[column]!].flat();
      expect(pages.length).toBeGreaterThanOrEqual(least!);
      expect(pages.length).toBeLessThanOrEqual(most!);
      expect(warnings).toEqual([]);
      expect(has(longName(999))).toBe(true);
      const everyone = Array.from({ length: size }, (_, i) => longName(i));
      const some = {
        certificate: [championOf(over.tournament)!.name],
        'score-sheet': [longName(size - 1)],
      };
      const names = sheet in some ? some[sheet as keyof typeof some] : everyone;
      // A poster may be cut between the two lines of a name.
      const wanted = sheet === 'poster' ? names.map((name) => name.slice(0, 7)) : names;
      expect(wanted.filter((name) => !has(name))).toEqual([]);
      if (['compact', 'pairings', 'box-score', 'results', 'programme'].includes(sheet)) {
        const scores = over.matches.map(({ outcome }) => dashed(outcome!.scoreline));
        expect(scores.filter((score) => !has(score))).toEqual([]);
      }
    });

    it.each(['swiss', 'groups-knockout'] as const)('tables of a %s', async (kind) => {
      const groups = kind === 'swiss' ? 1 : Math.ceil(size / 17);
      const subject = played(cup(size, { kind, groups, nameOf: longName }), {
        kind: 'round',
        id: 'r1',
      });
      const { has } = await printed('tables', subject);
      for (let i = 0; i < size; i++) expect(has(longName(i))).toBe(true);
    });
  },
);

describe('tables', () => {
  it('rank a league, and give each meeting from both sides', async () => {
    const subject = played(cup(5, { kind: 'league', legs: 2 }));
    const { text, pages } = await printed('tables', subject);
    expect(pages).toHaveLength(1);
    for (const row of tablesOf(subject.tournament)[0]!.rows) {
      expect(text).toContain(
        [row.place, row.entrant.name, 8, row.wins, row.losses, row.scored, row.conceded].join(' '),
      );
    }
    for (const { outcome } of subject.matches) {
      const { home, visitor } = outcome!.totals;
      expect(text).toContain(`${home}–${visitor}`);
      expect(text).toContain(`${visitor}–${home}`);
    }
  });

  it('follow a Swiss round by round', async () => {
    const { text } = await printed('tables', played(cup(5, { kind: 'swiss', rounds: 3 })));
    expect(text).toContain('Buchholz');
    expect(text.match(/Bye/g)).toHaveLength(3);
    expect(text.match(/\bL \d/g)).toHaveLength(6);
  });
});

describe('a round', () => {
  const subject = played(cup(8), { kind: 'round', id: 'k1' });

  it('has box scores of its own matches only', async () => {
    const { text, title } = await printed('box-score', { ...played(cup(8)), round: 'k2' });
    expect(text.match(/\S+ · Match \d/g)).toEqual([
      'Semi-finals · Match 5',
      'Semi-finals · Match 6',
    ]);
    expect(title).toBe('Kitchen Table Cup – Semi-finals – Box scores');
  });

  it('to come has score sheets with its sides and handicaps', async () => {
    const { text } = await printed('score-sheet', { ...subject, round: 'k2' });
    const sheets = /Home · Re-rolls 1, 2, 3 · 88% to win Visitors · Re-rolls 1, 2 · 12% to win/g;
    expect(text.match(sheets)).toHaveLength(2);
    for (const { teams, outcome } of subject.matches)
      expect(text).toContain(teams[outcome!.winner].name);
  });

  it('opens on its box scores once begun, and until then on its pairings', () => {
    expect([null, 'k1', 'k2'].map(offerFor(subject).first)).toEqual([
      'results',
      'box-score',
      'pairings',
    ]);
  });
});

it('shows forfeits, walkovers and typed scores for what they are', async () => {
  let { tournament } = cup(8);
  tournament = unwrap(forfeit(tournament, 'k1.1', 'home', 0)).tournament;
  tournament = unwrap(forfeit(tournament, 'k1.2', 'both', 0)).tournament;
  tournament = unwrap(typeScore(tournament, 'k1.3', '94-88', 0)).tournament;
  tournament = unwrap(withdraw(tournament, 't2', 0)).tournament;
  const subject = { kind: 'tournament', tournament, matches: [] } as const;
  const { text } = await printed('results', subject);
  expect(text).toMatch(
    new RegExp(`${teamName(0)} [^.]{0,12}Forfeited ${teamName(7)} [^.]{0,12}Won by forfeit`),
  );
  expect(text).toMatch(/94–88.*No dice were recorded/);
  expect(text).toContain(`${teamName(2)} Withdrew`);
  const pairings = await printed('pairings', subject);
  for (const part of ['Forfeit', 'Both forfeited', '94–88', 'Walkover'])
    expect(pairings.text).toContain(part);
});

it('a programme’s contents give the page on which each chapter starts', async () => {
  const { pages } = await printed('programme', played(cup(6, { kind: 'groups-knockout' })));
  for (const chapter of [
    'Teams',
    'Tables',
    'Bracket',
    'Box scores',
    'Upsets',
    'Final places',
    'Champion',
  ]) {
    const page = Number(new RegExp(`${chapter} (\\d+)`).exec(pages[0]!.text)![1]);
    const heading = chapter.toUpperCase();
    expect(pages.findLastIndex(({ text }) => text.includes(heading)) + 1, chapter).toBe(page);
  }
  expect(pages[2]!.text).toContain(`Page 3 of ${pages.length}`);
});

it.each(['A4', 'Letter'] as const)(
  'a programme of six teams flows on, over few pages of %s',
  async (paper) => {
    const { pages } = await printed('programme', played(cup(6)), { paper });
    expect(pages.length).toBeLessThanOrEqual(paper === 'A4' ? 6 : 7);
    // The last page before the certificate ends where the story does.
    for (const { words, height } of pages.slice(1, -2)) {
      const body = words.filter(({ bottom }) => bottom < height - 42);
      expect(Math.max(...body.map(({ bottom }) => bottom))).toBeGreaterThan(height / 2);
    }
  },
);

it('prints names of every script on every sheet of a tournament', async () => {
  const names = [
    '北京猛虎',
    '東京タイガース',
    '서울 호랑이',
    'النادي الأهلي',
    'מכבי חיפה',
    '__proto__',
    '=1+1',
    'Αθήνα 🦉',
  ];
  const subject = played(
    cup(8, { name: 'كأس 2026 杯', regions: ['東', 'מערב'], nameOf: (i) => names[i]! }),
  );
  for (const sheet of ['programme', 'pairings'] as const) {
    expect((await printed(sheet, subject)).warnings).toEqual([]);
  }
  expect((await printed('bracket', { ...subject, matches: [] })).warnings).toEqual([]);
});

it('stops at the limit of one PDF, and says what to do instead', async () => {
  const booklet = new Booklet(new Typesetter(await Fonts.open(loadFont, [])), 'A4', 500);
  const request = { sheet: 'box-score', subject: played(cup(32)), paper: 'A4', now: 0 } as const;
  expect(compose(booklet, request, BUILT_IN_SPORTS, () => {})).toEqual({
    ok: false,
    reason: expect.stringMatching(/too much for one PDF.*one round at a time/),
  });
  expect(booklet.pages.length).toBeLessThan(8);
});

it.each([
  ['box-score', played(cup(400))],
  ['results', played(cup(20, { kind: 'league' }))],
  ['programme', played(cup(200))],
  ['compact', played(cup(400))],
  ['pairings', played(cup(24, { kind: 'league' }))],
  ['score-sheet', cup(24, { kind: 'league' })],
] as const)(
  'refuses a long %s before drawing a page, but not one that fits',
  async (sheet, subject) => {
    const type = new Typesetter(await Fonts.open(loadFont, []));
    const drawn = (mostTexts?: number) => {
      const booklet = new Booklet(type, 'A4', mostTexts);
      const request = { sheet, subject, paper: 'A4', now: 0 } as const;
      return { booklet, ok: compose(booklet, request, BUILT_IN_SPORTS, () => {}).ok };
    };
    const { texts } = drawn().booklet;
    expect(drawn(texts).ok).toBe(true);
    const refused = drawn(texts * 0.7);
    expect([refused.ok, refused.booklet.pages.length]).toEqual([false, 0]);
  },
);

it('spreads the score sheets of a small round over their page', async () => {
  const booklet = new Booklet(new Typesetter(await Fonts.open(loadFont, [])), 'Letter');
  compose(
    booklet,
    { sheet: 'score-sheet', subject: cup(6), paper: 'Letter', now: 0 },
    BUILT_IN_SPORTS,
    () => {},
  );
  expect(booklet.pages).toHaveLength(1);
  expect(booklet.room).toBeLessThan(booklet.pageRoom / 5);
});

it('starts a match on its score sheet until a die is rolled', () => {
  const first = (log: string) => offerFor({ kind: 'match', match: loggedMatch(log) }).first(null);
  expect([first(''), first('43165612')]).toEqual(['score-sheet', 'box-score']);
});

it('refuses a sheet that would have nothing on it, and says why', async () => {
  const league = cup(4, { kind: 'league' });
  expect(await refusal('bracket', league)).toMatch(/no bracket/);
  expect(await refusal('tables', cup(4))).toMatch(/no tables/);
  expect(await refusal('certificate', league)).toMatch(/no champion yet/);
  expect(await refusal('box-score', league)).toBe('No match has been played yet.');
  expect(await refusal('score-sheet', played(league))).toMatch(/^No match is waiting/);
  expect(await refusal('compact', { ...league, round: 'k9' })).toMatch(/no round “k9”/);
  expect(await refusal('programme', league)).toBeNull();
  expect(offerFor(league).sheets).not.toContain('poster');
});
