import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { unwrap } from '../../../src-shared/base/result';
import { followingName, inSeason } from '../../../src-shared/base/season-name';
import { resultsIn, type GameResult } from '../../../src-shared/records/results';
import {
  emptySeason,
  nextKey,
  removeCompetition,
  saveCompetition,
  withTournament,
} from '../../../src-shared/season/competitions';
import { promotionsIn, rollOver } from '../../../src-shared/season/next-season';
import { allTournaments, type OpenSeason } from '../../../src-shared/season/open-season';
import { fieldRule, plansFor } from '../../../src-shared/season/plans';
import { seasonRatings } from '../../../src-shared/season/rating';
import { seasonSchema, type FieldRule } from '../../../src-shared/season/season';
import { afterEdit } from '../../../src-shared/season/season-edit';
import { selectionFor } from '../../../src-shared/season/selection';
import { pickTeams, reopenField, setFields } from '../../../src-shared/season/set-field';
import { rollOfHonour, seasonSummaryOf } from '../../../src-shared/season/summary';
import { defaultFormat } from '../../../src-shared/tournament/setup/format';
import { championOf } from '../../../src-shared/tournament/view/progress';
import { tablesOf } from '../../../src-shared/tournament/view/table';
import { cup, teamsNamed } from '../../fixtures/library';
import {
  called,
  origins,
  placeCalled,
  playedThrough,
  summariesOf,
  templateSeason,
} from './seasons';

const NATIONAL = 'National Championship';
const FRESH = templateSeason('college-season');
const BEFORE_NATIONAL = playedThrough(FRESH, 2);
const COLLEGE = playedThrough(BEFORE_NATIONAL, 3, origins(8));
const CONFERENCES = ['Big Lakes', 'High Plains', 'Old Coast', 'Pine Valley'];
const idsOf = (teams: readonly { id: string }[]) => teams.map(({ id }) => id);

describe('the rating', () => {
  const games = (list: readonly (readonly [string, string, ('draw' | 'forfeit')?])[]) =>
    list.map(
      ([home, visitor, how]) =>
        ({
          teams: { home: { id: home }, visitor: { id: visitor } },
          winner: how === 'draw' ? null : 'home',
          forfeit: how === 'forfeit',
        }) as GameResult,
    );

  it('solves a chain of wins as it is solved on paper', () => {
    // 3a − b = 1.5, 4b − a − c = 1, 3c − b = 0.5
    const ratings = seasonRatings(
      games([
        ['a', 'b'],
        ['b', 'c'],
        ['c', 'a', 'forfeit'],
      ]),
    );
    expect([...ratings.values()].map(({ rating }) => rating)).toEqual([0.666667, 0.5, 0.333333]);
    expect(ratings.get('c')).toMatchObject({ wins: 0, losses: 1, opponents: 0.5 });
  });

  it('puts the harder schedule first among equal records', () => {
    const ratings = seasonRatings(
      games([
        ['a', 'good'],
        ['b', 'bad'],
        ['good', 'bad'],
      ]),
    );
    expect(ratings.get('a')!.rating).toBeGreaterThan(ratings.get('b')!.rating);
  });

  it('meets every team’s equation, and averages a half', () => {
    const team = fc.constantFrom(...'abcdefg');
    const game = fc.tuple(team, team, fc.constantFrom(undefined, 'draw' as const));
    fc.assert(
      fc.property(
        fc.array(
          game.filter(([a, b]) => a !== b),
          { minLength: 1, maxLength: 60 },
        ),
        (list) => {
          const all = [...seasonRatings(games(list)).values()];
          expect(all.reduce((sum, { rating }) => sum + rating, 0) / all.length).toBeCloseTo(0.5, 5);
          for (const { wins, draws, losses, rating, opponents } of all) {
            const played = wins + draws + losses;
            expect((2 + played) * rating).toBeCloseTo(
              1 + (wins - losses) / 2 + played * opponents,
              3,
            );
          }
        },
      ),
    );
  });
});

