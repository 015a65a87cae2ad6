import { readFileSync } from 'node:fs';
import { encodeTournament } from '../../src-shared/library/codec/encode-tournament';
import type { Match } from '../../src-shared/match/match';
import { withNote } from '../../src-shared/match/note';
import type { Tournament } from '../../src-shared/tournament/tournament';
import { championOf } from '../../src-shared/tournament/view/progress';
import { collegeSchedule } from '../fixtures/college-schedule';
import { cup, played } from '../unit/print/cups';
import { HOSTILE_NAMES } from '../unit/share/hostile';
import { make } from '../unit/tournament/build';
import { expect, test, type App } from './app';
import { MatchPage } from './pages/match';
import {
  expectAccessiblePage,
  expectFitsPhone,
  openSavedPage,
  requestsOfSavedPage,
} from './pages/saved-page';
import { chooseImport } from './pages/storage';
import { TournamentsPage } from './pages/tournaments';

const NOTE = 'Won at the <b>buzzer</b> | *just*\n[url]x[/url] @everyone';

async function open(app: App, subject: { tournament: Tournament; matches: readonly Match[] }) {
  const { tournament, matches } = subject;
  await app.seed({ put: { tournaments: [encodeTournament(tournament)], matches } });
  return new TournamentsPage(app).open(tournament.name);
}

const clipboardText = (app: App) => app.electron.evaluate(({ clipboard }) => clipboard.readText());
const noteField = (app: App) => app.page.getByRole('textbox', { name: 'Note', exact: true });
const storedNotes = async (app: App) =>
  (await app.ask('match:page', { after: null, limit: 100 })).matches.flatMap((m) => m.note ?? []);

async function writeNote(app: App, note: string) {
  await app.page.getByRole('button', { name: 'Add a note' }).click();
  await expect(noteField(app)).toBeFocused();
  await app.page.keyboard.type(note);
}

test('a saved page reads on a phone, asks for nothing, and keeps names as text', async ({
  app,
}) => {
  const { tournament, matches } = played(
    cup(8, { kind: 'groups-knockout', name: '<i>Cup</i>', nameOf: (n) => HOSTILE_NAMES[n]! }),
  );
  const final = withNote(matches.at(-1)!, NOTE);
  const event = await open(app, { tournament, matches: matches.with(-1, final) });
  const path = await app.saved(() => event.choose('Share', 'Save as a web page…'));
  expect(path).toMatch(/Cup.*\.html$/);

  const page = await openSavedPage(app, path, 360);
  await expect(page).toHaveTitle('<i>Cup</i>');
  await expect(page.locator('.champion')).toContainText(championOf(tournament)!.name);
  for (const name of HOSTILE_NAMES) {
    await expect(page.locator('#tables').getByText(name, { exact: true })).toBeVisible();
  }
  for (const line of NOTE.split('\n')) await expect(page.getByText(line)).toBeVisible();
  await expect(page.locator('script, img, [onerror]')).toHaveCount(0);
  expect(await page.evaluate(() => [...document.fonts].some((f) => f.status === 'loaded'))).toBe(
    true,
  );

  const statistics = page.getByText('Dice re-rolled');
  await expect(statistics.last()).toBeHidden();
  await page.locator('#bracket').getByRole('link').last().click();
  await expect(statistics.last(), 'a card leads to its box score').toBeVisible();

  await expectFitsPhone(page);
  await expectAccessiblePage(page);
  expect(await requestsOfSavedPage(app)).toEqual([]);
});

test('a conference table shows both records on a phone, with no scrolling', async ({ app }) => {
  const tournament = make('league', 12, { rankBy: 'share' }, collegeSchedule(12, 2));
  const event = await open(app, played({ tournament, matches: [] }));
  const path = await app.saved(() => event.choose('Share', 'Save as a web page…'));
  const page = await openSavedPage(app, path, 375);
  const table = page.getByRole('table').first();
  await table.evaluate((element) => element.scrollIntoView());
  for (const name of ['Group', 'Share', 'Overall']) {
    await expect(table.getByRole('columnheader', { name })).toBeInViewport({ ratio: 0.99 });
  }
});

