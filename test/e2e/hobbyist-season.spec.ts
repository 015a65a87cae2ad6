import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Locator } from '@playwright/test';
import { dashed } from '../../src-shared/base/words';
import { BUILT_IN_SPORTS } from '../../src-shared/sports/built-in';
import { isTyped, scoreOf } from '../../src-shared/tournament/play/result';
import { TEMPLATES } from '../../src-shared/tournament/setup/templates';
import { fixtureAt } from '../../src-shared/tournament/view/fixture';
import { playedMeetings } from '../../src-shared/tournament/view/meeting';
import { placingsOf } from '../../src-shared/tournament/view/placings';
import { championOf } from '../../src-shared/tournament/view/progress';
import { opened } from '../fixtures/stored';
import { expect, pdfText, test } from './app';
import { activate, arrowTo, expectFocusKept, tabTo, typeInto } from './keyboard';
import { MatchPage } from './pages/match';
import { NewTournamentPage } from './pages/new-tournament';
import { PrintPage } from './pages/print';
import { chooseImport, storedIn } from './pages/storage';
import { TournamentPage } from './pages/tournament';
import { TournamentsPage } from './pages/tournaments';

const NAME = 'Spring Madness';
const REGIONS = ['Coast', 'Plains', 'Lakes', 'Peaks'];
const PLAY_INS = ['Coast 16', 'Coast 11', 'Coast 12', 'Lakes 16'];

/** Region by region, as people keep it: three play-ins in one region, and none in two others. */
const ROWS = REGIONS.flatMap((region) =>
  Array.from({ length: 16 }, (_, line) => ({ region, seed: line + 1 })).flatMap((place) =>
    PLAY_INS.includes(`${region} ${place.seed}`) ? [place, place] : [place],
  ),
).map((place, row) => ({ ...place, name: TEMPLATES[0]!.setup(BUILT_IN_SPORTS).teams[row]!.name }));

const SPREADSHEET = [
  'My bracket;;',
  'Region;Seed;Team',
  ...ROWS.map(({ region, seed, name }) => `${region};${seed};${name}`),
].join('\r\n');

