import fc from 'fast-check';
import { expect, test } from 'vitest';
import { describeStart } from '../../../src-renderer/features/new-tournament/places';
import { makeResultsCsv, makeStandingsCsv } from '../../../src-shared/files/csv/tournament-csv';
import { titleOddsNow } from '../../../src-shared/odds/title';
import { dropFixture } from '../../../src-shared/tournament/edit/fixtures';
import { createWithResults } from '../../../src-shared/tournament/edit/listed-results';
import { changeRanking } from '../../../src-shared/tournament/edit/settings';
import { simulate } from '../../../src-shared/tournament/edit/simulate';
import { withdraw } from '../../../src-shared/tournament/edit/withdrawal';
import type { Format } from '../../../src-shared/tournament/setup/format';
import type { Tournament } from '../../../src-shared/tournament/tournament';
import { playedMeetings } from '../../../src-shared/tournament/view/meeting';
import { placingsOf } from '../../../src-shared/tournament/view/placings';
import { championOf } from '../../../src-shared/tournament/view/progress';
import { crossTableOf, tablesOf } from '../../../src-shared/tournament/view/table';
import { figureColumnsOf, scoringNotes } from '../../../src-shared/tournament/view/table-columns';
import { reopened } from '../../fixtures/stored';
import { fair, made, make, ORIGIN, pairings, setup, teams, win } from './build';
import { schedules, withSchedule } from './random-schedule';

/** `groups` has a letter for each team. A result is "1>2 5", T1 beating T2 by 5, or "1v2" to play. */
function league(groups: string, results: string, format: Partial<Format> = {}) {
  const field = teams(groups.length).map((team, place) => ({ ...team, group: groups[place] }));
  const schedule = results.split(', ').map((result, place) => {
    const [home, visitor, margin = 10] = result.match(/\d+/g)!.map(Number);
    const score = result.includes('>') ? `${70 + margin}-70` : undefined;
    return { home: `t${home}`, visitor: `t${visitor}`, date: `2031-01-${10 + place}`, score };
  });
  return made(
    createWithResults(
      setup('league', 0, format, { teams: field, schedule, ...fair('college-basketball') }),
      ORIGIN,
    ),
  );
}

/** Each table as it is shown, without the columns of scores. */
function shown(t: Tournament) {
  return tablesOf(t).map(({ rows }) => {
    const columns = figureColumnsOf(t, rows).filter(
      ({ role, label }) => role !== 'detail' && label !== 'Diff.',
    );
    const lines = rows.map((row) => [row.entrant.name, ...columns.map(({ text }) => text(row))]);
    return [columns.map(({ label }) => label), ...lines].map((cells) => cells.join(' '));
  });
}
const order = (t: Tournament) =>
  tablesOf(t).map(({ rows }) => rows.map((row) => row.entrant.name).join(' '));

// T2 is the better team overall, but lost to T1. T5 and T6 are independents.
const SEASON = '1>2, 3>4, 2>3, 2>4, 2>5, 3>1, 6>1, 6>4, 5>4, 4>6';

test('places go by the matches within a group, and independents’ by all of theirs', () => {
  const t = league('AABBCC', SEASON);
  expect(shown(t)).toEqual([
    ['Group Share Overall', 'T1 1–0 1.000 1–2', 'T2 0–1 .000 3–1'],
    ['Group Share Overall', 'T3 1–0 1.000 2–1', 'T4 0–1 .000 1–4'],
    ['Overall Share', 'T6 2–1 .667', 'T5 1–1 .500'],
  ]);
  expect(scoringNotes(t)).toEqual([
    'Ranked by share of wins within the group, or in all matches where its teams never meet.',
  ]);
  expect(crossTableOf(t, tablesOf(t)[0]!)(1, 0)).toMatchObject([{ text: '70-80', won: false }]);
});

test('until a group has played, its table goes by the matches outside it', () => {
  expect(order(league('AABB', '2>3, 4>1, 1v2, 3v4'))).toEqual(['T2 T1', 'T4 T3']);
  expect(order(league('AABB', '2>3, 4>1, 1>2, 3v4'))).toEqual(['T1 T2', 'T4 T3']);
});

test('the set-up names a team’s own group, wherever its first match is', () => {
  const t = league('AABB', '2v3, 4v1, 1v2, 3v4');
  expect(t.entrants.map((entrant) => describeStart(t, entrant).at(-1)).join('')).toBe('AABB');
});

test('matches between groups can count for places', () => {
  const t = made(changeRanking(league('AABBCC', SEASON), { allCount: true }, 0));
  expect(shown(t)[0]).toEqual(['Overall Share Group', 'T2 3–1 .750 0–1', 'T1 1–2 .333 1–0']);
});