test('a bracket is saved and copied as a picture', async ({ app }) => {
  const event = await open(app, played(cup(8)));
  const path = await app.saved(() => event.choose('Share', 'Save the bracket as a picture…'));
  expect(path).toMatch(/Kitchen Table Cup bracket\.png$/);
  const png = readFileSync(path);
  const picture = await app.page.evaluate(
    async (source) => {
      const image = Object.assign(new Image(), { src: source });
      await image.decode();
      const { width, height } = image;
      const context = new OffscreenCanvas(width, height).getContext('2d')!;
      context.drawImage(image, 0, 0);
      const pixels = new Uint32Array(context.getImageData(0, 0, width, height).data.buffer);
      return { width, colours: [...new Set(pixels)] };
    },
    `data:image/png;base64,${png.toString('base64')}`,
  );
  expect(picture.width).toBeGreaterThan(1500);
  for (const { colour } of cup(8).tournament.entrants) {
    expect(picture.colours).toContain(Buffer.from(`${colour.slice(1)}ff`, 'hex').readUInt32LE());
  }

  await event.choose('Picture of the bracket', 'Copy the bracket as a picture');
  await expect(app.page.getByText('Copied the bracket as a picture')).toBeVisible();
  const size = await app.electron.evaluate(({ clipboard }) => clipboard.readImage().getSize());
  expect(size.width).toBe(picture.width);
});

test('a table and a round are copied for a forum', async ({ app }) => {
  const event = await open(
    app,
    played(cup(4, { kind: 'league', nameOf: (n) => HOSTILE_NAMES[n]! })),
  );
  await event.choose('Copy the table', 'As Markdown');
  await expect
    .poll(() => clipboardText(app))
    .toContain('| A \\| B \\*bold\\* \\[url\\]x\\[/url\\] |');
  await event.view('Schedule');
  await event.choose('Copy Round 1', 'As BBCode');
  await expect.poll(() => clipboardText(app)).toMatch(/^\[b\]Kitchen Table Cup · Round 1\[\/b\]/);
  expect(await clipboardText(app)).not.toContain('[url]');
});

test('a note survives a correction, a copy and an export, and is not cleared unasked', async ({
  app,
}) => {
  let event = await open(app, cup(4));
  await event.typeScore(1, '90-80');
  await event.match(1).click();
  await writeNote(app, NOTE);
  await app.expectAccessible();
  await event.choose('Copy the box score', 'As plain text');
  await expect.poll(() => clipboardText(app)).toContain(NOTE);
  await event.button('Done').click();

  await event.typeScore(1, '70-80');
  await expect(event.match(1)).toHaveAccessibleName(/ 70 /);
  await expect(app.page.getByText(/^Corrected/)).toBeVisible();
  await app.restart();
  event = await new TournamentsPage(app).open('Kitchen Table Cup');
  await event.match(1).click();
  await expect(noteField(app)).toHaveValue(NOTE);

  await event.button('Clear and replay').click();
  await expect(event.dialog).toContainText(/Drop the note\?.*Won at the <b>buzzer/s);
  await event.button('Drop and go on').click();
  await expect.poll(() => storedNotes(app)).toEqual([]);
  await event.button('Undo').click();
  await expect.poll(() => storedNotes(app)).toEqual([NOTE]);

  const archive = await app.saved(() => event.choose('More for this tournament', 'Export…'));
  await event.choose('More for this tournament', 'Duplicate');
  await expect.poll(() => storedNotes(app)).toEqual([NOTE, NOTE]);

  await app.relaunchAsNew();
  const dialog = await chooseImport(app, archive);
  await dialog.getByRole('button', { name: 'Import', exact: true }).click();
  await expect.poll(() => storedNotes(app)).toEqual([NOTE]);
});

test('a note is written during play, takes no game keys, and outlives an undo', async ({ app }) => {
  const event = await open(app, cup(2));
  const match = new MatchPage(app);
  await event.playNext();
  await match.roll();
  await app.page.getByRole('tab', { name: 'Box score' }).click();
  const [{ log }] = (await match.stored()) as [Match];
  await writeNote(app, 'Far from over 66');
  expect(await match.stored()).toMatchObject([{ log, note: 'Far from over 66' }]);

  await match.finish();
  await match.button('Undo').click();
  await expect
    .poll(() => match.stored())
    .toMatchObject([{ outcome: null, note: 'Far from over 66' }]);

  await noteField(app).fill('a'.repeat(1001));
  await expect(app.page.getByText('only the first 1,000 are saved')).toBeVisible();
  await app.expectAccessible();
  await noteField(app).fill('Half time');
  await match.button('Back to the tournament').click();
  await event.typeScore(1, '90-80');
  await expect(event.champion).toBeVisible();
  await expect
    .poll(() => app.ask('match:get', ['cup/k1.1']))
    .toMatchObject([{ log: '', note: 'Half time' }]);
});