describe('a college season', () => {
  it('keeps its conferences of unequal sizes, with games between them for everyone', () => {
    const league = called(BEFORE_NATIONAL, 'Regular season');
    const tables = tablesOf(league);
    expect(tables.map(({ section, rows }) => [section.name, rows.length])).toEqual(
      CONFERENCES.map((name, place) => [name, [7, 6, 6, 5][place]]),
    );
    for (const { rows } of tables) {
      for (const { overall, inGroup } of rows) {
        expect(inGroup!.played).toBe(2 * (rows.length - 1));
        expect(overall.played).toBeGreaterThan(inGroup!.played + 1);
      }
    }
  });

  it('sets no field before its places are sure, and says what it waits for', () => {
    const refusal = (name: string) => setFields(FRESH, [placeCalled(FRESH, name)], origins(2));
    expect(refusal('Old Coast Tournament')).toMatchObject({
      reason: 'Old Coast Tournament waits for Regular season.',
    });
    expect(refusal(NATIONAL)).toMatchObject({
      reason: expect.stringContaining('Big Lakes Tournament'),
    });
    const { chosen, automatic } = selectionFor(FRESH, placeCalled(FRESH, NATIONAL));
    expect([chosen.length, automatic.length]).toEqual([4, 4]);
  });

  it('seeds each conference’s tournament by its table', () => {
    for (const { section, rows } of tablesOf(called(COLLEGE, 'Regular season'))) {
      const tournament = called(COLLEGE, `${section.name} Tournament`);
      expect(tournament.name).toBe(`${section.name} Tournament 2031`);
      expect(idsOf(tournament.entrants)).toEqual(rows.map(({ entrant }) => entrant.id));
    }
  });

  it('takes every champion and the best rated of the rest, seeded by rating', () => {
    const ratings = seasonRatings(resultsIn(allTournaments(BEFORE_NATIONAL)));
    const ratingOf = (id: string) => ratings.get(id)!.rating;
    const field = idsOf(called(COLLEGE, NATIONAL).entrants);
    const champions = CONFERENCES.map(
      (name) => championOf(called(COLLEGE, `${name} Tournament`))!.id,
    );
    expect(field).toHaveLength(8);
    expect(field).toEqual(expect.arrayContaining(champions));
    expect(field.map(ratingOf)).toEqual(field.map(ratingOf).toSorted((a, b) => b - a));
    const picked = field.filter((id) => !champions.includes(id));
    const left = [...ratings.keys()].filter((id) => !field.includes(id));
    expect(Math.min(...picked.map(ratingOf))).toBeGreaterThanOrEqual(
      Math.max(...left.map(ratingOf)),
    );
  });

  it('lets the organiser change anything, and go back to the proposal', () => {
    let open = BEFORE_NATIONAL;
    const place = () => placeCalled(open, NATIONAL);
    const { proposed, candidates } = selectionFor(open, place());
    const champion = candidates.find(({ earned }) => earned)!.team.id;
    const outsider = candidates.findLast(({ team }) => !proposed.includes(team.id))!.team.id;
    const picks = [outsider, ...proposed.filter((id) => id !== champion)];
    open = afterEdit(
      open,
      pickTeams(open, place(), picks, () => 'national'),
    );
    const undone = afterEdit(
      open,
      pickTeams(open, place(), null, () => 'unused'),
    );
    expect(selectionFor(undone, placeCalled(undone, NATIONAL)).chosen).toEqual(proposed);

    open = afterEdit(open, unwrap(setFields(open, [place()], origins(3))));
    expect(idsOf(called(open, NATIONAL).entrants)).toEqual(picks);
    const reopened = reopenField(open, place());
    expect(reopened.removed).toEqual(['national']);
    open = afterEdit(open, reopened);
    expect(selectionFor(open, place()).chosen).toEqual(picks);
  });

  it('is over only when every tournament is', () => {
    const current = (open: OpenSeason) => seasonSummaryOf(open.season, summariesOf(open)).current;
    const league = playedThrough(FRESH, 1);
    const one = afterEdit(
      league,
      unwrap(setFields(league, [placeCalled(league, 'Old Coast Tournament')], origins(4))),
    );
    expect(one.season.competitions[1]!.members).toHaveLength(4);
    expect([FRESH, one, BEFORE_NATIONAL, COLLEGE].map(current)).toEqual([
      'Regular season',
      'Conference tournaments',
      NATIONAL,
      null,
    ]);
    const { title } = seasonSummaryOf(COLLEGE.season, summariesOf(COLLEGE));
    expect(title?.team.id).toBe(championOf(called(COLLEGE, NATIONAL))!.id);
    expect(seasonSchema.parse(COLLEGE.season)).toEqual(COLLEGE.season);
  });
});

