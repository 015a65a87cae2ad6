import { expect, test } from './app';
import { TournamentsPage } from './pages/tournaments';

test('simulated title odds show a first estimate, and refine it to half a point', async ({
  app,
}) => {
  const form = await new TournamentsPage(app).newTournament();
  await form.pasteIntoName(Array.from({ length: 32 }, (_, at) => `Team ${at + 1}`).join('\n'));
  // A Swiss of 32 takes long enough for its estimates to be seen.
  await form.choose('Swiss');
  await expect(form.preview).toContainText(/simulated [\d,]+ times so far: good to ±/);
  const event = await form.create();
  await event.view('Title odds');
  const panel = app.page.getByRole('tabpanel');
  await expect(panel.getByRole('status')).toContainText('so far');
  await expect(panel).toContainText(/Team \d+.*%/);
  await expect(panel.getByRole('status')).toContainText('40,000 times: good to ±0.5 points', {
    timeout: 120_000,
  });
});
