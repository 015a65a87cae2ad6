import { describe, expect, it } from 'vitest';
import { unwrap } from '../../../src-shared/base/result';
import { dashed } from '../../../src-shared/base/words';
import { BUILT_IN_SPORTS } from '../../../src-shared/sports/built-in';
import { SPORTS } from '../../fixtures/sports';
import { boxesOn, drawn } from './drawn';
import { printed } from './read-back';
import { finished, longName, matchSubject, unplayed, WORKED_GAME } from './subjects';

const basketball = SPORTS[0]!;
const boxScore = (log: string) => printed('box-score', matchSubject({ ...unplayed(), log }));

describe('a box score', () => {
  const worked = matchSubject(finished({ ...unplayed(), log: WORKED_GAME }));

  it('tells the worked game on one page', async () => {
    const { text, pages } = await printed('box-score', worked);
    expect(pages).toHaveLength(1);
    for (const part of ['94–88', '43–41', '51–47', 'Owls', 'Bears']) expect(text).toContain(part);
    expect(text).toContain('Home · Re-rolls 1, 2, 3');
    expect(text).toContain('Visitors · Re-rolls 1, 2, 3');
  });

  it('has the chart of the win chance, unless that is switched off', async () => {
    expect((await printed('box-score', worked)).text).toMatch(/Win chance.*50%.*Biggest swing/);
    expect((await printed('box-score', worked, { chances: false })).text).not.toMatch(/chance|%/);
  });

  it('names no swing in a match that was never in doubt', async () => {
    const match = unplayed();
    const { home, visitor } = match.terms.handicaps;
    const terms = { ...match.terms, handicaps: { home: { ...home, start: 50 }, visitor } };
    const { text } = await printed('box-score', matchSubject(finished({ ...match, terms })));
    expect(text).toContain('Owls began at >99%.');
    expect(text).not.toContain('Biggest swing');
  });

  it('labels with short names where the names are too long', async () => {
    const match = finished(unplayed('Northern Montana Polytechnic Owls', 'Bears'));
    const { home, visitor } = match.teams;
    const { text } = await printed('box-score', matchSubject(match));
    expect(text).toContain(`${home.short} Even ${visitor.short}`);
  });

  it('draws the dice of tennis as dice, with words', async () => {
    const log = 'hard 246 21';
    const subject = matchSubject({
      ...unplayed('Ada', 'Bruno', BUILT_IN_SPORTS.get('tennis')),
      log,
    });
    const { text } = await printed('box-score', subject);
    expect(text).toMatch(/Every die.*Hard Return Ada/);
    expect(text).not.toMatch(/246|\b21\b/);
    const dice = boxesOn(drawn('box-score', subject)[0]!).filter(
      ({ width, height }) => width === height && width < 10,
    );
    expect(dice).toHaveLength(5);
  });

  it('shows an unfinished match as far as it has gone', async () => {
    expect((await boxScore('43165612 2445 23346454 451')).text).toContain('So far 43–41');
    expect((await boxScore('')).text).toContain('Not started');
  });

  it('invents no dice for totals, or for a final score that was typed in', async () => {
    const totals = await printed(
      'box-score',
      matchSubject(finished({ ...unplayed(), log: '=43 =41' })),
    );
    expect(totals.text).toContain('Total only');
    const outcome = unwrap(basketball.parseFinal('94-88', unplayed().terms));
    const typed = await printed('box-score', matchSubject({ ...unplayed(), outcome }));
    expect(typed.text).toMatch(/94–88.*No dice were recorded/);
    expect(typed.text).not.toContain('chance');
  });

  it('says so when the log cannot be read', async () => {
    expect((await boxScore('431')).text).toContain(
      'The dice of this match cannot be read. Entry 1',
    );
  });

  it('runs on over pages through thirty overtimes', async () => {
    const log = ['=40 =40 =40 =40', ...Array(29).fill('4444 4444'), '4444 6666'].join(' ');
    const { text, pages } = await printed(
      'box-score',
      matchSubject(finished({ ...unplayed(), log })),
    );
    expect(pages.length).toBeGreaterThan(1);
    expect(text).toContain('568–560');
    expect(text).toContain('OT ×30');
    expect(pages[1]!.text).toContain('continued');
  });
});

