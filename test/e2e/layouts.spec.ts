import { encodeTournament } from '../../src-shared/library/codec/encode-tournament';
import { make } from '../unit/tournament/build';
import { expect, test, type App } from './app';
import { MatchPage } from './pages/match';
import { NewTournamentPage } from './pages/new-tournament';
import { TeamsPage } from './pages/teams';
import { TournamentsPage } from './pages/tournaments';

const CTRL = 2;

/** Playwright's own keyboard is a US one, so other layouts' keys go straight to Chromium. */
async function keyboardOf({ page }: App) {
  const session = await page.context().newCDPSession(page);
  async function press(key: string, code: string, modifiers = 0, windowsVirtualKeyCode = 0) {
    const text = key.length === 1 && !modifiers ? key : undefined;
    const event = { key, code, modifiers, windowsVirtualKeyCode };
    await session.send('Input.dispatchKeyEvent', { type: 'keyDown', text, ...event });
    await session.send('Input.dispatchKeyEvent', { type: 'keyUp', ...event });
  }
  return {
    press,
    async azerty(digits: string) {
      for (const digit of digits) await press('à&é"\'(-è_ç'[Number(digit)]!, `Digit${digit}`);
    },
    /** Composes text, and ends with a key that the input method takes, as on macOS. */
    async compose(text: string, key: 'Enter' | 'Escape') {
      await session.send('Input.imeSetComposition', { text, selectionStart: 1, selectionEnd: 1 });
      await press(key, key, 0, 229);
      await session.send('Input.insertText', { text: key === 'Enter' ? text : '' });
    },
  };
}

async function openCup(app: App) {
  const cup = make('knockout', 8);
  await app.seed({ put: { tournaments: [encodeTournament(cup)] } });
  return new TournamentsPage(app).open(cup.name);
}

test('a match is played on Russian, AZERTY and Dvorak keyboards', async ({ app }) => {
  const match = new MatchPage(app);
  const keys = await keyboardOf(app);
  const log = async () => (await match.stored())[0]?.log;
  const source = (name: string) => match.controls.getByRole('radio', { name });
  await match.startQuickMatch();

  await keys.press('к', 'KeyR');
  await expect(source('Real dice')).toBeChecked();
  await keys.azerty('431656');
  await keys.press('1', 'Numpad1');
  await keys.press('ArrowDown', 'Numpad2');
  await expect.poll(log).toBe('43165612');

  await keys.press('я', 'KeyZ', CTRL);
  await expect(match.controls).toContainText('Type 8 dice');
  await keys.press('н', 'KeyY', CTRL);
  await expect(match.controls).toContainText('Type 4 dice');
  // Dvorak's R is where the US has O.
  await keys.press('r', 'KeyO');
  await expect(source('On screen')).toBeChecked();
  // AZERTY's Z is where the US has W.
  await keys.press('z', 'KeyW', CTRL);
  await expect(match.controls.getByRole('button', { name: /^Roll 8/ })).toBeVisible();

  await match.useDice('Totals');
  await expect(match.controls.locator('input[data-keypad]:focus')).toBeVisible();
  await keys.azerty('46');
  await expect(match.controls.locator('input:focus')).toHaveValue('46');
});

test('a score sheet takes any layout’s digits, and a name takes its letters', async ({ app }) => {
  const event = await openCup(app);
  const keys = await keyboardOf(app);
  const field = app.page.locator('input:focus');
  await event.button('Fit').click();
  const place = () => event.match(1).boundingBox();
  const fitted = await place();
  await event.match(1).focus();
  await keys.press('-', 'Digit6');
  await expect.poll(place).not.toEqual(fitted);
  await keys.azerty('0');
  await expect.poll(place).toEqual(fitted);

  await keys.press('а', 'KeyF', CTRL);
  await keys.azerty('26');
  await keys.press('ч', 'KeyX');
  await expect(field).toHaveValue('é-ч');

  await event.button(/^More/).click();
  await app.page.getByRole('menuitem', { name: 'Type in score sheets…' }).click();
  await expect(field).toHaveValue('');
  await keys.azerty('60');
  await keys.press('ч', 'KeyX');
  await expect(field).toHaveValue('60x');
});

test('an input method’s Enter and Escape only end the composition', async ({ app }) => {
  await openCup(app);
  const keys = await keyboardOf(app);
  const find = app.page.getByRole('combobox', { name: 'Find a team' });
  await find.focus();
  await keys.compose('T', 'Enter');
  await keys.compose('か', 'Escape');
  await expect(find).toHaveValue('T');
  await find.press('Enter');
  await expect(find).toHaveValue('T1');

  await app.menu('new-tournament');
  const { teamName } = new NewTournamentPage(app);
  await teamName.focus();
  await keys.compose('東京', 'Enter');
  await expect(teamName).toHaveValue('東京');

  const teams = new TeamsPage(app);
  await teams.open();
  await teams.button('New team').click();
  await teams.field('Name').focus();
  await keys.compose('大阪', 'Enter');
  await keys.compose('か', 'Escape');
  await expect(teams.field('Name')).toHaveValue('大阪');
});

test('Ctrl with a plus or a minus zooms, on the number pad too', async ({ app }) => {
  await app.page.getByRole('heading', { level: 1 }).waitFor();
  const levelAfter = (keyCode: string) =>
    app.electron.evaluate(({ BrowserWindow }, keyCode) => {
      const { webContents } = BrowserWindow.getAllWindows()[0]!;
      webContents.sendInputEvent({ type: 'keyDown', keyCode, modifiers: ['control'] });
      return webContents.getZoomLevel();
    }, keyCode);
  const levels = [];
  for (const key of ['=', 'numadd', 'Plus', 'numsub', '-']) levels.push(await levelAfter(key));
  expect(levels).toEqual([0.5, 1, 1.5, 1, 0.5]);
});
