import { expect, type App } from '../app';
import { NewTournamentPage } from './new-tournament';
import { TournamentPage } from './tournament';

/** The home screen. */
export class TournamentsPage {
  constructor(private readonly app: App) {}

  get rows() {
    return this.app.page.getByRole('list', { name: 'Your tournaments' }).getByRole('listitem');
  }

  button(name: string) {
    return this.app.page.getByRole('button', { name, exact: true });
  }

  async show() {
    await this.app.page
      .getByRole('navigation')
      .getByRole('button', { name: 'Tournaments' })
      .click();
    await expect(this.button('New tournament')).toBeVisible();
  }

  /** Only while the library has no tournament. */
  trySample() {
    return this.open('Try a sample tournament');
  }

  /** Opens a stored tournament by its name, or starts a template by its label. */
  async open(name: string) {
    await this.button(name).click();
    return new TournamentPage(this.app).shown();
  }

  async newTournament() {
    await this.button('New tournament').click();
    return new NewTournamentPage(this.app);
  }

  /** Chooses from a tournament's own menu. */
  async choose(name: string, item: string) {
    await this.button(`More for ${name}`).click();
    await this.app.page.getByRole('menuitem', { name: item, exact: true }).click();
  }
}
