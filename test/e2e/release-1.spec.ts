import { unzipSync } from 'fflate';
import { mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import { unwrap } from '../../src-shared/base/result';
import { decodeTournament } from '../../src-shared/library/codec/decode-tournament';
import type { StoredTournament } from '../../src-shared/library/codec/stored-tournament';
import { withoutCopies } from '../../src-shared/records/copies';
import { latestFirst, playedAmong } from '../../src-shared/records/played';
import { allTimeTable } from '../../src-shared/records/team-record';
import { BUILT_IN_SPORTS } from '../../src-shared/sports/built-in';
import { scoreOf } from '../../src-shared/tournament/play/result';
import { fixtureAt } from '../../src-shared/tournament/view/fixture';
import { winningEntrant } from '../../src-shared/tournament/view/meeting';
import { placingsOf } from '../../src-shared/tournament/view/placings';
import { summaryOf } from '../../src-shared/tournament/view/summarise';
import { tablesOf } from '../../src-shared/tournament/view/table';
import { expect, ROOT, test, type App } from './app';
import { backupsOf, storedIn } from './pages/storage';
import { TournamentsPage } from './pages/tournaments';

const FOLDER = join(ROOT, 'test/fixtures/release-1');
const EXPECTED = JSON.parse(gunzipSync(readFileSync(join(FOLDER, 'expected.json.gz'))).toString());

/** In the terms of the fixture's README. */
function described(stored: StoredTournament) {
  const tournament = unwrap(decodeTournament(stored, BUILT_IN_SPORTS));
  const { id, name, sport, played, total, finished, champion } = summaryOf(tournament);
  return {
    ...{ id, name, sport, played, total, finished, champion: champion?.name ?? null },
    placings: placingsOf(tournament).map((p) => [p.place, p.entrant.name, p.wins, p.losses]),
    tables: tablesOf(tournament).map(({ section, rows }) => ({
      section: section.name,
      rows: rows.map(({ entrant: { name }, wins, losses, scored, conceded, decidedBy }) => {
        return { name, wins, losses, scored, conceded, decidedBy };
      }),
    })),
    fixtures: tournament.journal.plan.order.map((key) => {
      const { id, number, status, seats, winner, meetings } = fixtureAt(tournament, key);
      const games = meetings.map((meeting) => ({
        id: meeting.id,
        home: meeting.teams.home.name,
        visitor: meeting.teams.visitor.name,
        score: scoreOf(meeting.result)?.scoreline ?? meeting.result?.kind.replace('-', ' ') ?? null,
        winner: winningEntrant(meeting)?.name ?? null,
      }));
      const labels = seats.map(({ label }) => label);
      return { id, number, status, slots: labels, winner: winner?.name ?? null, games };
    }),
  };
}

async function expectAsReleased(app: App) {
  const { teams, presets, tournaments, matches } = await storedIn(app);
  expect(teams).toEqual(EXPECTED.teams);
  expect(presets).toEqual(EXPECTED.presets);
  expect(matches).toEqual(EXPECTED.matches);
  expect(tournaments).toHaveLength(EXPECTED.tournaments.length);
  for (const [index, stored] of tournaments.entries()) {
    expect(described(stored)).toEqual({ ...EXPECTED.tournaments[index], playedOn: undefined });
  }
}

test.beforeEach(async ({ app }) => {
  await app.quit();
  rmSync(app.profile, { recursive: true });
  const files = unzipSync(readFileSync(join(FOLDER, 'data-folder.zip')));
  for (const [name, bytes] of Object.entries(files)) {
    mkdirSync(dirname(join(app.profile, name)), { recursive: true });
    writeFileSync(join(app.profile, name), bytes);
  }
  await app.launch();
  await expect(new TournamentsPage(app).rows).not.toHaveCount(0);
});

test('release 1’s data folder opens with the same tables, brackets, dice and champions', async ({
  app,
}) => {
  await expect(app.page.getByRole('dialog')).toBeHidden();
  await expect(app.page.getByRole('region', { name: 'Warnings about your data' })).toBeHidden();
  await expectAsReleased(app);
  expect(backupsOf(app).filter((path) => path.includes('before-upgrade'))).toHaveLength(1);

  const { tournaments } = await app.overview();
  const all = latestFirst(playedAmong((await storedIn(app)).matches, BUILT_IN_SPORTS));
  const { played, titles } = withoutCopies(all, tournaments);
  expect(
    allTimeTable(played).map(({ team: { name }, wins, losses }) => ({ name, wins, losses })),
  ).toEqual(EXPECTED.allTime);
  expect(titles.map(({ id }) => id).filter((id) => id.startsWith('groups'))).toEqual([
    'groups-done',
  ]);

  // The upgraded library is as safe as any other, even before its first backup.
  await app.kill();
  rmSync(join(app.profile, 'IndexedDB'), { recursive: true });
  await app.launch();
  await expectAsReleased(app);
});

test('its preferences, Odds set-ups and hand-overs move into the library', async ({ app }) => {
  await expect.poll(() => app.page.evaluate(() => localStorage.length)).toBe(0);
  await app.restart();
  const { settings, handOvers } = await storedIn(app);
  const setUps = JSON.parse(EXPECTED.localStorage.oddsSetUps).map(
    ({ meeting, ...rest }: { meeting: unknown }) => ({ ...rest, matchup: meeting }),
  );
  const chosen = { theme: 'dark', paper: 'letter', speed: 'fast', sound: false, coach: true };
  expect(settings).toEqual([
    { id: 'odds', setUps },
    { id: 'preferences', values: { ...chosen, showOdds: true, dice: 'screen' } },
  ]);
  expect(handOvers).toEqual([
    { id: 'tennis-open', teams: [{ id: expect.any(String), style: 'steady' }] },
  ]);
  await expect(app.page.locator('html')).toHaveAttribute('data-theme', 'dark');
  await app.menu('go-odds');
  await expect(app.page.getByRole('tab', { name: 'Set-up B' })).toBeVisible();
});

test('its unfinished tournaments play on to the ends that release 1 gave them', async ({ app }) => {
  const home = new TournamentsPage(app);
  const unfinished = EXPECTED.tournaments.filter(({ playedOn }: { playedOn: unknown }) => playedOn);
  expect(unfinished).toHaveLength(8);
  for (const { id, name, playedOn } of unfinished) {
    await home.show();
    await app.page.getByRole('searchbox').fill(name);
    await (await home.open(name)).simulateRest();
    const { matches, ...end } = playedOn;
    expect(described((await app.ask('tournament:get', id))!)).toEqual(end);
    const stored = await app.ask(
      'match:get',
      matches.map(({ id }: { id: string }) => id),
    );
    expect(stored.map(({ id, log }) => ({ id, log }))).toEqual(matches);
  }
});
