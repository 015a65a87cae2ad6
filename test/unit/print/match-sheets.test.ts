import { describe, expect, it } from 'vitest';
import { unwrap } from '../../../src-shared/result';
import { SPORTS } from '../../../src-shared/sports/list';
import { dashed } from '../../../src-shared/words';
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
