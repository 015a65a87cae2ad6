import { expect, type App } from '../app';

/** The Teams screen, its editor, and the dialog that takes a list. */
export class TeamsPage {
  constructor(private readonly app: App) {}

  get rows() {
    return this.app.page.getByRole('group', { name: 'All teams' }).getByRole('listitem');
  }

  get dialog() {
    return this.app.page.getByRole('dialog');
  }

  get listText() {
    return this.dialog.getByRole('textbox', { name: 'Type or paste' });
  }

  get encoding() {
    return this.dialog.getByRole('combobox', { name: 'Encoding' });
  }

  get previewRows() {
    return this.dialog.getByRole('group', { name: 'Teams in the list' }).getByRole('listitem');
  }

  button(name: string) {
    return this.app.page.getByRole('button', { name, exact: true });
  }

  field(name: string) {
    return this.dialog.getByRole('textbox', { name, exact: true });
  }

  choice(name: string) {
    return this.dialog.getByRole('combobox', { name, exact: true });
  }

  async open() {
    await this.app.page.getByRole('heading', { level: 1 }).waitFor();
    await this.app.menu('go-teams');
    await expect(this.app.page.getByRole('heading', { name: 'Teams', level: 1 })).toBeVisible();
  }

  async paste(list: string) {
    await this.button('Add a list').click();
    await this.listText.fill(list);
  }

  async search(text: string) {
    await this.app.page.getByRole('searchbox', { name: 'Find a team' }).fill(text);
  }

  /** Drops a file on the window. */
  async drop(name: string, bytes: Uint8Array) {
    await this.app.page.evaluate(
      ([name, bytes]) => {
        const dataTransfer = new DataTransfer();
        dataTransfer.items.add(new File([new Uint8Array(bytes)], name));
        document.body.dispatchEvent(new DragEvent('drop', { dataTransfer, bubbles: true }));
      },
      [name, [...bytes]] as const,
    );
  }

  async stored() {
    const { teams } = await this.app.overview();
    return teams.toSorted((a, b) => (a.name < b.name ? -1 : 1));
  }
}
