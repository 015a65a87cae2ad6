import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { makeGameFile } from '../../src-shared/files/game/game-file';
import { hockey } from '../fixtures/own-games';
import { expect, pdfText, test } from './app';
import { NewTournamentPage } from './pages/new-tournament';
import { chooseImport, dropArchive, storedIn } from './pages/storage';

test('a game file is dropped, played, replaced and deleted, and its results travel on', async ({
  app,
}) => {
  const button = (name: string) => app.page.getByRole('button', { name, exact: true });
  const heading = () => app.page.getByRole('heading', { name: 'Hockey', exact: true });
  function fileOf(text: string) {
    writeFileSync(join(app.folder, 'hockey.json'), text);
    return join(app.folder, 'hockey.json');
  }

  const broken = await dropArchive(app, fileOf(makeGameFile({ ...hockey(), periods: 31 })));
  await expect(broken).toContainText(/Line \d+: .*from 1 to 30.*Nothing has been changed/);
  await button('Done').click();
  await expect(await dropArchive(app, fileOf(makeGameFile(hockey())))).toContainText(
    'Adds 1 game.',
  );
  await button('Import').click();
  await expect(heading()).toBeVisible();

  await app.menu('new-tournament');
  const form = new NewTournamentPage(app);
  // The screen being left has a choice of the same name.
  await expect(form.teamName).toBeVisible();
  await form.choose('Hockey');
  await form.typeTeams('Owls', 'Bears', 'Foxes', 'Hawks');
  await form.choose('League');
  await (await form.create()).simulateRest();
  const { tournaments, matches } = await storedIn(app);
  expect(tournaments[0]!.sport).toMatch(/^hockey-/);

  const conflict = await chooseImport(app, fileOf(makeGameFile(hockey(6))));
  await conflict.getByRole('radio', { name: 'Replace' }).check();
  await app.expectAccessible();
  await button('Import').click();
  await expect(heading()).toBeVisible();
  await button('More').click();
  const file = await app.saved(() =>
    app.page.getByRole('menuitem', { name: 'Save as a file…' }).click(),
  );
  expect(JSON.parse(readFileSync(file, 'utf8'))).toEqual({ boxcarsGame: 1, ...hockey(6) });
  await button('More').click();
  await app.page.getByRole('menuitem', { name: 'Delete this game' }).click();
  await expect.poll(async () => (await app.overview()).games).toEqual([]);

  await app.menu('export-tournament');
  const exported = await app.saved(() => button('Export…').click());
  await app.relaunchAsNew();
  await expect(await chooseImport(app, exported)).toContainText(
    'Adds 1 game, 4 teams, 1 tournament and 6 matches',
  );
  await button('Import').click();
  await expect(app.page.getByRole('dialog')).toHaveCount(0);
  expect(await storedIn(app)).toMatchObject({
    tournaments,
    matches,
    gameVersions: [{ definition: hockey() }],
  });

  await app.page
    .getByRole('button', { name: /Game Night Cup/ })
    .first()
    .click();
  await button('Print').click();
  const text = pdfText(await app.saved(() => button('Save PDF').click()));
  expect(text).toContain('Hockey');
  expect(text).toContain(matches[0]!.outcome!.scoreline.replace('-', '–'));
});
