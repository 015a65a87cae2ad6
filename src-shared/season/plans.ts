import { at, sum } from '../base/arrays';
import { freeName } from '../base/name';
import { ok, type Result } from '../base/result';
import { createTournament, setupOf, type Origin } from '../tournament/edit/create';
import { editOf, type Edit } from '../tournament/edit/edit';
import { defaultFormat } from '../tournament/setup/format';
import { namedGroups } from '../tournament/setup/groups';
import type { Setup } from '../tournament/setup/setup';
import type { Tournament } from '../tournament/tournament';
import { progressOf } from '../tournament/view/progress';
import { competitionNames, nextKey, withTournament } from './competitions';
import { allTournaments, tableNamesOf, type OpenSeason } from './open-season';
import type { FieldRule, Season } from './season';
import { seasonEditOf, withCompetition, type SeasonEdit } from './season-edit';
import { plainTeam, tournamentName } from './set-field';

/** A usual way for a season to go on from its first tournaments. */
export interface SeasonPlan {
  readonly id: 'college' | 'divisions' | 'playoffs' | 'cup';
  readonly label: string;
  readonly hint: string;
  apply(newOrigin: () => Origin): Result<SeasonEdit>;
}

export const REGIONS = ['East', 'West', 'South', 'Midwest'];
/** The size of the real national field, which a season of about as many teams as the real one gets. */
const NATIONAL_FIELD = 68;
const MOST_IN_CONFERENCE_TOURNAMENT = 8;

/** The plans that suit a season in which nothing follows yet. */
export function plansFor(open: OpenSeason): SeasonPlan[] {
  const { season } = open;
  const tournaments = allTournaments(open);
  const [first] = tournaments;
  if (!first || season.competitions.some(({ field }) => field)) return [];
  const tables = tournaments.length === 1 ? tableNamesOf(open, season.competitions[0]).length : 0;
  const teams = sum(tournaments.map(({ entrants }) => entrants.length));
  const done = (planned: Season): Result<SeasonEdit> => ok(seasonEditOf(planned));

  const plans: SeasonPlan[] = [];
  if (tables > 0) {
    plans.push({
      id: 'college',
      label: 'Conference tournaments and a national bracket',
      hint: `Each of the ${tables} conferences has a knockout. Their champions and the best of the rest make a field of ${nationalSize(first)}.`,
      apply: () => done(withCollegePlayoffs(season, first)),
    });
  }
  if (tables > 0 && canBeDivided(first)) {
    plans.push({
      id: 'divisions',
      label: 'Divisions with a cup',
      hint: `The ${tables} tables become divisions, from the top down, with promotion and relegation. Everyone enters the cup.`,
      apply(newOrigin) {
        const edit = divided(season, setupOf(first), newOrigin);
        return edit.ok ? ok({ ...edit.value, removed: [first.id] }) : edit;
      },
    });
  }
  if (first.journal.plan.groups.length > 0 && teams > 2) {
    const last = tables > 0 ? 2 : teams > 5 ? 4 : 2;
    plans.push({
      id: 'playoffs',
      label: 'Play-offs',
      hint: `The top ${last}${tables > 0 ? ' of each table' : ''} meet in a knockout.`,
      apply: () =>
        done(
          followedBy(season, 'Play-offs', {
            sources: [{ kind: 'places', from: at(season.competitions, 0).key, first: 1, last }],
            seeding: 'place',
          }),
        ),
    });
  }
  plans.push({
    id: 'cup',
    label: 'A cup',
    hint: `All ${teams} teams are drawn at random into a knockout, to be played at any time.`,
    apply: () => done(withCup(season)),
  });
  return plans;
}

/** A knockout seeded by rating, with no at-large picks, and with any part replaced. */
export function fieldRule(given: Partial<FieldRule>): FieldRule {
  const format = defaultFormat('knockout', 0);
  return { sources: [], size: 0, perGroup: false, seeding: 'rating', format, ...given };
}

function followedBy(season: Season, name: string, rule: Partial<FieldRule>): Season {
  return withCompetition(season, {
    key: nextKey(season),
    name: freeName(name, competitionNames(season)),
    field: fieldRule(rule),
    members: [],
  });
}

/** A full bracket with room for about as many at-large picks as champions. */
function nationalSize({ entrants, journal }: Tournament): number {
  const conferences = journal.plan.groups.length;
  const size = 2 ** Math.ceil(Math.log2(2 * conferences));
  return Math.min(size === 64 ? NATIONAL_FIELD : size, entrants.length);
}

export function withCollegePlayoffs(season: Season, league: Tournament): Season {
  const from = at(season.competitions, 0).key;
  const conferences = nextKey(season);
  const size = nationalSize(league);
  const withConferences = followedBy(season, 'Conference tournaments', {
    sources: [{ kind: 'places', from, first: 1, last: MOST_IN_CONFERENCE_TOURNAMENT }],
    perGroup: true,
    seeding: 'place',
  });
  return followedBy(withConferences, 'National Championship', {
    sources: [{ kind: 'champions', from: conferences }],
    size,
    format: defaultFormat('knockout', size, {
      home: 'neutral',
      ...(size >= 64 && { regions: REGIONS, lineOrder: 'national' }),
    }),
  });
}

function withCup(season: Season): Season {
  return followedBy(season, 'Cup', {
    sources: season.competitions.map(({ key }) => ({ kind: 'everyone', from: key })),
    seeding: 'random',
    format: defaultFormat('knockout', 0, { home: 'toss' }),
  });
}

const MOST_DIVISIONS = 8;

function canBeDivided(league: Tournament): boolean {
  const { teams, schedule } = setupOf(league);
  const groups = namedGroups(teams).length;
  return !progressOf(league).started && !schedule && groups > 1 && groups <= MOST_DIVISIONS;
}

/** A season in which each named group of a league is a league of its own, with a cup for all. */
export function divided(from: Season, setup: Setup, newOrigin: () => Origin): Result<SeasonEdit> {
  const format = { ...setup.format, kind: 'league', groups: 1, advance: 0 } as const;
  const groups = namedGroups(setup.teams);
  const smallest = Math.min(...groups.map(({ members }) => members.length));
  let season: Season = { ...from, competitions: [], promoted: smallest >= 8 ? 2 : 1 };
  const edits: Edit[] = [];
  for (const { name, members } of groups) {
    const teams = members.map(plainTeam);
    const division = {
      ...setup,
      name: tournamentName(season, name),
      format,
      teams,
      draw: undefined,
    };
    const made = createTournament(division, newOrigin());
    if (!made.ok) return made;
    const joined = withTournament(season, made.value, name);
    if (!joined.ok) return joined;
    season = joined.value;
    edits.push(editOf(made.value));
  }
  return ok(seasonEditOf(withCup(season), { edits }));
}
