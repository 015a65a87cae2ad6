import { expect, type App } from '../app';

/** The match screen, and the Quick match form that leads to it. */
export class MatchPage {
  constructor(private readonly app: App) {}

  get board() {
    return this.app.page.getByRole('region', { name: 'Board' });
  }

  get controls() {
    return this.app.page.getByRole('region', { name: 'Play', exact: true });
  }

  /** Whose turn it is, or who won. */
  get situation() {
    return this.controls.getByRole('status', { name: 'Situation' });
  }

  get refusal() {
    return this.controls.getByRole('alert');
  }

  button(name: string | RegExp) {
    return this.app.page.getByRole('button', { name, exact: true });
  }

  /** Opens the form on a sport, by its short name. */
  async openQuickMatch(sport = 'College basketball') {
    const { page } = this.app;
    await page.getByRole('navigation').getByRole('button', { name: 'Quick match' }).click();
    // The screen being left may have a choice of the same name.
    await expect(this.button('Start match')).toBeVisible();
    await page.getByRole('radio', { name: sport, exact: true }).check();
  }

  async start() {
    await this.button('Start match').click();
    await expect(this.controls).toBeVisible();
  }

  async startQuickMatch(sport?: string) {
    await this.openQuickMatch(sport);
    await this.start();
  }

  async roll() {
    await this.controls.getByRole('button', { name: /^Roll / }).click();
    await this.saved();
  }

  async useDice(source: 'On screen' | 'Real dice' | 'Totals' | 'Points') {
    await this.controls.getByRole('radio', { name: source }).check();
  }

  async finish() {
    await this.button('Finish').click();
    await this.over();
  }

  async over() {
    await expect(this.situation).toContainText(/Victory for|A draw/);
    await this.saved();
  }

  /** Waits until main has acknowledged every roll. */
  async saved() {
    await expect(this.app.page.getByText('Saved', { exact: true })).toBeVisible();
  }

  /** Every stored match. */
  async stored() {
    await this.saved();
    return (await this.app.ask('match:page', { after: null, limit: 5000 })).matches;
  }
}
