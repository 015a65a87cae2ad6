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
    const file = { name, mimeType: 'application/octet-stream', buffer: Buffer.from(content) };
    await this.dialog.locator('input[type=file]').setInputFiles(file);
  }
}
