import { expect, type App } from '../app';

/** A tournament's screen. */
export class TournamentPage {
  constructor(private readonly app: App) {}

  get bracket() {
    return this.app.page.getByRole('group', { name: 'Bracket', exact: true });
  }

  /** The cards that are drawn. Each is named for all that it shows. */
  get cards() {
    return this.bracket.getByRole('button');
  }

  get upNext() {
    return this.app.page.getByRole('region', { name: 'Up next' });
  }

  get inPlay() {
    return this.app.page.getByRole('region', { name: 'In play' });
  }

  /** A board for each match in play, named for all that it shows. */
  get boards() {
    return this.inPlay.getByLabel(/^(Table \d+|In play): /);
  }

  /** "Table 1: Ada v Bruno", for each. */
  async seating() {
    const labels = await this.boards.evaluateAll((all) => all.map((each) => each.ariaLabel!));
    return labels.map((label) => label.split('. ')[0]!);
  }

  get champion() {
    return this.app.page.getByRole('region', { name: 'Champion' });
  }

  /** The one on top. */
  get dialog() {
    return this.app.page.getByRole('dialog').last();
  }

  /** A match's card or row, in whichever view is open. */
  match(number: number) {
    const name = new RegExp(`^Match ${number},`);
    return this.app.page.getByRole('tabpanel').getByRole('button', { name });
  }

  button(name: string | RegExp) {
    return this.app.page.getByRole('button', { name, exact: true });
  }

  async shown() {
    await expect(this.app.page.getByRole('tablist', { name: 'Views' })).toBeVisible();
    return this;
  }

  async view(name: string) {
    await this.app.page.getByRole('tab', { name, exact: true }).click();
  }

  /** Opens a menu by its button, and chooses from it. */
  async choose(menu: string, item: string) {
    await this.button(menu).click();
    await this.app.page.getByRole('menuitem', { name: item, exact: true }).click();
  }

  async playNext() {
    await this.button(/^(Play next match|Continue match)$/).click();
    await expect(this.app.page.getByRole('region', { name: 'Board' })).toBeVisible();
  }

  async simulate(scope: 'This match' | 'This series' | 'This round') {
    const before = await this.upNext.innerText();
    await this.choose('Simulate', scope);
    await expect.poll(() => this.upNext.allInnerTexts()).not.toEqual([before]);
    await expect(this.app.page.getByRole('dialog')).toHaveCount(0);
  }

  async simulateRest() {
    await this.choose('Simulate', 'The rest of the tournament');
    await expect(this.champion).toBeVisible({ timeout: 120_000 });
    await expect(this.app.page.getByText(/^Simulated [\d,]+ matches$| beat /).last()).toBeVisible();
    await expect(this.app.page.getByRole('dialog')).toHaveCount(0, { timeout: 120_000 });
  }

  /** Types or corrects a score, from Home's side. It does not answer the question that may follow. */
  async typeScore(number: number, score: string) {
    await this.match(number).click();
    await this.button(/^(Type a final|Correct the) score…$/).click();
    await this.dialog.getByRole('textbox', { name: 'Final score' }).fill(score);
    await this.button('Record the score').click();
  }

  async find(team: string) {
    const box = this.app.page.getByRole('combobox', { name: 'Find a team' });
    await box.fill(team);
    await box.press('Enter');
  }
}
