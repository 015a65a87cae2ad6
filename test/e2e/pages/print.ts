import { expect, type App } from '../app';

/** The Print screen. */
export class PrintPage {
  constructor(private readonly app: App) {}

  get preview() {
    return this.app.page.getByRole('group', { name: 'Preview' });
  }

  /** A page of the preview, counted from 1. Its text is there once it has been drawn. */
  sheetPage(number = 1) {
    return this.preview.getByRole('figure', { name: `Page ${number} of` });
  }

  button(name: string) {
    return this.app.page.getByRole('button', { name, exact: true });
  }

  /** Ctrl+P, which prints whatever is on screen. */
  async open() {
    await this.app.menu('print');
    await expect(this.app.page.getByRole('heading', { name: 'Print', level: 1 })).toBeVisible();
  }

  /** A tournament's name, "This match", or "A sport’s sheets". */
  async chooseSubject(label: string) {
    await this.app.page.getByRole('combobox', { name: 'What to print' }).selectOption({ label });
  }

  async chooseSheet(name: string) {
    await this.app.page.getByRole('radio', { name, exact: true }).check();
  }

  async chooseRound(label: string) {
    await this.app.page.getByRole('combobox', { name: 'Round' }).selectOption({ label });
  }

  async choosePaper(name: 'A4' | 'Letter') {
    await this.app.page.getByRole('radio', { name }).check();
  }

  /** Prints what is chosen, and returns the job that reached the printer. */
  async print() {
    const { length } = (await this.app.stubs()).printed;
    await this.button('Print…').click();
    const job = async () => (await this.app.stubs()).printed[length];
    await expect.poll(job, { timeout: 90_000 }).toBeDefined();
    return (await job())!;
  }

  /** Has the next print dialog fail, for one of Electron's reasons. */
  async failNextPrint(reason: string) {
    await this.app.electron.evaluate((_, reason) => stubs.printFailures.push(reason), reason);
  }

  /** Saves what is chosen, and returns the file's path. */
  save(): Promise<string> {
    return this.app.saved(() => this.button('Save PDF').click());
  }
}
