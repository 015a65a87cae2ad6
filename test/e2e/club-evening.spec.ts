import { sum } from '../../src-shared/base/arrays';
import { expect, pdfText, test } from './app';
import { PrintPage } from './pages/print';
import { TournamentPage } from './pages/tournament';
import { TournamentsPage } from './pages/tournaments';

const CLUB = 'Ada Bruno Cleo Dario Esme Felix Gita Hugo Ines Jonah Kiko'.split(' ');
const PLAYERS = [...CLUB, 'Luca'];
const MORE = 'More for this tournament';

/** The earlier name in the list wins, Ada by most, but Bruno draws every match. */
function goalsOf(player: string, rival: string) {
  if (player === 'Bruno' || rival === 'Bruno') return 4;
  if (rival === 'Ada') return 1;
  return PLAYERS.indexOf(player) < PLAYERS.indexOf(rival) ? 10 : 6;
}

const pairIn = (board: string) => board.split(': ')[1]!.split(' v ') as [string, string];

test('a club runs a Swiss of table football on three tables, through a restart', async ({
  app,
}) => {
  test.slow();
  const event = new TournamentPage(app);
  /** What the organiser has seen played, to hold the printed table against. */
  const played: [string, string][] = [];
  const progress = (text: string) => expect(app.page.getByText(text)).toBeVisible();

  async function finish(board: string) {
    const pair = pairIn(board);
    await event.button(`Record the result of ${board.split(':')[0]!.toLowerCase()}`).press('Enter');
    await expect(event.dialog.getByLabel(`Score for ${pair[0]}`)).toBeFocused();
    const { keyboard } = app.page;
    await keyboard.type(String(goalsOf(...pair)));
    await keyboard.press('Tab');
    await keyboard.type(`${goalsOf(pair[1], pair[0])}\n`);
    await expect(app.page.getByRole('dialog')).toHaveCount(0);
    played.push(pair);
  }

  /** Takes the tables from the last, so that matches do not end in the order of the schedule. */
  async function finishMatches(count: number) {
    for (let left = count; left > 0; left--) {
      const boards = await event.seating();
      expect(new Set(boards.flatMap(pairIn)).size).toBe(2 * boards.length);
      await finish(boards.at(-1)!);
      expect(await event.seating()).toEqual(expect.arrayContaining(boards.slice(0, -1)));
    }
  }

  await test.step('the set-up, with a swap in the first pairings', async () => {
    const form = await new TournamentsPage(app).newTournament();
    await form.name.fill('Club night');
    await form.button('Any other game, scores only…').click();
    await event.dialog.getByLabel('Name of the game').fill('Table football');
    await event.dialog.getByLabel('A match can be drawn').check();
    await form.button('Add the game').click();
    await form.pasteIntoName(CLUB.join('\n'));
    await form.choose('Swiss');
    await app.page.getByText('Tables to play at').click();
    await form.number('Number of tables').fill('3');
    await expect(form.place('Ada')).toHaveAccessibleName(/against Felix$/);
    await form.place('Felix').dragTo(form.place('Hugo'));
    await expect(form.place('Ada')).toHaveAccessibleName(/against Hugo$/);
    await form.create();
    await progress('0 of 20 played, 3 in play');
    expect(await event.seating()).toEqual([
      'Table 1: Ada v Hugo',
      'Table 2: Gita v Bruno',
      'Table 3: Cleo v Felix',
    ]);
    await expect(event.inPlay).toContainText('Up next Ines v Dario');
  });

  await test.step('round 1: Luca comes late, and plays Kiko, who had the bye', async () => {
    await finish('Table 2: Gita v Bruno');
    await event.choose(MORE, 'Add a late team…');
    await event.dialog.getByLabel('Name', { exact: true }).fill('Luca');
    await expect(event.dialog.getByLabel('Starts in')).toContainText('Round 1, against Kiko');
    await event.button('Add the team').click();
    await progress('1 of 24 played, 3 in play');
  });

  await test.step('after a restart, everyone is where they were', async () => {
    const seating = ['Table 1: Ada v Hugo', 'Table 2: Ines v Dario', 'Table 3: Cleo v Felix'];
    expect(await event.seating()).toEqual(seating);
    await app.restart();
    await new TournamentsPage(app).open('Club night');
    expect(await event.seating()).toEqual(seating);
    await app.menu('big-screen');
    await expect(app.page.getByRole('navigation')).toBeHidden();
    await expect.poll(() => event.seating()).toEqual(seating);
    await expect(event.upNext).toContainText(/Esme.*Jonah/s);
    await expect(event.inPlay).toContainText(/Kiko v Luca|Luca v Kiko/);
    await app.expectAccessible();
    await app.page.keyboard.press('Escape');
    await event.shown();
    await finishMatches(5);
  });

  let apart: [string, string];
  await test.step('round 2: the two at table 1 ask to be kept apart', async () => {
    await progress('6 of 24 played, 3 in play');
    apart = pairIn((await event.seating())[0]!);
    await event.choose(MORE, 'Keep teams apart…');
    for (const [place, label] of apart.entries()) {
      await event.dialog.getByLabel(`Team ${place + 1} to keep apart`).selectOption({ label });
    }
    await event.button('Keep apart').click();
    await expect(event.dialog).toContainText(`calls off ${apart.join(' v ')} at table 1`);
    await event.button('Save').click();
    await expect(app.page.getByRole('dialog')).toHaveCount(0);
    await app.expectAccessible();
    await finishMatches(6);
  });

  let bye: string;
  await test.step('round 3: Jonah sits out, which gives someone a bye', async () => {
    await event.view('Table');
    await app.page.getByRole('table').getByRole('button', { name: 'Jonah' }).click();
    await event.button('Sit out…').click();
    await event.button('Sit out').click();
    await progress('12 of 23 played, 3 in play');
    await finishMatches(5);
    const round = played.slice(-5).flat();
    expect(round).not.toContain('Jonah');
    bye = PLAYERS.find((player) => player !== 'Jonah' && !round.includes(player))!;
  });

  await test.step('round 4: a swap by keyboard is undone, and done again', async () => {
    const before = await event.seating();
    const [[one, two], [three, four]] = before.slice(1).map(pairIn) as [string[], string[]];
    await event.choose(MORE, 'Change the pairings…');
    for (const player of [two, four]) {
      await event.dialog.getByRole('button', { name: RegExp(`^${player},`) }).press('Enter');
    }
    await event.button('Save the pairings').click();
    const pairs = async () => (await event.seating()).map((board) => pairIn(board).sort());
    const swapped = [pairIn(before[0]!), [one, four], [three, two]].map((pair) => pair.sort());
    await expect.poll(pairs).toEqual(swapped);
    await app.menu('undo');
    await expect.poll(() => event.seating()).toEqual(before);
    await app.menu('redo');
    await expect.poll(pairs).toEqual(swapped);
    await finishMatches(6);
  });

  await test.step('the champion, and the table on paper', async () => {
    expect(played.map((pair) => pair.toSorted())).not.toContainEqual(apart.toSorted());
    const records = PLAYERS.map((player) => {
      const margins = played
        .filter((pair) => pair.includes(player))
        .map((pair) => pair.find((each) => each !== player)!)
        .map((rival) => goalsOf(player, rival) - goalsOf(rival, player));
      const won = margins.filter((margin) => margin > 0).length + Number(player === bye);
      const drawn = margins.filter((margin) => margin === 0).length;
      const lost = margins.filter((margin) => margin < 0).length;
      return { player, won, drawn, lost, points: 3 * won + drawn, difference: sum(margins) };
    });
    expect(records[1]).toMatchObject({ player: 'Bruno', drawn: 4 });
    const [best] = records.toSorted((a, b) => b.points - a.points || b.difference - a.difference);
    await expect(event.champion).toContainText(best!.player);
    await progress('23 of 23 played');

    const print = new PrintPage(app);
    await print.open();
    await print.chooseSheet('Tables');

    const sheet = pdfText(await print.save());
    expect(sheet).toMatch(/Luca.*Joined late.*Jonah.*Out for Round 3/s);
    expect(sheet).toMatch(RegExp(`^ *1 +${best!.player} `, 'm'));
    const rows = sheet.replace(/Joined late|Out for Round 3/g, '');
    for (const { player, won, drawn, lost, points } of records) {
      const figures = [won + drawn + lost, won, drawn, lost].join(' +');
      // A name with a note under it comes on the line before its place and its figures.
      expect(rows).toMatch(RegExp(`${player}\\s+(\\d+\\s+)?${figures}( +\\S+){3} +${points} `));
    }
  });
});
