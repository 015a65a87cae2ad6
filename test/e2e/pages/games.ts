import type { Locator } from '@playwright/test';
import { expect, type App } from '../app';

/** A part of the editor's form: the whole of it, a step or a row. */
class FormPart {
  constructor(readonly area: Locator) {}

  group(name: string) {
    return new FormPart(this.area.getByRole('group', { name, exact: true }));
  }

  field(label: string) {
    return this.area.getByLabel(label, { exact: true });
  }

  async type(label: string, value: string | number) {
    await this.field(label).fill(String(value));
  }

  async pick(label: string, option: string) {
    await this.field(label).selectOption({ label: option });
  }

  async press(name: string) {
    await this.area.getByRole('button', { name, exact: true }).click();
  }

  async choose(menu: string, item: string) {
    await this.press(menu);
    await this.area.getByRole('menuitem', { name: item, exact: true }).click();
  }
}

/** The Games screen and its editor. */
export class GamesPage {
  constructor(private readonly app: App) {}

  get form() {
    return new FormPart(this.app.page.getByRole('main'));
  }

  get preview() {
    return this.app.page.getByRole('region', { name: 'Preview' });
  }

  radio(name: string) {
    return this.app.page.getByRole('radio', { name, exact: true });
  }

  async show(game?: string) {
    await this.app.page.getByRole('navigation').getByRole('button', { name: 'Games' }).click();
    await expect(this.app.page.getByRole('heading', { name: 'Games', level: 1 })).toBeVisible();
    if (game) await this.radio(game).check();
  }

  async invent(name: string) {
    await this.show();
    await this.form.press('Invent a game');
    await this.form.type('Name of the game', name);
  }

  /** Waits until the preview is of the rules as they stand. */
  async checked() {
    await expect(this.preview).toHaveAttribute('aria-busy', 'false');
  }

  async save() {
    await this.form.press('Save game');
    await expect(this.app.page.getByRole('heading', { name: 'Games', level: 1 })).toBeVisible();
  }
}
