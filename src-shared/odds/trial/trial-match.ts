import type { Luck } from '../../dice/luck';
import type { Ending, Endings } from '../../sports/core/sport';
import type { EntrantKey } from '../../tournament/setup/entrant';
import type { Encounter } from '../../tournament/play/tie-breaks';

/** An encounter that each trial writes over. */
interface TrialEncounter extends Encounter {
  opponent: EntrantKey;
  result: Encounter['result'];
  readonly score: { scored: number; conceded: number } | null;
}

/** By Home's `lead`, plus 1. */
const RESULTS = ['loss', 'draw', 'win'] as const;

function blankEncounter(opponent: EntrantKey, hasScore: boolean): TrialEncounter {
  return { opponent, result: 'draw', score: hasScore ? { scored: 0, conceded: 0 } : null };
}

/** A table's match that is still to be played, as each side saw it in the latest trial. */
export class TrialMatch {
  readonly home: TrialEncounter;
  readonly visitor: TrialEncounter;

  constructor(home: EntrantKey, visitor: EntrantKey, hasScore: boolean) {
    this.home = blankEncounter(visitor, hasScore);
    this.visitor = blankEncounter(home, hasScore);
  }

  play(endings: Endings, luck: Luck, ending: Ending): void {
    const { home, visitor } = this;
    endings.draw(luck, ending);
    home.result = RESULTS[1 + ending.lead] ?? 'draw';
    visitor.result = RESULTS[1 - ending.lead] ?? 'draw';
    if (home.score === null || visitor.score === null) return;
    home.score.scored = visitor.score.conceded = ending.home;
    home.score.conceded = visitor.score.scored = ending.visitor;
  }
}
