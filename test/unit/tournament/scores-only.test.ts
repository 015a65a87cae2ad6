import { describe, expect, it } from 'vitest';
import { unwrap } from '../../../src-shared/base/result';
import { checkLibrary } from '../../../src-shared/files/archive/check';
import { makeResultsCsv } from '../../../src-shared/files/csv/tournament-csv';
import type { Match } from '../../../src-shared/match/match';
import { matchupChances } from '../../../src-shared/match/terms';
import { titleOddsNow } from '../../../src-shared/odds/title';
import { offerFor } from '../../../src-shared/print/request/offer';
import { playedAmong } from '../../../src-shared/records/played';
import { allTimeTable, formatLuck } from '../../../src-shared/records/team-record';
import { BUILT_IN_SPORTS } from '../../../src-shared/sports/built-in';
import type { ScoresOnlyGame } from '../../../src-shared/sports/scores-only/game';
import {
  outcomeFrom,
  parseBoth,
  type ReportedResult,
} from '../../../src-shared/sports/scores-only/result';
import { withRating } from '../../../src-shared/teams/team';
import { createTournament } from '../../../src-shared/tournament/edit/create';
import { editOf } from '../../../src-shared/tournament/edit/edit';
import { reportResult } from '../../../src-shared/tournament/edit/report-result';
import { simulateAll } from '../../../src-shared/tournament/edit/simulate';
import {
  defaultFormat,
  FORMAT_KINDS,
  type FormatKind,
} from '../../../src-shared/tournament/setup/format';
import { defaultSetup, type Setup } from '../../../src-shared/tournament/setup/setup';
import type { Tournament } from '../../../src-shared/tournament/tournament';
import { fixtureAt, scoreMark } from '../../../src-shared/tournament/view/fixture';
import { hasOdds } from '../../../src-shared/tournament/view/has-odds';
import { termsOf } from '../../../src-shared/tournament/view/match';
import { nextMeeting, type Meeting } from '../../../src-shared/tournament/view/meeting';
import { championOf } from '../../../src-shared/tournament/view/progress';
import { tablesOf } from '../../../src-shared/tournament/view/table';
import { printOnNode } from '../../../src-main/cli/pdf';
import { changed, libraryOf, NO_RECORDS, NOW, streamed, TEAMS } from '../../fixtures/library';
import { CHESS, HEARTS, sportFor, sportsOf, withGame } from '../../fixtures/own-games';
import { poppler, printed } from '../print/read-back';

function created(game: ScoresOnlyGame, kind: FormatKind, given: Partial<Setup> = {}) {
  const { teams = TEAMS } = given;
  const setup = { name: 'Club night', teams, format: defaultFormat(kind, teams.length), ...given };
  return unwrap(
    createTournament(defaultSetup(sportFor(game), setup), { id: 'club', seed: 1, now: NOW }),
  );
}

function played(from: Tournament, report: (meeting: Meeting, count: number) => ReportedResult) {
  let tournament = from;
  const matches: Match[] = [];
  for (let meeting; (meeting = nextMeeting(tournament));) {
    const edit = unwrap(reportResult(tournament, meeting.id, report(meeting, matches.length), NOW));
    tournament = edit.tournament;
    matches.push(...edit.matches);
  }
  return editOf(tournament, { matches });
}

const betterSeed = ({ teams }: Meeting) =>
  teams.home.seed < teams.visitor.seed ? 'home' : 'visitor';
/** The better seed wins a game of Hearts: picked, by a lower score, or after a level one. */
function bySeed(meeting: Meeting, count: number): ReportedResult {
  const winner = betterSeed(meeting);
  const totals = { home: 26, visitor: 26, [winner]: 13 };
  return [{ winner }, { totals }, { winner, totals: { home: 9, visitor: 9 } }][
    count % 3
  ] as ReportedResult;
}

