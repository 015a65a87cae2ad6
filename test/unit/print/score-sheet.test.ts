import { describe, expect, it } from 'vitest';
import { formatChance } from '../../../src-shared/base/words';
import type { Match } from '../../../src-shared/match/match';
import { matchupChances } from '../../../src-shared/match/terms';
import { INK } from '../../../src-shared/print/draw/ink';
import { BUILT_IN_SPORTS } from '../../../src-shared/sports/built-in';
import type { Terms } from '../../../src-shared/sports/core/sport';
import { SPORTS } from '../../fixtures/sports';
import { boxesOn, drawn, textsOn } from './drawn';
import { printed } from './read-back';
import { matchSubject, unplayed } from './subjects';

function matchOf(id: string, given: Partial<Terms> = {}): Match {
  const match = unplayed('Owls', 'Bears', BUILT_IN_SPORTS.get(id));
  return { ...match, terms: { ...match.terms, ...given } };
}

function sheetOf(match: Match) {
  const page = drawn('score-sheet', matchSubject(match))[0]!;
  const texts = textsOn(page);
  const all = (text: string) => texts.filter((mark) => mark.text === text);
  /** The team whose row is nearest to a height on the page. */
  const teamAt = (y: number) =>
    [...all('Owls'), ...all('Bears')].sort((a, b) => Math.abs(a.y - y) - Math.abs(b.y - y))[0]!
      .text;
  return { page, texts, all, teamAt };
}

describe.each(SPORTS)('a score sheet of $name', (sport) => {
  const match = matchOf(sport.id);

  it('has a named row for each team, Home on top, and the periods in order', () => {
    const { texts, all } = sheetOf(match);
    const names = [...all('Owls'), ...all('Bears')].sort((a, b) => a.y - b.y);
    expect(names.map(({ text }) => text).join(' ')).toMatch(/^(Owls Bears ?)+$/);
    expect(new Set(names.map(({ x }) => x)).size).toBe(1);
    const { blocks, headStart } = sport.blankSheet(match.terms.rules, match.terms.handicaps);
    // A quick match can be drawn, and then has no boxes for extra play.
    const played = blocks.filter(({ extra }) => !(extra && sport.canDraw(match.terms.rules)));
    const labels = [...(headStart ? ['Start'] : []), ...played.map(({ label }) => label), 'Final'];
    const heads = texts
      .filter(({ text, style }) => labels.includes(text) && style.role === 'heading')
      .sort((a, b) => (Math.abs(a.y - b.y) < 3 ? a.x - b.x : a.y - b.y));
    expect(heads.map(({ text }) => text)).toEqual(labels);
    expect(Math.min(...heads.map(({ x }) => x))).toBeGreaterThan(names[0]!.x + names[0]!.width);
  });

  it('gives each side its strength step and its true chance', async () => {
    const steps = sport.handicap.steps!(match.terms.rules);
    const rated = matchOf(sport.id, { handicaps: steps[Math.min(5, steps.length - 1)]! });
    const chances = matchupChances(sport, rated.terms);
    const { has } = await printed('score-sheet', matchSubject(rated));
    const { home, visitor } = rated.terms.handicaps;
    expect(
      has(`Home · ${sport.handicap.describe(home)} · ${formatChance(chances.home)} to win`),
    ).toBe(true);
    expect(
      has(
        `Visitors · ${sport.handicap.describe(visitor)} · ${formatChance(chances.visitor)} to win`,
      ),
    ).toBe(true);
    const plain = await printed('score-sheet', matchSubject(rated), { chances: false });
    expect(plain.text).not.toContain('% to win');
  });
});

it('writes a head start in the box before the first period', () => {
  const { home, visitor } = matchOf('college-basketball').terms.handicaps;
  const handicaps = { home, visitor: { ...visitor, start: 12 } };
  const { all, teamAt } = sheetOf(matchOf('college-basketball', { handicaps }));
  const [points] = all('12');
  expect(teamAt(points!.y)).toBe('Bears');
  expect(points!.x).toBeLessThan(all('1st half')[0]!.x);
});

it('rings a box for each coloured die, in the row of the side that has them', () => {
  const { home, visitor } = matchOf('college-basketball').terms.handicaps;
  const handicaps = { home, visitor: { ...visitor, colouredDice: 5 } };
  const { page, teamAt } = sheetOf(matchOf('college-basketball', { handicaps }));
  const rings = boxesOn(page).filter(({ pen }) => pen?.colour === INK.die);
  expect(rings.map(({ y, height }) => teamAt(y + height))).toEqual(Array(5).fill('Bears'));
});

it('numbers the innings', async () => {
  const { text } = await printed('blank-sheet', { kind: 'sport', sport: 'baseball' });
  expect(text).toMatch(/1 2 3 4 5 6 7 8 9 .*10 11 12 13 14/);
});

describe('a tennis tie-break', () => {
  it.each([
    ['home', 'Owls Bears Bears Owls Owls Bears'],
    ['visitor', 'Bears Owls Owls Bears Bears Owls'],
  ] as const)('has a dot for the server of each point when %s starts', (first, servers) => {
    const { page, all, teamAt } = sheetOf(matchOf('tennis', { first }));
    const [head, next] = [all('Set 1 tie-break')[0]!, all('Set 2')[0]!];
    const dots = page.marks
      .flatMap((mark) => (mark.kind === 'path' && mark.pen?.width === 3 ? [mark.points[0]!] : []))
      .filter(([x, y]) => x >= head.x - 3 && y > head.y && y < next.y)
      .sort(([a], [b]) => a - b);
    expect(
      dots
        .slice(0, 6)
        .map(([, y]) => teamAt(y))
        .join(' '),
    ).toBe(servers);
  });

  it('letters the servers on a blank sheet, and asks who is which', async () => {
    const { has } = await printed('blank-sheet', { kind: 'sport', sport: 'tennis' });
    expect(has('Set 1 tie-break A/B Points 1A 2B 3B 4A 5A 6B 7B')).toBe(true);
  });
});