test('seeds, wildcards and placings compare overall records', () => {
  const t = league('AABBCC', SEASON.replace('6>1', '6>1 20'), { advance: 1, wildcards: 1 });
  expect(pairings(t, 'k1')).toEqual(['T6 v T2', 'T3 v T1']);
  expect(tablesOf(t)[0]!.rows[1]).toMatchObject({ wildcard: true });
  const placings = placingsOf(league('AABBCC', SEASON.replace('6>1', '6>1 20')));
  expect(
    placings.map(({ entrant, wins, losses }) => `${entrant.name} ${wins}-${losses}`).join(),
  ).toBe('T6 2-1,T3 2-1,T1 1-2,T2 3-1,T5 1-1,T4 1-4');
});

test('the play-offs wait for the last match between groups, and the odds know what hangs on it', () => {
  const t = league('AAABBB', '1>2, 1>3, 2>3, 4>5, 4>6, 5>6, 2v5', { advance: 1, wildcards: 1 });
  expect(tablesOf(t).map(({ finished }) => finished)).toEqual([false, false]);
  const chances = titleOddsNow(t, 200).teams.map(({ title }) => title > 0.01);
  expect(chances).toEqual([true, true, false, true, true, false]);
  expect(pairings(win(t, 'r7.1', 'T5'), 'k1').join()).toContain('T5');
});

test('a group with nothing to play still sends its team on', () => {
  expect(pairings(league('AAB', '2>1', { advance: 1 }), 'k1')).toEqual(['T2 v T3']);
});

test('unequal numbers of matches rank by share, unless the format says otherwise', () => {
  const results = '1>3, 1>3, 1>3, 4>1, 2>3, 2>4';
  expect(order(league('AAAA', results))).toEqual(['T2 T1 T4 T3']);
  expect(championOf(league('AAAA', results))!.name).toBe('T2');
  expect(order(league('AAAA', results, { rankBy: 'total' }))).toEqual(['T1 T2 T4 T3']);
  expect(league('AAAA', '1>2, 3>4').journal.plan.scoring.byShare).toBe(false);
  expect(made(dropFixture(make('league', 4), 0, 0)).journal.plan.scoring.byShare).toBe(true);
});

test('by share, a team yet to play is above one that has only lost, and difference goes by the match', () => {
  expect(order(league('AAAA', '1>3 6, 1>3 6, 2>3 9, 4v1'))).toEqual(['T2 T1 T4 T3']);
});

test('struck results leave the overall records of other groups too', () => {
  const t = made(withdraw(league('AABB', '1>2, 3>1, 3v4'), 't3', 0, { struck: true }));
  expect(shown(t)[0]![1]).toBe('T1 1–0 1–0');
});

test('the CSV files have the dates, the share and both records', () => {
  const t = league('AABBCC', SEASON);
  expect(makeResultsCsv(t).split('\r\n')[3]).toMatch(
    /^Groups,Between groups,Sun 12 Jan 2031,2031-01-12,3,T2,T3,80,70/,
  );
  const [head, ...lines] = makeStandingsCsv(t)
    .split('\r\n')
    .map((line) => line.split(','));
  const line = lines.find((cells) => cells[1] === 'T2')!;
  expect(Object.fromEntries(head!.map((name, place) => [name, line[place]]))).toMatchObject({
    'Table share': '0',
    'Group wins': '0',
    'Group losses': '1',
    'Overall wins': '3',
    'Overall losses': '1',
  });
});

test('after every result of any schedule, the tables agree with a count of the results', () => {
  const property = fc.property(schedules, fc.boolean(), (rows, allCount) => {
    const format = { groups: 3, rankBy: 'share', allCount } as const;
    const start = make('league', 8, format, { ...fair('soccer'), ...withSchedule(8, rows) });
    for (const { tournament: t } of simulate(start, { kind: 'rest' }, [], 0)) {
      const meetings = playedMeetings(t);
      const recordOf = (id: string, within: boolean) => {
        const own = meetings
          .filter(({ teams }) => teams.home.id === id || teams.visitor.id === id)
          .filter(({ teams }) => !within || teams.home.group === teams.visitor.group);
        const wins = own.filter(
          (m) => m.result?.kind === 'win' && m.teams[m.result.winner].id === id,
        ).length;
        const draws = own.filter(({ result }) => result?.kind === 'draw').length;
        const share = own.length > 0 ? (3 * wins + draws) / (3 * own.length) : null;
        return { wins, draws, losses: own.length - wins - draws, share };
      };
      for (const { rows } of tablesOf(t)) {
        for (const row of rows) {
          expect(row.overall).toMatchObject(recordOf(row.entrant.id, false));
          expect(row).toMatchObject(recordOf(row.entrant.id, !allCount && row.inGroup !== null));
        }
        const shares = rows.flatMap(({ share }) => share ?? []);
        expect(shares).toEqual(shares.toSorted((a, b) => b - a));
      }
      expect(order(t), 'as if worked out afresh').toEqual(order(reopened(t)));
    }
  });
  fc.assert(property, { numRuns: 25 });
});
