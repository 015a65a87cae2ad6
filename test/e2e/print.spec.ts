import { execFileSync } from 'node:child_process';
import { join } from 'node:path';
import { dashed } from '../../src-shared/base/words';
import { encodeTournament } from '../../src-shared/library/codec/encode-tournament';
import { cup, played, teamName } from '../unit/print/cups';
import { expect, pdfText, test, type App } from './app';
import { unlikeness } from './pages/print-likeness';
import { PrintPage } from './pages/print';

/** Making a PDF starts a worker, which takes its time on a busy machine. */
const SLOW = { timeout: 90_000 };

/** The share of a page's ink that may be out of place. */
const ALIKE = 0.002;

async function openWith(app: App, { tournament, matches }: ReturnType<typeof played>) {
  await app.seed({ put: { tournaments: [encodeTournament(tournament)], matches } });
  await expect(app.page.getByRole('heading', { level: 1 })).toBeVisible();
  const print = new PrintPage(app);
  await print.open();
  return print;
}

test('a tournament is previewed, saved and opened', async ({ app }) => {
  const subject = played(cup(6));
  const print = await openWith(app, subject);
  await expect(print.sheetPage(1)).toContainText(teamName(0), SLOW);
  await app.expectAccessible();

  const path = await print.save();
  expect(path).toContain('Kitchen Table Cup');
  for (const { outcome } of subject.matches)
    expect(pdfText(path)).toContain(dashed(outcome!.scoreline));

  await print.chooseSheet('Box scores');
  await print.chooseRound('Final');
  await print.choosePaper('A4');
  await expect(print.sheetPage(1)).toContainText('Final · Match 5', SLOW);
  await expect(print.sheetPage(1)).toContainText('Win chance');
  await app.page.getByRole('switch', { name: 'Show the odds' }).uncheck();
  await print.button('Open PDF').click();
  await expect.poll(async () => (await app.stubs()).opened, SLOW).toHaveLength(1);
  const opened = pdfText((await app.stubs()).opened[0]!);
  expect(opened).toContain(dashed(subject.matches.at(-1)!.outcome!.scoreline));
  expect(opened).not.toMatch(/Semi-finals|Win chance/);
});

test('Print sends the pages of the PDF to the print dialog, and explains a failure', async ({
  app,
}) => {
  const names = ['北京猛虎', 'نادي (الأهلي) ٢٠٢٤', 'Owls 🦉👍🏽🇧🇷', '<b>Bears</b> מכבי'];
  const print = await openWith(app, played(cup(4, { nameOf: (i) => names[i]! })));
  await app.setTheme('dark');
  const alert = app.page.getByRole('alert').filter({ hasText: 'try again' });
  const sent = app.page.getByText('Sent to the printer.');
  await print.choosePaper('Letter');
  await print.chooseSheet('Bracket');

  await print.failNextPrint('No printers available on the network');
  await print.button('Print…').click();
  await expect(alert).toContainText('No printer was found', SLOW);
  await print.failNextPrint('Print job failed');
  await app.menu('print');
  await expect(alert).toContainText('could not be printed (Print job failed)', SLOW);
  await print.failNextPrint('Print job canceled');
  await print.button('Print…').click();
  await expect.poll(async () => (await app.stubs()).printFailures, SLOW).toEqual([]);
  await expect(print.button('Print…')).toBeEnabled();
  await expect(alert.or(sent)).toHaveCount(0);

  const bracket = await print.print();
  expect(bracket.title).toBe('Kitchen Table Cup – Bracket');
  expect(bracket.options).toMatchObject({
    pageSize: 'Letter',
    landscape: true,
    margins: { marginType: 'none' },
  });
  await expect(sent).toBeVisible();
  await expect(app.page).toHaveTitle('Print · Boxcars');
  expect(unlikeness(bracket.path, await print.save())).toBeLessThan(ALIKE);

  // Its certificate lies the other way from its other pages, and is turned.
  await print.choosePaper('A4');
  await print.chooseSheet('Programme');
  const programme = await print.print();
  expect(programme.options).toMatchObject({ pageSize: 'A4', landscape: false });
  expect(unlikeness(programme.path, await print.save())).toBeLessThan(ALIKE);
  expect(pdfText(programme.path)).toContain('<b>Bears</b>');
  expect(execFileSync('pdfimages', ['-list', programme.path], { encoding: 'utf8' })).not.toMatch(
    /^ +\d/m,
  );
  await expect(app.page.locator('.sheets-to-print')).toHaveCount(0);
});

test('other scripts print, a missing character is named, and a failed save loses nothing', async ({
  app,
}) => {
  const names = ['北京猛虎', 'النادي الأهلي', '서울 호랑이', 'Lucky ก'];
  const print = await openWith(app, played(cup(4, { nameOf: (i) => names[i]! })));
  await expect(app.page.getByRole('status').filter({ hasText: 'U+0E01' })).toBeVisible(SLOW);

  await app.answerSave(join(app.documents, 'no such folder', 'cup.pdf'));
  await print.button('Save PDF').click();
  await expect(app.page.getByRole('alert').filter({ hasText: 'try again' })).toContainText(
    'cup.pdf',
  );
  await app.expectAccessible();

  const text = pdfText(await print.save());
  for (const name of names.slice(0, 3)) expect(text).toContain(name);
});

test('an empty library still has rules and blank sheets to print', async ({ app }) => {
  await expect(app.page.getByRole('heading', { level: 1 })).toBeVisible();
  const print = new PrintPage(app);
  await print.open();
  await expect(print.sheetPage(1)).toContainText('Re-rolls', SLOW);
  await app.page.getByRole('combobox', { name: 'Sport' }).selectOption({ label: 'Tennis' });
  await print.chooseSheet('Rules card');
  await expect(print.sheetPage(1)).toContainText('Hard serve', SLOW);
});

test('a long document can be cancelled, and only its pages in view are drawn', async ({ app }) => {
  const print = await openWith(app, played(cup(512)));
  await expect(app.page.getByRole('progressbar')).toBeVisible();
  await print.button('Cancel').click();
  await expect(print.button('Save PDF')).toBeDisabled();

  await print.button('Start again').click();
  await expect(print.sheetPage(1)).toContainText('Section 1 of 8', SLOW);
  await print.preview.press('End');
  await expect(print.preview).toContainText('Final · Match 511', SLOW);
  expect(await print.preview.getByRole('figure').count()).toBeLessThan(6);
  await print.button('Print…').click();
  await expect(app.page.getByRole('alert').filter({ hasText: 'up to 200 pages' })).toBeVisible();
});

test('a sheet with nothing on it says why', async ({ app }) => {
  const print = await openWith(app, { ...cup(4), matches: [] });
  await print.chooseSheet('Champion’s certificate');
  await expect(app.page.getByText('There is no champion yet')).toBeVisible(SLOW);
  await expect(print.button('Save PDF')).toBeDisabled();
});
