import type { SheetCell } from '../../../../src-shared/library/drafts';
import type { Match } from '../../../../src-shared/match/match';
import type { Sport } from '../../../../src-shared/sports/core/sport';
import { draftOf, keepDraft } from '../../../state/drafts';
import { sports } from '../../../state/sports';
import { cellsPlayed, readSheet } from './read-sheet';

/** One match's sheet on the Score sheets screen. Every key typed into it is saved as a draft. */
export class TypedSheet {
  readonly sport: Sport;

  /** `recorded` is the result that stands, in words, or empty if there is none. */
  constructor(
    readonly match: Match,
    readonly title: string,
    readonly recorded: string,
  ) {
    this.sport = sports.get(match.sport);
  }

  readonly #draft = $derived.by(() => draftOf(this.match));
  readonly #played = $derived.by(() => cellsPlayed(this.sport, this.match));
  readonly cells = $derived({ ...this.#played, ...this.#draft.cells });
  readonly reading = $derived.by(() => readSheet(this.sport, this.match, this.cells));
  /** Whether it holds anything that has not been recorded. */
  readonly changed = $derived(Object.keys(this.#draft.cells).length > 0);

  write(key: string, cell: SheetCell): void {
    const differs = ([at, { total, dice }]: [string, SheetCell]): boolean =>
      total !== (this.#played[at]?.total ?? '') || dice !== (this.#played[at]?.dice ?? '');
    const cells = Object.entries({ ...this.#draft.cells, [key]: cell }).filter(differs);
    keepDraft(this.match, { ...this.#draft, cells: Object.fromEntries(cells) });
  }
}
