import { WORKED_GAME } from '../unit/match/samples';
import { expect, pdfText, test, type App } from './app';
import { activate, arrowTo, expectFocusKept, tabTo, typeInto } from './keyboard';
import { MatchPage } from './pages/match';
import { NewTournamentPage } from './pages/new-tournament';
import { PrintPage } from './pages/print';
import { TournamentPage } from './pages/tournament';

const TEAMS = ['Mum', 'Leo', 'The Dragons', 'Zoë', 'Grandpa Joe', 'Mia'];

test('a family holds an evening with real dice and paper, by keyboard alone', async ({ app }) => {
  test.slow();
  const { page } = app;
  const { keyboard } = page;
  const bracket = new TournamentPage(app);
  const match = new MatchPage(app);

  await test.step('six teams, and a handicap for the youngest', async () => {
    const form = new NewTournamentPage(app);
    await activate(form.button('New tournament'));
    await typeInto(form.name, 'Family Cup');
    await tabTo(form.teamName);
    for (const team of TEAMS) await keyboard.type(`${team}\n`);
    await expect(form.seeds).toHaveCount(6);

    await arrowTo(form.radio('More choices'));
    await tabTo(page.getByRole('combobox', { name: 'Handicap policy' }));
    await keyboard.type('Each');
    await tabTo(page.getByRole('combobox', { name: 'Give one to' }));
    await keyboard.type('Mia');
    await activate(form.button('Own handicap…'), 'Space');
    await activate(bracket.dialog.getByRole('button', { name: 'Face 4' }), 'Space');
    await activate(form.button('Save'));
    await expect(form.button('Own handicap…')).toBeFocused();
    await expect(page.getByRole('list', { name: 'Own handicaps' })).toHaveText(/Mia.*1, 2, 3, 4/);
    await app.expectAccessible();
    await activate(form.button('Create tournament'));
    await bracket.shown();
    await expectFocusKept(page);
  });

  await test.step('the bracket, the rules and the score sheets are printed', async () => {
    await keyboard.press('ControlOrMeta+p');
    const drawn = await printed(app, 'Bracket');
    for (const team of TEAMS) expect(drawn).toContain(team);
    expect(await printed(app, 'Score sheets with names')).toMatch(
      /Re-rolls 1, 2, 3, 4 · 85% to win\s+Roll\s+Mia/,
    );
    expect(await printed(app, 'Rules card')).toContain('Dice College Basketball');
    await activate(bracket.button('Back'));
  });

  await test.step('real dice are typed in, slips and all', async () => {
    await activate(bracket.button('Play next match'));
    await expect(page.getByRole('heading', { name: 'Zoë v Grandpa Joe' })).toBeFocused();
    await keyboard.press('r');
    await keyboard.type('437');
    await expect(match.refusal).toHaveText('A die shows 1 to 6, not 7.');
    await keyboard.type('165616');
    await keyboard.press('Backspace');
    await keyboard.type(WORKED_GAME.slice(7).replaceAll(' ', ''));
    await expect(match.situation).toContainText('Victory for Zoë, 94–88');
    await keyboard.press('5');
    await expect(match.refusal).toContainText('The match is over');
  });

  await test.step('the next is recorded by its totals', async () => {
    await keyboard.press('n');
    await expect(page.getByRole('heading', { name: 'The Dragons v Mia' })).toBeFocused();
    await tabTo(match.controls.getByRole('radio', { name: 'Real dice' }));
    await keyboard.press('ArrowRight');
    await expect(page.getByLabel('The Dragons, 1st half')).toBeFocused();
    await keyboard.type('300\n');
    await expect(match.refusal).toContainText('A total of 300 is impossible');
    await keyboard.type('30\n24\n');
    await keyboard.press('ControlOrMeta+z');
    await keyboard.type('41\n35\n44\n');
    await expect(match.situation).toContainText('Victory for Mia, 85–65');
    await expectFocusKept(page);
    await activate(match.button('Back to the tournament'));
  });

  await test.step('and one by its final score', async () => {
    await activate(bracket.upNext.getByRole('button').first());
    await activate(bracket.button('Type a final score…'));
    await keyboard.type('70-70\n');
    await expect(bracket.dialog.getByRole('alert')).toBeVisible();
    await typeInto(bracket.dialog.getByRole('textbox'), '70-77\n');
    await expect(bracket.match(3)).toHaveAccessibleName(/Zoë 77.*winner/);
    await expectFocusKept(page);
  });

  await test.step('the last two are played on the big screen', async () => {
    await keyboard.press('b');
    await expect(bracket.button('Play')).toBeVisible();
    await keyboard.press('n');
    await expect(page.getByLabel('Leo, 1st half')).toBeFocused();
    await keyboard.press('r');
    while (!(await match.situation.innerText()).includes('Victory')) await keyboard.press('Space');
    await keyboard.press('n');
    await expect(page.getByText(/Final · Match 5/)).toBeVisible();
    await keyboard.press('f');
    await match.over();
    await keyboard.press('n');
    await expect(bracket.champion).toBeVisible();
  });

  await test.step('the champion gets a certificate, and everyone a programme', async () => {
    const { champion } = (await app.overview()).tournaments[0]!;
    await activate(bracket.button('Certificate'));
    expect(await printed(app, 'Champion’s certificate')).toContain(champion!.name);
    const programme = await printed(app, 'Programme');
    for (const text of ['Total only', 'Re-rolls 1, 2, 3, 4', 'Final places']) {
      expect(programme).toContain(text);
    }
    for (const line of [/Zoë.*\b94\b/, /Mia.*\b85\b/, /Mum.*\b70\b/]) {
      expect(programme).toMatch(line);
    }
  });
});

/** Picks a sheet on the Print screen, saves it, and reads it back. */
async function printed(app: App, sheet: string) {
  const print = new PrintPage(app);
  await arrowTo(app.page.getByRole('radio', { name: sheet, exact: true }));
  await expect(print.sheetPage()).toBeVisible();
  await tabTo(print.button('Save PDF'), 'Shift+Tab');
  const text = pdfText(await app.saved(() => app.page.keyboard.press('Enter')));
  await expect(print.button('Save PDF')).toBeFocused();
  return text;
}
