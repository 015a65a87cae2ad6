import type { App } from '../app';
import { TournamentPage } from './tournament';

/** The set-up form. */
export class NewTournamentPage {
  constructor(private readonly app: App) {}

  get name() {
    return this.app.page.getByRole('textbox', { name: 'Tournament name' });
  }

  get teamName() {
    return this.app.page.getByRole('textbox', { name: 'Add a team' });
  }

  get seeds() {
    return this.app.page.getByRole('group', { name: 'Seeds' }).getByRole('listitem');
  }

  get preview() {
    return this.app.page.getByRole('region', { name: 'Preview' });
  }

  /** A team's place among the first pairings, named for whom it meets. */
  place(team: string) {
    const pairings = this.preview.getByRole('group', { name: 'Pairings' });
    return pairings.getByRole('button', { name: RegExp(`^${team},`) });
  }

  get titleOdds() {
    return this.preview.getByRole('group', { name: 'Title odds' }).getByRole('listitem');
  }

  get ratings() {
    return this.app.page.getByRole('group', { name: 'Ratings' }).getByRole('listitem');
  }

  rating(team: string) {
    return this.app.page.getByRole('textbox', { name: `Rating of ${team}` });
  }

  radio(label: string) {
    return this.app.page.getByRole('radio', { name: label, exact: true }).first();
  }

  /** The numbers of teams, rounds and matches. */
  get figures() {
    return this.preview.getByRole('status');
  }

  button(name: string | RegExp) {
    return this.app.page.getByRole('button', { name, exact: true });
  }

  number(label: string) {
    return this.app.page.getByRole('spinbutton', { name: label, exact: true });
  }

  async typeTeams(...names: string[]) {
    for (const name of names) {
      await this.teamName.fill(name);
      await this.teamName.press('Enter');
    }
  }

  async pasteTeams(list: string) {
    await this.button('Paste or open a list…').click();
    await this.app.page.getByRole('textbox', { name: 'Type or paste' }).fill(list);
    await this.button(/^Enter [\d,]+ teams?$/).click();
  }

  /** Much quicker than `pasteTeams` for a long list, which Playwright would type a line at a time. */
  async pasteIntoName(list: string) {
    await this.teamName.evaluate((input, list) => {
      const clipboardData = new DataTransfer();
      clipboardData.setData('text/plain', list);
      input.dispatchEvent(new ClipboardEvent('paste', { clipboardData, bubbles: true }));
    }, list);
  }

  /** A sport, a format, a rule for Home or a series length. */
  async choose(label: string) {
    await this.radio(label).check();
  }

  async create() {
    await this.button(/^(Create tournament|Save the set-up)$/).click();
    return new TournamentPage(this.app).shown();
  }
}