test('a hobbyist runs a 68-team season by keyboard, over several sittings', async ({ app }) => {
  test.setTimeout(600_000);
  const home = new TournamentsPage(app);
  const form = new NewTournamentPage(app);
  const event = new TournamentPage(app);
  const match = new MatchPage(app);
  const print = new PrintPage(app);

  const press = (key: string) => app.page.keyboard.press(key);
  const news = (text: string | RegExp) => expect(app.page.getByText(text).last()).toBeVisible();
  const tab = (name: string) => app.page.getByRole('tab', { name, exact: true });
  const heading = (name: string) => app.page.getByRole('heading', { name, level: 1 });
  const stored = async () => opened((await storedIn(app)).tournaments[0]);

  async function pressBack(target: Locator) {
    await tabTo(target, 'Shift+Tab');
    await press('Enter');
  }

  async function choose(menu: string, item: string) {
    await activate(event.button(menu), 'Space');
    const items = app.page.getByRole('menuitem');
    await expect(items.first()).toBeFocused();
    const place = (await items.allInnerTexts()).indexOf(item);
    expect(place, `${item} is in the menu`).toBeGreaterThanOrEqual(0);
    const wanted = items.nth(place);
    while (!(await wanted.evaluate((each) => each === document.activeElement))) {
      await press('ArrowDown');
    }
    await press('Enter');
  }

  async function simulateRound(played: number) {
    await choose('Simulate', 'This round');
    await news(`${played} of 67 played`);
    await expect(event.button('Simulate')).toBeFocused();
  }

  async function openTeam(name: string) {
    await press('ControlOrMeta+f');
    await app.page.keyboard.type(name);
    await press('Enter');
    await activate(event.button(`About ${name}`));
    await expect(app.page.getByRole('dialog', { name })).toBeVisible();
  }

  async function sitDownAgain() {
    await app.restart();
    await activate(home.button(NAME));
    await expect(heading(NAME)).toBeFocused();
  }

  await test.step('enters his spreadsheet', async () => {
    const file = join(app.documents, 'bracket.csv');
    writeFileSync(file, SPREADSHEET);
    await activate(home.button('New tournament'));
    await typeInto(form.name, NAME);
    await activate(form.button('Paste or open a list…'));
    await app.answerOpen(file);
    await activate(form.button('Choose a file…'), 'Space');
    await activate(form.button('Enter 68 teams'));
    await expect(form.figures).toContainText(/67\s*matches/);
    await expectFocusKept(app.page);
    await activate(form.button('Skip the list of teams'));
    const presses = await tabTo(form.button('Create tournament'));
    expect(presses, 'the list of teams is not in the way').toBeLessThan(40);
    await press('Enter');
    await expect(heading(NAME)).toBeFocused();
    const entered = (await stored()).entrants;
    expect(entered.map(({ name, region, line }) => [name, region, line]).sort()).toEqual(
      ROWS.map(({ name, region, seed }) => [name, region, seed]).sort(),
    );
  });

  await test.step('plays one match, mistypes a second, and leaves a third half played', async () => {
    await activate(event.button('Play next match'));
    await expect(match.controls).toBeVisible();
    for (let rolls = 0; rolls < 30 && !(await match.button(/^Next match/).isVisible()); rolls++) {
      await press('Space');
      await match.saved();
    }
    await match.over();
    await activate(app.page.getByRole('button', { name: /^Back to/ }));
    await news('1 of 67 played');

    await activate(event.upNext.getByRole('button').first());
    await activate(event.button('Type a final score…'));
    await app.page.keyboard.type('77-91');
    await press('Enter');
    await news('2 of 67 played');
    await expectFocusKept(app.page);

    await activate(event.button('Play next match'));
    await expect(match.controls).toBeVisible();
    for (let rolls = 0; rolls < 3; rolls++) {
      await press('Space');
      await match.saved();
    }
  });

  await test.step('comes back to the same dice, and checks the odds', async () => {
    const half = (await storedIn(app)).matches.find(({ outcome }) => !outcome)!;
    await app.restart();
    await expect(app.page.getByText(`Match in progress · ${NAME}`)).toBeVisible();
    await activate(home.button(NAME));
    await expect(event.upNext).toContainText('In play · Match 3');
    await arrowTo(tab('Title odds'));
    await news(/^Exact chances .* and rolls so far/);
    await tabTo(event.button('Simulate'), 'Shift+Tab');
    await simulateRound(4);
    const ended = (await storedIn(app)).matches.find(({ id }) => id === half.id)!;
    expect(ended.log.startsWith(half.log), 'it goes on from the rolls made').toBe(true);
    await simulateRound(36);
    await arrowTo(tab('Upsets'));
    const upsets = playedMeetings(await stored()).filter(({ upset }) => upset);
    await expect(app.page.getByRole('tabpanel').getByRole('rowheader')).toHaveCount(upsets.length);
  });

  await test.step('withdraws a team, brings it back, and renames it', async () => {
    await sitDownAgain();
    const { name } = fixtureAt(await stored(), 4).winner!;
    await openTeam(name);
    await activate(event.button('Withdraw'));
    await news(`Withdrew ${name}`);
    await expect(event.button(`About ${name}`)).toBeFocused();
    await press('Enter');
    await activate(event.button('Bring back'));
    await news(`Brought back ${name}`);
    await news('36 of 67 played');
    await press('Enter');
    await activate(event.button('Rename…'));
    await app.page.keyboard.type('Zanzibar Zephyrs');
    await press('Enter');
    await news(`Renamed ${name} to Zanzibar Zephyrs`);
    await expect(event.button('Rename…')).toBeFocused();
    await expect(app.page.getByRole('combobox')).toHaveValue('Zanzibar Zephyrs');
    await press('Escape');
    await activate(event.button('Stop following'));
    await expectFocusKept(app.page);
    await tabTo(event.button('Simulate'), 'Shift+Tab');
    await simulateRound(52);
    await simulateRound(60);
  });

  await test.step('corrects the mistyped score, three rounds later', async () => {
    const typed = playedMeetings(await stored()).find(({ result }) => isTyped(result))!;
    await openTeam(typed.teams.home.name);
    await activate(event.dialog.getByRole('button', { name: /91–77/ }));
    await activate(event.button('Correct the score…'));
    await app.page.keyboard.type('91-77');
    await press('Enter');
    await expect(event.dialog.getByRole('listitem').first()).toContainText(
      typed.teams.visitor.name,
    );
    await activate(event.button('Clear and go on'));
    await news(`Corrected: ${typed.teams.home.name} beat`);
    await expectFocusKept(app.page);
    await tabTo(event.bracket);
    await press('n');
    await press('Enter');
    await expect(event.button('Play this match')).toBeFocused();
    await pressBack(event.dialog.getByRole('button', { name: 'Simulate' }));
    await expect(event.cards.and(app.page.locator(':focus'))).toHaveAccessibleName(/winner/);
  });

  await test.step('prints the bracket, and takes the tournament to another computer', async () => {
    await press('ControlOrMeta+p');
    await arrowTo(app.page.getByRole('radio', { name: 'Bracket', exact: true }));
    const pdf = await app.saved(() => activate(print.button('Save PDF')));
    const text = await pdfText(pdf);
    for (const { name } of (await stored()).entrants) expect(text).toContain(name);

    await sitDownAgain();
    const file = await app.saved(() => choose('More for this tournament', 'Export…'));
    const before = await storedIn(app);
    await app.relaunchAsNew();
    const dialog = await chooseImport(app, file);
    await expect(dialog).toContainText('68 teams');
    await activate(dialog.getByRole('button', { name: 'Import' }));
    await expect(home.rows).toHaveCount(1);
    await expectFocusKept(app.page);
    expect(await storedIn(app)).toEqual(before);
  });

  await test.step('crowns the champion, and looks through the records', async () => {
    await activate(home.button(NAME));
    await choose('Simulate', 'The rest of the tournament');
    await expect(event.champion).toBeFocused();
    await news('Simulated');
    await press('ControlOrMeta+z');
    await news(/^Undone/);
    await expect(event.upNext).toBeFocused();
    await press('ControlOrMeta+Shift+z');
    await news(/^Redone/);
    await expect(event.champion).toBeFocused();
    const champion = championOf(await stored())!;
    await expect(event.champion).toContainText(champion.name);

    await pressBack(app.page.getByRole('navigation').getByRole('button', { name: 'Records' }));
    await news('67 matches played');
    await activate(
      app.page.getByRole('region', { name: 'Highest score' }).getByRole('button').first(),
    );
    await activate(match.button('Replay roll by roll'));
    await press('Space');
    await news(/^1 of \d+$/);
    await expectFocusKept(app.page);
    await pressBack(app.page.getByRole('button', { name: /^Back/ }).first());
    await expect(heading('Records')).toBeVisible();

    await arrowTo(tab('Past matches'));
    await typeInto(app.page.getByRole('searchbox'), 'zanzibar');
    const { id } = (await stored()).entrants.find(({ name }) => name === 'Zanzibar Zephyrs')!;
    const outings = playedMeetings(await stored()).filter(({ teams }) =>
      [teams.home.id, teams.visitor.id].includes(id),
    );
    await expect(app.page.getByRole('tabpanel').getByRole('listitem')).toHaveCount(outings.length);
    await tabTo(tab('Past matches'), 'Shift+Tab');
    await press('ArrowLeft');
    await activate(app.page.getByRole('button', { name: champion.name }));
    await expect(heading(champion.name)).toBeFocused();
    const { result } = playedMeetings(await stored()).at(-1)!;
    await expect(
      app.page.getByRole('region', { name: 'Matches' }).getByRole('listitem').first(),
      'the final heads the list',
    ).toContainText(dashed(scoreOf(result)!.scoreline));
    await activate(app.page.getByRole('region', { name: 'Titles' }).getByRole('button'));
  });

  await test.step('starts next season', async () => {
    const last = await stored();
    await activate(event.button('Next season'));
    await news('Seeded by last season’s placings.');
    await expect(event.upNext).toContainText('Match 1');
    await expectFocusKept(app.page);
    const next = opened((await storedIn(app)).tournaments.find(({ id }) => id !== last.id));
    const lines = next.entrants.map(({ region, line }) => `${region} ${line}`);
    expect(lines.sort()).toEqual(ROWS.map(({ region, seed }) => `${region} ${seed}`).sort());
    expect(next.entrants[0]!.id).toBe(placingsOf(last)[0]!.entrant.id);
  });
});
