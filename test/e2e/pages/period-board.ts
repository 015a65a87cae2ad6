import type { App } from '../app';

/** The board of a game scored by periods. */
export class PeriodBoardPage {
  constructor(private readonly app: App) {}

  get scoreboard() {
    return this.app.page.getByRole('region', { name: 'Score', exact: true });
  }

  get table() {
    return this.app.page.getByRole('region', { name: 'Dice on the table' });
  }

  total(side: 'Home' | 'Visitors') {
    return this.scoreboard.getByRole('group', { name: side }).getByRole('paragraph').last();
  }

  /** The line score's cells for one side. */
  line(side: 'Home' | 'Visitors') {
    return this.scoreboard
      .getByRole('row')
      .nth(side === 'Home' ? 1 : 2)
      .getByRole('cell');
  }

  /** Dice or other pictures on the table, by their spoken name, such as "3, marked". */
  pictures(name: string | RegExp) {
    return this.table.getByRole('img', { name, exact: true });
  }
}
