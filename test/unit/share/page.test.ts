import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { unwrap } from '../../../src-shared/base/result';
import type { Match } from '../../../src-shared/match/match';
import { paragraphsOf, withNote } from '../../../src-shared/match/note';
import { treesOf, type TreeNode } from '../../../src-shared/share/page/bracket-trees';
import { PAGE_LIMITS, type PageLimits } from '../../../src-shared/share/page/coverage';
import { htmlOf, markup, styleElement } from '../../../src-shared/share/page/markup';
import { pageOf } from '../../../src-shared/share/page/page';
import { reportResult } from '../../../src-shared/tournament/edit/report-result';
import { forfeit } from '../../../src-shared/tournament/edit/results';
import { FORMAT_KINDS } from '../../../src-shared/tournament/setup/format';
import type { Tournament } from '../../../src-shared/tournament/tournament';
import { geometryOf } from '../../../src-shared/tournament/view/geometry';
import { nextMeeting } from '../../../src-shared/tournament/view/meeting';
import { championOf, progressOf } from '../../../src-shared/tournament/view/progress';
import { CHESS, sportFor } from '../../fixtures/own-games';
import { SPORTS } from '../../fixtures/sports';
import { cup, played } from '../print/cups';
import { fixtures } from '../tournament/build';
import { hostileText } from './hostile';

interface Subject {
  tournament: Tournament;
  matches: readonly Match[];
}

const bodyOf = (page: string) => page.slice(page.indexOf('<body>'));
const body = ({ tournament, matches }: Subject, limits: Partial<PageLimits> = {}) =>
  bodyOf(
    pageOf(
      { name: tournament.name, tournaments: [tournament], matches },
      { ...PAGE_LIMITS, ...limits },
    ),
  );
const count = (html: string, part: string) => html.split(part).length - 1;
const words = (html: string) => html.replace(/(<[^>]+>)+/g, ' ');

describe('markup', () => {
  it('escapes whatever is put into it, once', () => {
    const inner = markup`<i title="${'"\''}">${'<&>'}</i>`;
    expect(htmlOf(markup`<p>${[inner, 0, null, false]}</p>`)).toBe(
      '<p><i title="&quot;&#39;">&lt;&amp;&gt;</i>0</p>',
    );
    expect(count(htmlOf(styleElement('</style>')), '</style>')).toBe(1);
  });
});

