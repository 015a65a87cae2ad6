import { join } from 'node:path';
import { dashed } from '../../src-shared/words';
import { cup, played, teamName } from '../unit/print/cups';
import { expect, pdfText, test, type App } from './app';
import { PrintPage } from './pages/print';

/** Making a PDF starts a worker, which takes its time on a busy machine. */
const SLOW = { timeout: 90_000 };

async function openWith(app: App, { tournament, matches }: ReturnType<typeof played>) {
  await app.seed({ put: { tournaments: [tournament], matches } });
  await expect(app.page.getByRole('heading', { level: 1 })).toBeVisible();
  const print = new PrintPage(app);
  await print.open();
  return print;
}

test('a tournament is previewed, saved and opened to print', async ({ app }) => {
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
  await app.page.getByRole('switch', { name: 'Chart the win chance' }).uncheck();
  await print.button('Open to print').click();
  await expect.poll(async () => (await app.stubs()).opened, SLOW).toHaveLength(1);
  const opened = pdfText((await app.stubs()).opened[0]!);
  expect(opened).toContain(dashed(subject.matches.at(-1)!.outcome!.scoreline));
  expect(opened).not.toMatch(/Semi-finals|Win chance/);
});

test('other scripts print, a missing character is named, and a failed save loses nothing', async ({
  app,
}) => {
  const names = ['北京猛虎', 'النادي الأهلي', '서울 호랑이', 'Lucky 🎲'];
  const print = await openWith(app, played(cup(4, { nameOf: (i) => names[i]! })));
  await expect(app.page.getByRole('status').filter({ hasText: 'U+1F3B2' })).toBeVisible(SLOW);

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
});

test('a sheet with nothing on it says why', async ({ app }) => {
  const print = await openWith(app, { ...cup(4), matches: [] });
  await print.chooseSheet('Champion’s certificate');
  await expect(app.page.getByText('There is no champion yet')).toBeVisible(SLOW);
  await expect(print.button('Save PDF')).toBeDisabled();
});
