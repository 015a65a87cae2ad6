import { SIDE_LABELS, type Side } from '../../../src-shared/base/side';
import { expect, type App } from '../app';

/** The Handicaps screen, and the handicap editors and the designer wherever they are. */
export class HandicapsPage {
  constructor(private readonly app: App) {}

  async open(sport = 'College basketball') {
    const { page } = this.app;
    await page.getByRole('navigation').getByRole('button', { name: 'Handicaps' }).click();
    await page.getByRole('radio', { name: sport, exact: true }).check();
  }

  async openDesigner(sport?: string) {
    await this.open(sport);
    await this.app.page.getByRole('tab', { name: 'Designer' }).click();
  }

  button(name: string) {
    return this.app.page.getByRole('button', { name, exact: true });
  }

  radio(name: string) {
    return this.app.page.getByRole('radio', { name, exact: true });
  }

  select(name: string, label: string) {
    return this.app.page.getByRole('combobox', { name, exact: true }).selectOption({ label });
  }

  card(name: string) {
    return this.app.page.getByRole('listitem', { name, exact: true });
  }

  chance(side: Side) {
    return this.app.page.getByRole('status', { name: `${SIDE_LABELS[side]} chance to win` });
  }

  controls(side: Side) {
    return this.app.page.getByRole('group', { name: `${SIDE_LABELS[side]} handicap` });
  }

  headStart(side: Side) {
    return this.controls(side).getByRole('spinbutton', { name: 'Head start' });
  }

  get name() {
    return this.app.page.getByRole('dialog').getByRole('textbox', { name: 'Name' });
  }

  async saveAs(name: string) {
    await this.name.fill(name);
    await this.name.press('Enter');
    await expect(this.app.page.getByText(`Saved ${name}`)).toBeVisible();
  }

  async aimAt(target: string) {
    await this.radio(target).check();
  }

  design(merit: string) {
    const designs = this.app.page.getByRole('list', { name: 'Designs' });
    return designs.getByRole('listitem').filter({ hasText: merit });
  }
}
