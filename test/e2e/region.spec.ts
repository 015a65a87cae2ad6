import { readFileSync } from 'node:fs';
import { newTeam } from '../../src-shared/teams/team';
import { expect, test, type App } from './app';
import { PrintPage } from './pages/print';
import { TeamsPage } from './pages/teams';

test.skip(process.platform !== 'linux', 'Only Linux takes its region from the environment.');

async function moveTo(app: App, locale: string) {
  await app.quit();
  await app.launch({ env: { LC_ALL: `${locale}.UTF-8` } });
  await app.page.getByRole('heading', { level: 1 }).waitFor();
}

test('the paper is the region’s, whatever language Electron speaks there', async ({ app }) => {
  for (const [locale, name] of Object.entries({ en_CA: 'Letter', es_MX: 'Letter', en_GB: 'A4' })) {
    await moveTo(app, locale);
    await new PrintPage(app).open();
    await expect(app.page.getByRole('radio', { name })).toBeChecked();
  }
});

test('CSV is written as the region writes it, unless a setting says otherwise', async ({ app }) => {
  const teams = new TeamsPage(app);
  const owls = newTeam('owls', 'Owls', { ratings: { tennis: -4.125 } });
  const exported = () => app.saved(() => teams.button('Export CSV').click());
  await app.seed({ put: { teams: [owls] } });
  await moveTo(app, 'de_DE');
  await teams.open();
  const path = await exported();
  expect(readFileSync(path, 'utf8')).toMatch(/^\ufeffname;.*\r\nOwls;.*;-4,1250\r\n$/);

  await teams.button('Settings').click();
  await expect(teams.choice('CSV files')).toContainText('As the region (semicolons)');
  await app.expectAccessible();
  await teams.choice('CSV files').selectOption('Commas, with a decimal point');
  await teams.button('Done').click();
  expect(readFileSync(await exported(), 'utf8')).toMatch(/\r\nOwls,.*,-4\.125\r\n$/);
});