function rated(game: ScoresOnlyGame, kind: FormatKind, ratings: readonly number[]) {
  const teams = ratings.map((rating, place) =>
    withRating(TEAMS[place]!, sportFor(game).id, rating),
  );
  return created(game, kind, { teams, policy: { kind: 'rating', scale: 'elo' } });
}

describe('a result', () => {
  const totals = (home: number, visitor: number) => ({ home, visitor });

  it.each([
    [CHESS, { totals: totals(3, 1) }, 'home', '3-1'],
    [HEARTS, { totals: totals(3, 1) }, 'visitor', '3-1'],
    [CHESS, { totals: totals(0, 0) }, null, '0-0'],
    [CHESS, { winner: 'draw' }, null, ''],
    [HEARTS, { winner: 'home' }, 'home', ''],
    [HEARTS, { totals: totals(2, 2), winner: 'visitor' }, 'visitor', '2-2'],
  ] as const)('of $name is read (%#)', (game, reported, winner, scoreline) => {
    expect(unwrap(outcomeFrom(game, reported))).toMatchObject({ winner, scoreline });
  });

  it.each([
    [CHESS, {}, 'Type the scores, or say who won.'],
    [CHESS, { totals: totals(3, 1), winner: 'draw' }, '3–1 is a win for Home.'],
    [
      HEARTS,
      { totals: totals(3, 1), winner: 'home' },
      '3–1 is a win for Visitors, since the lower score wins.',
    ],
    [HEARTS, { totals: totals(2, 2) }, 'This match cannot be drawn. Say who won it.'],
  ] as const)('of $name is refused (%#)', (game, reported, reason) => {
    expect(outcomeFrom(game, reported)).toEqual({ ok: false, reason });
  });

  it('takes scores as they are typed, and guesses at none', () => {
    const read = (home: string) => parseBoth({ home, visitor: '0' });
    expect([' 12 ', '12,500', '12 500', '１２'].map((text) => unwrap(read(text))?.home)).toEqual([
      12, 12500, 12500, 12,
    ]);
    for (const text of ['1.5', '1,5', '12.500', '-3', '½', '1e3', '1000000', 'W']) {
      expect(read(text), text).toMatchObject({
        reason: expect.stringMatching(/^Home: A score is a whole/),
      });
    }
    expect(read('')).toMatchObject({ reason: 'Type the score for Home too, or leave both empty.' });
  });

  it('cannot be a draw in a knockout, though it can in a league', () => {
    const drawn = (tournament: Tournament) =>
      reportResult(tournament, nextMeeting(tournament)!.id, { winner: 'draw' }, NOW).ok;
    expect([drawn(created(CHESS, 'knockout')), drawn(created(CHESS, 'league'))]).toEqual([
      false,
      true,
    ]);
  });
});

describe.each(FORMAT_KINDS)('a %s with scores only', (kind) => {
  const done = played(created(HEARTS, kind), bySeed);
  const library = changed(withGame(NO_RECORDS, HEARTS), { put: libraryOf([done]) });

  it('is played to its champion, and stored whole', async () => {
    expect(championOf(done.tournament)?.name).toBe('Owls');
    unwrap(await checkLibrary(streamed(library), BUILT_IN_SPORTS));
  });

  it('prints every sheet on offer, with no word of dice, handicaps or odds', async () => {
    const fresh = { kind: 'tournament', tournament: created(HEARTS, kind), matches: [] } as const;
    const over = { kind: 'tournament', ...done } as const;
    const { sheets } = offerFor(over);
    expect(sheets).not.toContain('box-score');
    for (const sheet of sheets) {
      const subject = sheet === 'score-sheet' ? fresh : over;
      const made = await printOnNode({ sheet, subject, paper: 'A4', now: NOW }, sportsOf(library));
      const text = poppler(unwrap(made).bytes);
      expect(text, sheet).toMatch(/Hearts/i);
      expect(text, sheet).not.toMatch(/\bdice\b|\broll|handicap|odds|upset|%|\b0.0\b/i);
    }
  });
});

