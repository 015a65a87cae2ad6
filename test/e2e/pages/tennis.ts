import { expect } from '../app';
import { MatchPage } from './match';

/** The match screen with the tennis board on it. */
export class TennisPage extends MatchPage {
  get scoreboard() {
    return this.board.getByRole('table', { name: 'Scoreboard' });
  }

  /** A side's figures: the games of each set, and then the points. */
  score(side: 'Home' | 'Visitors') {
    return this.scoreboard
      .getByRole('row')
      .nth(side === 'Home' ? 1 : 2)
      .getByRole('cell');
  }

  dice(side: 'Home' | 'Visitors') {
    return this.board.getByRole('group', { name: `Dice of ${side}` }).getByRole('img');
  }

  lane(name: 'Hard' | 'Soft' | 'Return') {
    return this.board.getByRole('img', { name: new RegExp(`^${name}:`) });
  }

  get hardOrSoft() {
    return this.controls.getByRole('group', { name: /hard or soft/ });
  }

  get bonus() {
    return this.controls.getByRole('group', { name: /bonus/ });
  }

  get lastPoint() {
    return this.board.locator('p', { hasText: 'Last point' });
  }

  get rollButton() {
    return this.controls.getByRole('button', { name: /^Roll / });
  }

  async expectDice(side: 'Home' | 'Visitors', faces: number[]) {
    await expect(this.dice(side)).toHaveCount(faces.length);
    for (const [place, face] of faces.entries()) {
      await expect(this.dice(side).nth(place)).toHaveAccessibleName(String(face));
    }
  }
}
