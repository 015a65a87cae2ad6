import { perSide } from '../../../../src-shared/base/side';
import { inProse } from '../../../../src-shared/base/words';
import type { SheetCells } from '../../../../src-shared/library/drafts';
import { timelineOf, withTimeline, type Match } from '../../../../src-shared/match/match';
import type { Sport } from '../../../../src-shared/sports/core/sport';
import { hasFault, type SheetTable } from './cells';
import { cellsOf, isInPeriods, readPeriodSheet } from './period-sheet';
import { readSetSheet } from './set-sheet';

export interface SheetReading extends SheetTable {
  /** The match that the sheet describes. Null until it is complete and has no mistake. */
  readonly finished: Match | null;
}

/** What a match's own log puts on its sheet. */
export function cellsPlayed(sport: Sport, match: Match): SheetCells {
  const timeline = isInPeriods(sport, match.terms) && timelineOf(sport, match);
  return timeline && timeline.ok ? cellsOf(timeline.value) : {};
}

export function readSheet(sport: Sport, match: Match, cells: SheetCells): SheetReading {
  if (isInPeriods(sport, match.terms)) {
    const sheet = readPeriodSheet(sport, match.terms, cells);
    const played = withTimeline(sport, match, sheet.timeline, match.updatedAt);
    return { ...sheet, finished: played.outcome && !hasFault(sheet) ? played : null };
  }
  const names = perSide((side) => inProse(match.teams[side].name));
  const { outcome, ...sheet } = readSetSheet(sport, match.terms, cells, names);
  const whole = outcome && !hasFault(sheet);
  return { ...sheet, finished: whole ? { ...match, log: '', outcome, feats: {} } : null };
}
