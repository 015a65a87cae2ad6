import { describedTournaments, releasedJson } from '../fixtures/released';
import { expect, test } from './app';
import { openReleased, storedIn } from './pages/storage';
import { SeasonPage } from './pages/season';

const { records, tournaments } = releasedJson(2, 'expected');

for (const [what, kept] of [
  ['data folder', /./],
  ['backups and change log alone', /^(backups|log|library\.json)/],
] as const) {
  test(`every record and result opens from release 2’s ${what}`, async ({ app }) => {
    await openReleased(app, 2, kept);
    await expect(app.page.getByRole('dialog')).toBeHidden();
    const library = await storedIn(app);
    expect(library).toMatchObject(records);
    expect(describedTournaments(library)).toEqual(tournaments);

    const season = new SeasonPage(app);
    await app.page.getByRole('searchbox').fill('Divisions 2032');
    await season.button('Divisions 2032').click();
    await season.view('Roll of honour');
    await expect(app.page.getByRole('region', { name: 'Divisions 2031' })).toBeVisible();
  });
}
