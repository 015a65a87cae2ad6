import { expect, type App } from '../app';

/** The statistics of a tournament or a season. */
export class StatisticsPage {
  constructor(private readonly app: App) {}

  get table() {
    return this.app.page.getByRole('table', { name: 'Statistics' });
  }

  /** The teams in the order that they are shown. */
  get teams() {
    return this.table.getByRole('rowheader').getByRole('button');
  }

  get conference() {
    return this.app.page.getByLabel('Conference or group');
  }

  get search() {
    return this.app.page.getByRole('searchbox', { name: 'Filter by name' });
  }

  get chart() {
    return this.app.page.getByRole('img', { name: /^The race in/ });
  }

  heading(label: string) {
    return this.table.getByRole('columnheader', { name: new RegExp(`${label}$`) });
  }

  /** A team's figures, after its place. */
  cells(team: string) {
    const name = this.app.page.getByRole('button', { name: team, exact: true });
    return this.table.getByRole('row').filter({ has: name }).getByRole('cell');
  }

  leaders(count: string) {
    return this.app.page.getByRole('region', { name: count, exact: true }).getByRole('listitem');
  }

  async open() {
    await this.app.page.getByRole('tab', { name: 'Statistics' }).click();
    await expect(this.table).toBeVisible();
    return this;
  }

  async show(view: 'Teams' | 'Leaders' | 'The race' | 'Place' | 'Figures') {
    await this.app.page.getByRole('radio', { name: view, exact: true }).click();
  }
}