describe('competitions', () => {
  const adding = (rule: Partial<FieldRule>, name = 'Invitational') =>
    saveCompetition(COLLEGE, { key: nextKey(COLLEGE.season), name, field: fieldRule(rule) });

  it.each([
    [{}, /Say where its teams come from/],
    [{ sources: [{ kind: 'champions', from: 9 }] }, /a competition before it/],
    [{ sources: [{ kind: 'places', from: 0, first: 4, last: 2 }] }, /run from 4 to 2/],
    [{ sources: [{ kind: 'champions', from: 1 }], perGroup: true }, /those tables alone/],
  ] as const)('refuses %j', (rule, reason) => {
    expect(adding(rule)).toMatchObject({ reason: expect.stringMatching(reason) });
  });

  it('takes places from a knockout’s placings, and every first before any second', () => {
    const labels = (rule: Partial<FieldRule>) => {
      const open = afterEdit(COLLEGE, unwrap(adding(rule)));
      return selectionFor(open, placeCalled(open, 'Invitational')).automatic.map(
        ({ label }) => label,
      );
    };
    expect(labels({ sources: [{ kind: 'places', from: 2, first: 3, last: 4 }] })).toEqual([
      `3rd in ${NATIONAL}`,
      `4th in ${NATIONAL}`,
    ]);
    expect(labels({ sources: [{ kind: 'places', from: 0, first: 6, last: 7 }] })).toEqual([
      '6th in Big Lakes',
      '6th in High Plains',
      '6th in Old Coast',
      '7th in Big Lakes',
    ]);
  });

  it('keeps its tournaments through a new name, and not through a new field', () => {
    const national = COLLEGE.season.competitions[2]!;
    expect(unwrap(saveCompetition(COLLEGE, { ...national, name: 'Big Dance' })).removed).toEqual(
      [],
    );
    const field = { ...national.field!, size: 16 };
    expect(unwrap(saveCompetition(COLLEGE, { ...national, field })).removed).toEqual([
      called(COLLEGE, NATIONAL).id,
    ]);
  });

  it('is not removed while another takes teams from it', () => {
    expect(removeCompetition(COLLEGE, COLLEGE.season.competitions[1]!)).toMatchObject({
      reason: `Conference tournaments gives its teams to ${NATIONAL}. Change or remove that first.`,
    });
    const backwards = { ...COLLEGE.season, competitions: COLLEGE.season.competitions.toReversed() };
    expect(seasonSchema.safeParse(backwards).success).toBe(false);
  });

  it('has a plan for any league, and every plan plays to a champion', () => {
    fc.assert(
      fc.property(
        fc.array(fc.integer({ min: 2, max: 5 }), { minLength: 1, maxLength: 3 }),
        (sizes) => {
          const groups = sizes.flatMap((size, group) => Array<string>(size).fill(`Zone ${group}`));
          const teams = teamsNamed(groups.map((_, place) => `Team ${place}`)).map(
            (team, place) => ({
              ...team,
              group: groups[place],
            }),
          );
          const { tournament } = cup(
            'league',
            { teams, format: defaultFormat('league', teams.length) },
            0,
          );
          const season = unwrap(withTournament(emptySeason('s', 'Season'), tournament));
          const open = { season, tournaments: new Map([[tournament.id, tournament]]) };
          const plans = plansFor(open);
          expect(plans.map(({ id }) => id).includes('divisions')).toBe(sizes.length > 1);
          for (const plan of plans) {
            const done = playedThrough(afterEdit(open, unwrap(plan.apply(origins(5)))));
            expect(seasonSummaryOf(done.season, summariesOf(done)).title).not.toBeNull();
          }
        },
      ),
      { numRuns: 12 },
    );
  });
});

