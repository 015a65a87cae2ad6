import { expect, type App } from '../app';
import { TournamentPage } from './tournament';

/** A season's screen, and its selection screen. */
export class SeasonPage {
  constructor(private readonly app: App) {}

  get champion() {
    return this.app.page.getByRole('region', { name: 'Champion' });
  }

  /** The rows of the selection screen, in seed order. */
  get field() {
    return this.app.page.getByRole('region', { name: 'The field' }).getByRole('rowheader');
  }

  button(name: string | RegExp) {
    return this.app.page.getByRole('button', { name, exact: true });
  }

  competition(name: string) {
    return this.app.page.getByRole('listitem', { name, exact: true });
  }

  async shown() {
    await expect(this.app.page.getByRole('tablist', { name: 'Views of the season' })).toBeVisible();
    await expect(this.button('Save as a web page')).toBeEnabled();
    return this;
  }

  async view(name: string) {
    await this.app.page.getByRole('tab', { name, exact: true }).click();
  }

  /** Opens one of its tournaments by the label of its tile. */
  async open(label: string | RegExp) {
    await this.button(label).click();
    await expect(this.app.page.getByRole('tablist', { name: 'Views', exact: true })).toBeVisible();
    return new TournamentPage(this.app);
  }

  /** From one of its tournaments. */
  async comeBack() {
    await this.button('The season').click();
    return this.shown();
  }
}
