import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { App } from '../app';

/** The dialog that takes a schedule by paste or file. */
export class ScheduleDialog {
  constructor(private readonly app: App) {}

  get dialog() {
    return this.app.page.getByRole('dialog');
  }

  get text() {
    return this.dialog.getByRole('textbox', { name: 'Type or paste' });
  }

  get problems() {
    return this.dialog.getByRole('alert');
  }

  get matches() {
    return this.dialog
      .getByRole('group', { name: 'Matches in the schedule' })
      .getByRole('listitem');
  }

  get confirm() {
    return this.button(/^(Use|Add) ([\d,]+ )?match(es)?$/);
  }

  button(name: string | RegExp) {
    return this.dialog.getByRole('button', { name, exact: true });
  }

  choice(label: string) {
    return this.dialog.getByRole('combobox', { name: label, exact: true });
  }

  async chooseFile(name: string, content: string | Uint8Array) {
    const path = join(this.app.folder, name);
    writeFileSync(path, content);
    await this.app.answerOpen(path);
    await this.dialog.getByRole('button', { name: 'Choose a file…' }).click();
  }
}
