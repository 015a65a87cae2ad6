import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { sum } from '../../../src-shared/base/arrays';
import { unwrap } from '../../../src-shared/base/result';
import { SIDE_LABELS } from '../../../src-shared/base/side';
import { mean } from '../../../src-shared/dice/distribution';
import { atGap } from '../../../src-shared/handicap/examples';
import { chancesOf } from '../../../src-shared/match/chances';
import { timelineOf } from '../../../src-shared/match/match';
import { matchupChances, settled, standardTerms } from '../../../src-shared/match/terms';
import { isUpset } from '../../../src-shared/match/upset';
import { chanceSeries, describeSwing } from '../../../src-shared/odds/chance-series';
import { formatChances } from '../../../src-shared/odds/chance-words';
import { comparisonsOf } from '../../../src-shared/odds/comparison';
import { searchDesigns } from '../../../src-shared/odds/designer';
import { newExperiment, withMoreMatches } from '../../../src-shared/odds/experiment';
import { theoryOf } from '../../../src-shared/odds/theory';
import { titleOddsNow } from '../../../src-shared/odds/title';
import { upsetTally } from '../../../src-shared/odds/title-upsets';
import { playedAmong } from '../../../src-shared/records/played';
import { recordBook } from '../../../src-shared/records/record-book';
import { teamRecord } from '../../../src-shared/records/team-record';
import { BUILT_IN_SPORTS } from '../../../src-shared/sports/built-in';
import { scoresOnlySport } from '../../../src-shared/sports/scores-only/sport';
import { withRating } from '../../../src-shared/teams/team';
import { termsOf } from '../../../src-shared/tournament/view/match';
import { nextMeeting, playedMeetings } from '../../../src-shared/tournament/view/meeting';
import { sportById } from '../../fixtures/sports';
import { reopened } from '../../fixtures/stored';
import { loggedMatch } from '../match/samples';
import { fair, make, scored, teams } from '../tournament/build';

const [soccer, golf] = [sportById('soccer'), sportById('golf')];
const level = standardTerms(soccer);
/** Between equal soccer teams. */
const [WIN, DRAW] = [0.378954579394, 0.242090841213];
const ELO = { kind: 'rating', scale: 'elo' } as const;

// The Visitors roll first, and every 6 is a goal.
const soccerMatch = (log: string) => loggedMatch(log, { sport: 'soccer' });
const LATE_EQUALISER = '66111 11111 11111 66111';

describe('three chances', () => {
  test('are each shown to the nearest, and never as a false certainty', () => {
    expect(formatChances(chancesOf(WIN, DRAW))).toEqual({
      home: '38%',
      draw: '24%',
      visitor: '38%',
    });
    expect(formatChances(chancesOf(0.999, 0.001))).toEqual({
      home: '>99%',
      draw: '<1%',
      visitor: '0%',
    });
    const part = fc.integer({ min: 25, max: 475 }).map((thousandths) => thousandths / 1000);
    fc.assert(
      fc.property(part, part, (home, draw) => {
        const chances = chancesOf(home, draw);
        for (const [outcome, shown] of Object.entries(formatChances(chances))) {
          expect(Math.abs(parseFloat(shown) - 100 * chances[outcome])).toBeLessThan(0.500001);
        }
      }),
    );
  });

  test('stand beside an experiment that counts its draws', () => {
    const experiment = withMoreMatches(soccer, level, newExperiment(1), 4000);
    const rows = comparisonsOf(theoryOf(soccer, level), experiment).slice(0, 3);
    expect(rows.map(({ label }) => label)).toEqual(['Home wins', 'Drawn', 'Visitors win']);
    expect(rows[1]!.exact).toBeCloseTo(DRAW, 11);
    expect(sum(rows.map(({ seen }) => seen!.times!))).toBe(4000);
    for (const { exact, seen } of rows)
      expect(Math.abs(seen!.value - exact)).toBeLessThan(2 * seen!.margin);
  });

  test('are two when the match must be settled', () => {
    const { home, draw } = matchupChances(soccer, settled(soccer, level));
    expect(draw).toBe(0);
    expect(home).toBeCloseTo(0.5, 12);
  });
});

