import { describe, expect, it } from 'vitest';
import { offerFor } from '../../../src-shared/print/request/offer';
import { readyMeetings } from '../../../src-shared/tournament/view/meeting';
import { cup, played, teamName } from './cups';
import { printed } from './read-back';
import { longName } from './subjects';

describe('a league that has not begun', () => {
  it.each(['tables', 'results'] as const)(
    'prints its %s as a wall chart, with no noughts',
    async (sheet) => {
      const subject = cup(6, { kind: 'league' });
      const { pages, text, has } = await printed(sheet, subject);
      expect(pages).toHaveLength(1);
      expect(text).toMatch(/^WALL CHART.*Won Lost For Against Place/);
      expect(text).not.toMatch(/\b0\b/);
      const meetings = readyMeetings(subject.tournament);
      expect(meetings).toHaveLength(15);
      for (const { title, teams } of meetings) {
        const number = title.replace('Match ', '');
        expect(has(`${number} ${teams.home.name} ${teams.visitor.name}`), title).toBe(true);
      }
      expect(text.match(/\d H\b/g)).toHaveLength(15);
    },
  );

  it('opens on its wall chart, and has standings from its first result', async () => {
    const fresh = cup(4, { kind: 'league' });
    const begun = played(fresh, { kind: 'round', id: 'r1' });
    expect([fresh, begun].map((subject) => offerFor(subject).first(null))).toEqual([
      'tables',
      'results',
    ]);
    expect((await printed('tables', begun)).text).toMatch(/^TABLES.*Played Won Lost/);
  });

  it.each([
    [2, { kind: 'league' }, 1],
    [4, { kind: 'league', legs: 4 }, 1],
    [7, { kind: 'league' }, 1],
    [11, { kind: 'league' }, 2],
    [18, { kind: 'league' }, 1],
    [16, { kind: 'groups-knockout' }, 2],
    [13, { kind: 'swiss' }, 1],
  ] as const)('of %i teams, %o, takes %i pages', async (size, format, length) => {
    const { pages } = await printed('tables', cup(size, format), { paper: 'Letter' });
    expect(pages).toHaveLength(length);
    expect(pages[0]!.text).toContain(teamName(0));
  });

  it('holds long names, and more teams than a page is wide', async () => {
    for (const size of [5, 30]) {
      const { has } = await printed('tables', cup(size, { kind: 'league', nameOf: longName }));
      for (let i = 0; i < size; i++) expect(has(longName(i))).toBe(true);
    }
  });
});