describe('the next season', () => {
  const next = (open: OpenSeason, promoted: number, name = 'Season 2032') => {
    const honours = rollOfHonour(open.season, [], summariesOf(open));
    const edit = rollOver(
      open,
      { id: name, name, promoted, honours },
      origins(name.length + promoted + 20),
    );
    return edit.ok ? afterEdit({ ...open, tournaments: new Map() }, edit.value) : edit.reason;
  };

  it('waits for the last match', () => {
    expect(next(BEFORE_NATIONAL, 0)).toBe(
      `This season is not over: ${NATIONAL} is still to be decided.`,
    );
  });

  it('keeps the conferences, the schedule and the links', () => {
    const open = next(COLLEGE, 0) as OpenSeason;
    const [before, after] = [COLLEGE, open].map((each) => called(each, 'Regular season'));
    const groups = (league: typeof before) =>
      new Map(league!.entrants.map(({ id, group }) => [id, group]));
    expect(allTournaments(open).map(({ name }) => name)).toEqual(['Regular season 2032']);
    expect(groups(after)).toEqual(groups(before));
    expect(after!.journal.plan.matches).toBe(before!.journal.plan.matches);
    expect(after!.journal.state.started).toBe(false);
    expect(called(playedThrough(open, 3, origins(9)), NATIONAL).name).toBe(`${NATIONAL} 2032`);
  });

  it('sends the top of a division up and the foot of the one above down', () => {
    const county = playedThrough(templateSeason('divisions'));
    const table = (name: string) =>
      tablesOf(called(county, name))[0]!.rows.map(({ entrant }) => entrant.id);
    const [first, second] = [table('First Division'), table('Second Division')];
    expect(called(county, 'Cup').entrants).toHaveLength(16);
    expect(promotionsIn(county, 2).map(({ up, down }) => [idsOf(up), idsOf(down)])).toEqual([
      [second.slice(0, 2), first.slice(6)],
    ]);
    const open = next(county, 2) as OpenSeason;
    expect(idsOf(called(open, 'First Division').entrants)).toEqual([
      ...first.slice(0, 6),
      ...second.slice(0, 2),
    ]);
    expect(idsOf(called(open, 'Second Division').entrants)).toEqual([
      ...first.slice(6),
      ...second.slice(2),
    ]);
    expect(next(county, 5)).toBe('At most 4 teams can go up from a division.');
    expect(seasonSummaryOf(county.season, summariesOf(county)).title?.team.id).toBe(first[0]);
  });

  it('keeps the honours of a season that is deleted, and follows one that is corrected', () => {
    const open = next(COLLEGE, 0) as OpenSeason;
    const [kept] = rollOfHonour(open.season, [open.season], summariesOf(open));
    expect(kept!.titles.map(({ competition, group }) => group || competition)).toEqual([
      'Regular season',
      ...CONFERENCES,
      NATIONAL,
    ]);
    const [live] = rollOfHonour(open.season, [COLLEGE.season], summariesOf(open, BEFORE_NATIONAL));
    expect(live!.titles).toEqual(kept!.titles.slice(0, -1));
  });

  it.each([
    ['Cup 2031', 'Cup 2032', 'Final 2032'],
    ['Cup 2098–99', 'Cup 2099–00', 'Final 2099–00'],
    ['Cup 2031/2032', 'Cup 2032/2033', 'Final 2032/2033'],
    ['Cup', 'Cup, season 2', 'Final, season 2'],
    ['Cup, season 9', 'Cup, season 10', 'Final, season 10'],
    ['Cup 7', 'Cup 8', 'Final'],
  ])('after %s is %s, with %s', (name, following, final) => {
    expect([followingName(name), inSeason('Final', following)]).toEqual([following, final]);
  });
});