describe('a league with scores only', () => {
  it('counts draws, and puts no made-up score in its CSV', () => {
    const { tournament } = played(
      created(CHESS, 'league', { teams: TEAMS.slice(0, 3) }),
      (meeting) => ({
        winner: [meeting.teams.home.seed, meeting.teams.visitor.seed].includes(1)
          ? betterSeed(meeting)
          : 'draw',
      }),
    );
    expect(
      tablesOf(tournament)[0]!.rows.map(({ wins, draws, losses }) => [wins, draws, losses]),
    ).toEqual([
      [2, 0, 0],
      [0, 1, 1],
      [0, 1, 1],
    ]);
    expect(makeResultsCsv(tournament)).not.toMatch(/,0,|dice|0\.\d/);
  });

  it('marks a result that was picked, and none that is still to come', () => {
    const marks = (tournament: Tournament) => {
      const fixture = fixtureAt(tournament, nextMeeting(created(CHESS, 'league'))!.fixture);
      return fixture.seats.map((seat) => scoreMark(fixture, seat));
    };
    const after = (reported: ReportedResult) =>
      played(created(CHESS, 'league'), () => reported).tournament;
    expect(marks(created(CHESS, 'league'))).toEqual([null, null]);
    expect(marks(after({ winner: 'visitor' }))).toEqual(['L', 'W']);
    expect(marks(after({ winner: 'draw' }))).toEqual(['D', 'D']);
    expect(marks(after({ totals: { home: 2, visitor: 0 } }))).toEqual(['2', '0']);
  });

  it('prints a picked draw once', async () => {
    const { tournament } = played(created(CHESS, 'league'), (_, count) => ({
      winner: count === 0 ? 'draw' : 'home',
    }));
    const { text } = await printed('pairings', { kind: 'tournament', tournament, matches: [] });
    expect(text.match(/Drawn/g)).toHaveLength(1);
  });

  it('gives nobody any luck in the records', () => {
    const { matches } = played(created(CHESS, 'league'), () => ({ winner: 'home' }));
    const sports = sportsOf(withGame(NO_RECORDS, CHESS));
    const luck = allTimeTable(playedAmong(matches, sports)).map(formatLuck);
    expect(luck).toEqual(TEAMS.map(() => '–'));
  });

  it('cannot be simulated', () => {
    expect(() => simulateAll(created(CHESS, 'league'), { kind: 'rest' }, [], NOW)).toThrow(
      'no dice',
    );
  });
});

describe('odds with scores only', () => {
  it('need ratings', () => {
    expect(hasOdds(created(CHESS, 'league'))).toBe(false);
    expect(hasOdds(created(CHESS, 'league', { policy: { kind: 'rating', scale: 'elo' } }))).toBe(
      false,
    );
    expect(hasOdds(rated(CHESS, 'league', [1500, 1500]))).toBe(true);
  });

  it('are Elo’s: 400 points are ten to one, with a draw as half a win', () => {
    const strongerIn = (tournament: Tournament) => {
      const meeting = nextMeeting(tournament)!;
      const chances = matchupChances(tournament.sport, termsOf(tournament, meeting));
      return { win: chances[betterSeed(meeting)], draw: chances.draw };
    };
    expect(strongerIn(rated(CHESS, 'knockout', [1900, 1500])).win).toBeCloseTo(10 / 11, 12);
    const { win, draw } = strongerIn(rated(CHESS, 'league', [1900, 1500]));
    expect(draw).toBeCloseTo(10 / 121, 12);
    expect(win + draw / 2).toBeCloseTo(10 / 11, 12);
  });

  it.each(FORMAT_KINDS)('give the title of a %s mostly to a far stronger team', (kind) => {
    const { teams } = titleOddsNow(rated(CHESS, kind, [2300, 1500, 1500, 1500, 1500, 1500]));
    expect(teams.find(({ entrant }) => entrant.name === 'Owls')!.title).toBeGreaterThan(0.9);
    expect(teams.reduce((sum, { title }) => sum + title, 0)).toBeCloseTo(1, 3);
  });
});
