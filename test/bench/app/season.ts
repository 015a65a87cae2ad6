import { at } from '../../../src-shared/base/arrays';
import { unwrap } from '../../../src-shared/base/result';
import { shuffled } from '../../../src-shared/dice/seeded';
import { ratedPolicy } from '../../../src-shared/handicap/policy';
import { changeOf } from '../../../src-shared/library/change-of';
import { emptySeason, withTournament } from '../../../src-shared/season/competitions';
import { withCollegePlayoffs } from '../../../src-shared/season/plans';
import { colourAt, newTeam, withRating } from '../../../src-shared/teams/team';
import { createTournament } from '../../../src-shared/tournament/edit/create';
import { editOf } from '../../../src-shared/tournament/edit/edit';
import { simulateAll } from '../../../src-shared/tournament/edit/simulate';
import { defaultFormat } from '../../../src-shared/tournament/setup/format';
import type { ListedFixture } from '../../../src-shared/tournament/setup/schedule';
import { defaultSetup } from '../../../src-shared/tournament/setup/setup';
import { readyMeetings } from '../../../src-shared/tournament/view/meeting';
import type { App } from '../../e2e/app';
import { SPORTS } from '../../fixtures/sports';
import { teamName } from '../../unit/print/cups';

export interface SeasonSize {
  readonly teams: number;
  readonly conferences: number;
  readonly games: number;
}

const ROUNDS_OUTSIDE = 12;
const RESULTS_A_CHANGE = 10;
/** The first page of tables has these at any size. */
const CONFERENCES_IN_VIEW = 3;

/** Every team plays in each round: at first against anyone, and then within its conference. */
function scheduleFor(teams: readonly { id: string; group: string }[], games: number) {
  const fixtures: ListedFixture[] = [];
  for (let round = 1; fixtures.length < games; round++) {
    const order = [...shuffled(teams, round)];
    if (round > ROUNDS_OUTSIDE) order.sort((a, b) => a.group.localeCompare(b.group));
    for (let place = 0; place + 1 < order.length; place += 2) {
      fixtures.push({ home: at(order, place).id, visitor: at(order, place + 1).id, round });
    }
  }
  return fixtures.slice(0, games);
}

/**
 * Stores a college season of rated teams, with all but `left` of its games played. The results
 * are added a few at a time, so the store holds them as it would after real play. The games that are
 * left each change a table that is in view: one that did not would spare a large season the drawing.
 */
export async function storeSeason(app: App, name: string, size: SeasonSize, left: number) {
  const sport = at(SPORTS, 0);
  const teams = Array.from({ length: size.teams }, (_, place) => {
    const team = newTeam(`${name}-${place}`, teamName(place), { colour: colourAt(place) });
    return withRating(team, sport.id, 25 - (50 * place) / size.teams);
  });
  const members = teams.map((team, place) => ({
    ...team,
    group: `Conference ${1 + (place % size.conferences)}`,
  }));
  const setup = defaultSetup(sport, {
    name: `${name} games`,
    teams: members,
    policy: ratedPolicy(sport, teams),
    format: defaultFormat('league', size.teams, { rankBy: 'share' }),
    schedule: scheduleFor(members, size.games),
  });
  const now = Date.now();
  let stored = unwrap(createTournament(setup, { id: `${name}-games`, seed: 1, now }));
  const season = unwrap(withTournament(emptySeason(name, name), stored, 'Regular season'));
  const seasons = [withCollegePlayoffs(season, stored)];
  await app.ask('library:commit', { change: { put: { teams, seasons } } });
  await app.ask('library:commit', { change: changeOf(editOf(stored)) });

  const meetings = readyMeetings(stored);
  const inView = new Set(
    members
      .filter((_, place) => place % size.conferences < CONFERENCES_IN_VIEW)
      .map(({ id }) => id),
  );
  const unplayed = meetings.filter(({ teams }) => inView.has(teams.home.id)).slice(-left);
  const played = meetings.filter((meeting) => !unplayed.includes(meeting));
  while (played.length > 0) {
    let tournament = stored;
    const matches = played.splice(0, RESULTS_A_CHANGE).flatMap(({ id }) => {
      const edit = simulateAll(tournament, { kind: 'meeting', id }, [], now);
      tournament = edit.tournament;
      return edit.matches;
    });
    await app.ask('library:commit', { change: changeOf(editOf(tournament, { matches }), stored) });
    stored = tournament;
  }
}