describe('a drawn match', () => {
  const match = soccerMatch(LATE_EQUALISER);

  test('is finished, with no winner, and its chart ends in the middle', () => {
    expect(match.outcome).toMatchObject({ winner: null, scoreline: '2-2' });
    const { chances, swing } = chanceSeries(soccer, unwrap(timelineOf(soccer, match)));
    expect(chances.at(-1)).toBe(0.5);
    // Home needed two 6s of five dice not to lose.
    expect(describeSwing(swing!, SIDE_LABELS)).toContain('Visitors from 80% to 0%');
  });

  test('is neither won nor lost in the records', () => {
    const matches = [match, { ...soccerMatch('11111 61111 11111 11111'), id: 'won' }];
    const { overall } = teamRecord('owls', playedAmong(matches, BUILT_IN_SPORTS), BUILT_IN_SPORTS);
    expect(overall).toMatchObject({ wins: 1, draws: 1, losses: 0 });
    expect(overall.expected).toBeCloseTo(2 * WIN, 11);
  });
});

describe('strength counts a draw as half a win', () => {
  test('so equal ratings and an even target change no dice', () => {
    expect(atGap(soccer, level.rules, 'elo', 0).handicaps).toEqual(level.handicaps);
    const unchanged = searchDesigns(soccer, level, 0.5).find(({ effort }) => effort === 0)!;
    expect(unchanged.miss).toBeCloseTo(0, 12);
  });

  test('and a gap of 200 Elo points scores about 76%', () => {
    const { home, draw } = atGap(soccer, level.rules, 'elo', 200).chances;
    expect(Math.abs(home + draw / 2 - 0.76)).toBeLessThan(0.02);
  });

  test('and a win between equals, at 38%, is no upset', () => {
    expect(isUpset(soccer, soccerMatch('61111 11111 11111 11111'))).toBe(false);
    const t = reopened(scored(make('league', 3, {}, fair('soccer')), '1 v 2 1-0, 1 v 3 0-1'));
    for (const { winnerChance, upset } of playedMeetings(t)) {
      expect(winnerChance).toBeCloseTo(WIN, 11);
      expect(upset).toBe(false);
    }
    expect(upsetTally(t).possible).toBe(0);
  });
});

describe('title odds', () => {
  const rated = (id: string) =>
    teams(2).map((team, place) => withRating(team, id, 1700 - 200 * place));

  test.each([ELO, fair('soccer').policy])(
    'of a knockout include its extra play: $kind',
    (policy) => {
      const t = make('knockout', 2, {}, { ...fair('soccer'), teams: rated('soccer'), policy });
      const { home, draw } = matchupChances(soccer, termsOf(t, nextMeeting(t)!));
      expect(draw).toBe(0);
      expect(titleOddsNow(t).teams[0]!.title).toBeCloseTo(home, 12);
    },
  );

  const chess = scoresOnlySport(
    { name: 'Chess', scoresOnly: true, canDraw: true, lowWins: false },
    'chess',
  );
  test.each([soccer, chess])('of a league count its draws: $name', (sport) => {
    const given = { sport, rules: {}, policy: ELO, teams: rated(sport.id).reverse() };
    // Of two teams level on everything the first seed wins, so it has a win or a draw.
    const t = make('league', 2, { home: 'higher-seed' }, given);
    const { home, draw } = matchupChances(sport, termsOf(t, nextMeeting(t)!));
    const { teams: odds, margin } = titleOddsNow(t, 2000);
    expect(draw).toBeGreaterThan(3 * margin);
    expect(Math.abs(odds[0]!.title - home - draw)).toBeLessThan(margin);
  });
});

describe('where the lower score wins', () => {
  test('the stronger side has the margin above 0', () => {
    const matchup = standardTerms(golf, { handicaps: golf.handicap.homeAdvantage });
    const { chances, measures } = theoryOf(golf, matchup);
    expect(chances.home).toBeGreaterThan(0.5);
    expect(mean(measures.margin)).toBeCloseTo(mean(measures.visitor) - mean(measures.home), 6);
    const { homeWins, counts } = withMoreMatches(golf, matchup, newExperiment(1), 200);
    expect(sum([...counts.margin].map(([margin, times]) => (margin > 0 ? times : 0)))).toBe(
      homeWins,
    );
  });

  test('the record book keeps the lowest score, and a comeback is from more strokes', () => {
    // Home takes 5 at the first hole against 1, and then 1 against 2 at each of the other eight.
    const comeback = loggedMatch(`=1 =5 ${'=2 =1 '.repeat(8).trim()}`, { sport: 'golf' });
    const steady = { ...loggedMatch('=3 =2 '.repeat(9).trim(), { sport: 'golf' }), id: 'steady' };
    const book = recordBook(golf, playedAmong([steady, comeback], BUILT_IN_SPORTS));
    const figures = (label: string) =>
      book.find((entry) => entry.label === label)?.marks.map(({ figure }) => figure);
    expect(figures('Lowest score')).toEqual(['13', '18']);
    expect(figures('Biggest comeback')).toEqual(['4']);
    expect(figures('Highest score')).toBeUndefined();
  });
});