it('prints the rules card of the tennis tables that are in play', async () => {
  const tennis = BUILT_IN_SPORTS.get('tennis');
  const match = unplayed('Ada', 'Bruno', tennis);
  const rules = { ...match.terms.rules, variant: 'tour' };
  const tour = await printed(
    'rules-card',
    matchSubject({ ...match, terms: { ...match.terms, rules } }),
  );
  const book = await printed('rules-card', matchSubject(match));
  const hardServe = tennis.guide(rules)[0]!.table!.rows[0]!.join(' ');
  expect([tour.has(hardServe), book.has(hardServe)]).toEqual([true, false]);
  expect(tour.pages).toHaveLength(1);
});

describe.each(SPORTS)('$name', (sport) => {
  const names = [longName(1), longName(2)] as const;

  it.each(['box-score', 'compact'] as const)(
    '%s holds the score and the long names',
    async (sheet) => {
      const match = finished(unplayed(...names, sport));
      const { has, warnings } = await printed(sheet, matchSubject(match), { paper: 'Letter' });
      const handicap = sport.handicap.describe(match.terms.handicaps.home);
      for (const part of [dashed(match.outcome!.scoreline), handicap, ...names])
        expect(has(part), part).toBe(true);
      expect(warnings).toEqual([]);
    },
  );

  it('labels its rows, statistics and chart with names, and says Home only once', async () => {
    const { text } = await printed(
      'box-score',
      matchSubject(finished(unplayed('Owls', 'Bears', sport))),
    );
    expect(text.match(/\b(Home(?! run)|HOME|Visitors|VISITORS)\b/g)).toEqual(['Home', 'Visitors']);
    expect(text).toMatch(/Statistics.*?Owls.*?Bears/);
    expect(text).toContain('Owls Even Bears');
  });

  it.each(['A4', 'Letter'] as const)('has a one-page rules card on %s', async (paper) => {
    const { pages, has, warnings } = await printed(
      'rules-card',
      { kind: 'sport', sport: sport.id },
      { paper },
    );
    expect(pages).toHaveLength(1);
    for (const { title, rules, table } of sport.guide()) {
      const parts = [title, ...rules.map((rule) => rule.text), ...(table?.rows.flat() ?? [])];
      for (const part of parts) expect(has(part), part).toBe(true);
    }
    expect(warnings).toEqual([]);
  });

  it('has a blank sheet with its reminder and several games', async () => {
    const { pages, text, has } = await printed(
      'blank-sheet',
      { kind: 'sport', sport: sport.id },
      { paper: 'Letter' },
    );
    const { rules, handicaps } = unplayed('A', 'B', sport).terms;
    expect(pages).toHaveLength(1);
    expect(text.match(/VISITORS/g)!.length).toBeGreaterThan(1);
    for (const line of sport.blankSheet(rules, handicaps).reminder) expect(has(line)).toBe(true);
  });

  it.each(sport.rules.lengths)('has sheets for a match of $label', async ({ rules }) => {
    const fresh = unplayed(...names, sport);
    const match = finished({ ...fresh, terms: { ...fresh.terms, rules } });
    const { has } = await printed('box-score', matchSubject(match));
    expect(has(dashed(match.outcome!.scoreline))).toBe(true);
    expect(
      (await printed('blank-sheet', matchSubject(match), { paper: 'Letter' })).pages,
    ).toHaveLength(1);
  });

  it('has a score sheet with the names filled in', async () => {
    const { pages, has } = await printed('score-sheet', matchSubject(unplayed(...names, sport)));
    expect(pages).toHaveLength(1);
    expect(names.every(has)).toBe(true);
  });
});