describe('a page', () => {
  it('holds its own style and fonts, forbids all else, and names no address', () => {
    const { tournament, matches } = played(cup(4));
    const page = pageOf({ name: tournament.name, tournaments: [tournament], matches });
    expect(page).toContain(
      `content="default-src 'none'; style-src 'unsafe-inline'; font-src data:`,
    );
    expect(page).toContain('prefers-color-scheme: dark');
    expect(count(page, 'url(data:font/woff2')).toBe(3);
    expect(page).not.toMatch(/<script|https?:|url\((?!data:)|href="(?!#|data:)/);
  });

  it.each(FORMAT_KINDS)('tells a %s before, during and after its play', (kind) => {
    const fresh = cup(9, { kind });
    const begun = played(fresh, { kind: 'meeting', id: nextMeeting(fresh.tournament)!.id });
    const over = played(fresh);
    expect(body(fresh)).toContain('Not started');
    expect(body(begun)).toMatch(/1 of \d+ played/);
    expect(count(body(begun), 'class="box"')).toBe(1);
    expect(body(begun)).not.toContain('class="champion"');

    const html = body(over);
    const { name, short } = championOf(over.tournament)!;
    expect(words(html)).toContain(`Champion ${short} ${name}`);
    expect(count(html, 'class="box"')).toBe(over.matches.length);
    expect(html.includes('id="tables"')).toBe(!kind.match(/^(double-)?knockout$/));
    expect(html.includes('id="bracket"')).toBe(geometryOf(over.tournament) !== null);
    for (const [, id] of html.matchAll(/href="#([^"]+)"/g))
      expect(count(html, `id="${id}"`)).toBe(1);
  });

  it.each(SPORTS)('has the box scores of $name', (sport) => {
    const subject = played(cup(2, { sport }));
    const { teams, outcome } = subject.matches[0]!;
    const html = body(subject);
    const line = words(/<table class="line">.*?<\/table>/.exec(html)![0]);
    expect(line).toMatch(
      RegExp(`${teams.home.name} .*${outcome!.totals.home}.* ${teams.visitor.name}`),
    );
    expect(html).toMatch(/class="(periods|cells)"/);
    expect(html).not.toMatch(/undefined|NaN|\[object/);
  });

  it('tells each game of a series, a forfeit and a game with scores only', () => {
    const series = played(cup(2, { bestOf: [3] }));
    const matches = series.matches.with(1, withNote(series.matches[1]!, 'Tense'));
    expect(count(body(series), 'class="line"')).toBe(series.matches.length);
    expect(words(body({ ...series, matches }))).toContain('Game 2 Tense');

    const { tournament } = cup(2);
    expect(body(unwrap(forfeit(tournament, 'k1.1', 'home', 0)))).toContain('<em>Forfeit</em>');

    const chess = cup(2, { kind: 'league', sport: sportFor(CHESS) }).tournament;
    const drawn = unwrap(reportResult(chess, nextMeeting(chess)!.id, { winner: 'draw' }, 0));
    const html = body({ ...drawn, matches: [withNote(drawn.matches[0]!, 'Stalemate')] });
    expect(words(html)).toMatch(/D .* D Drawn Stalemate/);
    expect(html).not.toContain('class="box"');
  });

  it('lists a season’s tournaments in order, and its roll of honour', () => {
    const parts = ['League', 'Cup'].map((name) =>
      played({ tournament: { ...cup(4, { name }).tournament, id: name } }),
    );
    const tournaments = parts.map(({ tournament }) => tournament);
    const team = tournaments[0]!.entrants[0]!;
    const html = bodyOf(
      pageOf({
        name: '2027',
        title: { competition: 'Division One', team },
        tournaments,
        matches: parts.flatMap(({ matches }) => matches),
        honours: [{ season: '2026', titles: [{ competition: 'Shield', team }] }],
      }),
    );
    expect(html.match(/<h2>.*?<\/h2>/g)!.map(words)).toEqual([
      ' League ',
      ' Cup ',
      ' Roll of honour ',
    ]);
    expect(words(html)).toContain(`2026 Shield ${team.short} ${team.name}`);
    expect(words(html)).toMatch(
      RegExp(`^ 2027 Champion · +Division One ${team.short} ${team.name}`),
    );
    const ids = html.match(/ id="[^"]+"/g)!;
    expect(new Set(ids).size).toBe(ids.length);
    expect(count(html, 'class="box"')).toBe(6);
  });

  it('has the same elements whatever its names and notes say, and loses no note', () => {
    const subject = played(cup(4, { kind: 'league', advance: 2 }));
    const pageWith = (text: string) => {
      const { entrants } = subject.tournament;
      const named = entrants.map((each) => ({ ...each, name: text, short: text }));
      return bodyOf(
        pageOf({
          name: text,
          subtitle: text,
          tournaments: [{ ...subject.tournament, name: text, entrants: named }],
          matches: subject.matches.map((match) => withNote(match, text)),
          honours: [{ season: text, titles: [{ competition: text, team: named[0]! }] }],
        }),
      );
    };
    const tagsOf = (html: string) => html.replace(/="[^"<>]*"/g, '').match(/<[^>]*>?/g);
    fc.assert(
      fc.property(hostileText, (piece) => {
        const text = `x${piece}`;
        const html = pageWith(text);
        expect(tagsOf(html)).toEqual(tagsOf(pageWith(text.replace(/\S/g, 'a'))));
        const read = html
          .replaceAll('&lt;', '<')
          .replaceAll('&gt;', '>')
          .replaceAll('&quot;', '"')
          .replaceAll('&#39;', "'")
          .replaceAll('&amp;', '&');
        for (const line of paragraphsOf(text)) expect(read).toContain(`"auto">${line}</span>`);
      }),
      { numRuns: 40 },
    );
  });
});

describe('past its limits, a page', () => {
  const subject = played(cup(6, { kind: 'league', advance: 4 }));
  const noted = {
    ...subject,
    matches: subject.matches.with(0, withNote(subject.matches[0]!, 'Opener')),
  };

  it('keeps the dice of the bracket, then line scores, then results, and every note', () => {
    const html = body(noted, { boxScores: 3, lineScores: 8, results: 12 });
    expect(count(html, 'class="periods"')).toBe(3);
    expect(html.indexOf('class="periods"')).toBeGreaterThan(html.lastIndexOf('>Semi-finals<'));
    expect(count(html, 'class="line"')).toBe(8);
    expect(count(html, 'class="game"')).toBe(13);
    expect(html).toContain('Opener');
    expect(html).toMatch(
      /only 3 matches have their dice.*stop after 8.*leave out 5 of the matches/,
    );
  });

  it('stops giving dice once they have taken their room, and says nothing within the limits', () => {
    expect(count(body(subject, { boxScoreSize: 1 }), 'class="periods"')).toBe(1);
    expect(body(subject)).not.toContain('To keep this page small');
  });

  it('of 5,500 games is under 5 MB', () => {
    const season = played(cup(360, { kind: 'groups-knockout', groups: 22, legs: 2 }));
    const html = body(season);
    expect(season.matches.length).toBeGreaterThan(5500);
    expect(count(html, 'class="line"')).toBe(season.matches.length);
    expect(Buffer.byteLength(html)).toBeLessThan(5_000_000);
  });
});

describe('a bracket’s trees', () => {
  const nodesOf = (node: TreeNode): TreeNode[] => [node, ...node.feeders.flatMap(nodesOf)];
  const treesIn = ({ tournament }: Subject) => treesOf(tournament, geometryOf(tournament)!);

  it('are its regions and its last rounds', () => {
    const subject = cup(68, { regions: ['East', 'West', 'South', 'North'] });
    const names = treesIn(subject).map(({ name }) => name);
    expect(names.toSorted()).toEqual(['East', 'Last rounds', 'North', 'South', 'West']);
    expect(progressOf(subject.tournament).total).toBe(67);
  });

  it('hold every match once, in at most 16 rows', () => {
    const kinds = fc.constantFrom('knockout', 'double-knockout');
    fc.assert(
      fc.property(fc.integer({ min: 4, max: 600 }), kinds, fc.nat(3), (size, kind, power) => {
        const regions = [...'ABCDEFGH'].slice(
          0,
          kind === 'knockout' && size > 40 && power ? 2 ** power : 0,
        );
        const subject = cup(size, { kind, regions, thirdPlace: true });
        const trees = treesIn(subject).map(({ root }) => nodesOf(root));
        const numbers = fixtures(subject.tournament).flatMap(({ number }) => number ?? []);
        expect(
          trees
            .flat()
            .map(({ fixture }) => fixture.number)
            .sort(),
        ).toEqual(numbers.sort());
        for (const nodes of trees) {
          expect(nodes.filter(({ feeders }) => feeders.length === 0).length).toBeLessThanOrEqual(
            16,
          );
        }
      }),
      { numRuns: 60 },
    );
  });
});
