import { at } from '../base/arrays';
import { ok, unwrap, type Result } from '../base/result';
import { ratedPolicy, withHomeEdge } from '../handicap/policy';
import type { SportCatalogue } from '../sports/core/catalogue';
import { withRating } from '../teams/team';
import { createTournament, type Origin } from '../tournament/edit/create';
import { editOf } from '../tournament/edit/edit';
import type { Applicant } from '../tournament/setup/entrant';
import { defaultFormat } from '../tournament/setup/format';
import type { ListedFixture } from '../tournament/setup/schedule';
import { defaultSetup, type Setup } from '../tournament/setup/setup';
import { clubs } from '../tournament/setup/templates';
import type { Tournament } from '../tournament/tournament';
import { listedScheduleOf } from '../tournament/view/listed-schedule';
import { withTournament } from './competitions';
import { divided, withCollegePlayoffs } from './plans';
import type { Season } from './season';
import { seasonEditOf, type SeasonEdit } from './season-edit';
import { tournamentName } from './set-field';

/** A season that starts in one click. Its teams are invented, and are not in the library. */
export interface SeasonTemplate {
  readonly id: string;
  readonly label: string;
  readonly hint: string;
  /** What the season is called, before its year. */
  readonly name: string;
  /** Fills an empty season. */
  make(sports: SportCatalogue, season: Season, newOrigin: () => Origin): Result<SeasonEdit>;
}

/** Each conference's name, and the ratings of its teams in points. */
const CONFERENCES: readonly (readonly [string, readonly number[]])[] = [
  ['Big Lakes', [18, 15, 12, 10, 7, 4, 1]],
  ['High Plains', [16, 12, 9, 6, 3, -1]],
  ['Old Coast', [14, 11, 7, 5, 1, -2]],
  ['Pine Valley', [11, 6, 3, -1, -4]],
];

/** Round by round, each team meets the one this many places further down the whole list. */
const OUTSIDE_STEPS = [12, 7, 9, 11];

const DIVISIONS: readonly (readonly [string, readonly number[]])[] = [
  ['First Division', [1750, 1710, 1680, 1650, 1620, 1600, 1570, 1540]],
  ['Second Division', [1580, 1550, 1520, 1490, 1470, 1440, 1410, 1380]],
];

function teamsOf(groups: typeof CONFERENCES, sport: string): Applicant[] {
  const places = groups.flatMap(([group, ratings]) => ratings.map((rating) => ({ group, rating })));
  return clubs(places.length).map((club, index) => {
    const { group, rating } = at(places, index);
    return { ...withRating(club, sport, rating), group };
  });
}

/** Games outside the conference first, as in a real season, and then each conference twice round. */
function collegeSchedule(league: Tournament): ListedFixture[] {
  const teams = league.entrants;
  const outside = OUTSIDE_STEPS.flatMap((step, turn) => {
    const free = new Set(teams);
    return teams.flatMap((team, place): ListedFixture[] => {
      const other = at(teams, (place + step) % teams.length);
      if (other.group === team.group || !free.has(team) || !free.has(other)) return [];
      free.delete(team);
      free.delete(other);
      const [home, visitor] = (place + turn) % 2 === 0 ? [team, other] : [other, team];
      return [{ home: home.id, visitor: visitor.id, round: turn + 1 }];
    });
  });
  const inside = listedScheduleOf(league).map((fixture) => ({
    ...fixture,
    round: OUTSIDE_STEPS.length + (fixture.round ?? 0),
  }));
  return [...outside, ...inside];
}

function ratedLeague(sports: SportCatalogue, id: string, groups: typeof CONFERENCES): Setup {
  const sport = sports.get(id);
  const teams = teamsOf(groups, sport.id);
  const rated = ratedPolicy(sport, teams);
  const policy = rated.kind === 'rating' ? withHomeEdge(rated, 'book') : rated;
  return defaultSetup(sport, {
    teams,
    policy,
    format: defaultFormat('league', teams.length, { legs: 2 }),
  });
}

export const SEASON_TEMPLATES: readonly SeasonTemplate[] = [
  {
    id: 'college-season',
    label: 'College season',
    hint: 'Four conferences, their tournaments, and a national bracket.',
    name: 'College Season',
    make(sports, empty, newOrigin) {
      const league = ratedLeague(sports, sports.usual.id, CONFERENCES);
      const name = 'Regular season';
      const schedule = collegeSchedule(unwrap(createTournament(league, newOrigin())));
      const setup = { ...league, name: tournamentName(empty, name), schedule };
      const made = createTournament(setup, newOrigin());
      if (!made.ok) return made;
      const season = withTournament(empty, made.value, name);
      if (!season.ok) return season;
      const edits = [editOf(made.value)];
      return ok(seasonEditOf(withCollegePlayoffs(season.value, made.value), { edits }));
    },
  },
  {
    id: 'divisions',
    label: 'Divisions and a cup',
    hint: 'Two soccer divisions of eight, with promotion and relegation.',
    name: 'County Football',
    make: (sports, empty, newOrigin) =>
      divided(empty, ratedLeague(sports, 'soccer', DIVISIONS), newOrigin),
  },
];
