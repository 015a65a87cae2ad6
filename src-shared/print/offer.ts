import { hasTables } from '../tournament/format';
import type { Tournament } from '../tournament/tournament';
import { findRound, fixturesIn, stagesOf, type Round } from '../tournament/view/fixture';
import { DEFAULT_SHEETS, sheetsFor, type SheetKind, type Subject } from './request';

/** What it makes sense to print of a subject. */
export interface Offer {
  readonly sheets: readonly SheetKind[];
  readonly rounds: readonly Round[];
  /** The sheet to start on, with a round chosen or not. */
  first(round: string | null): SheetKind;
}

export function offerFor(subject: Subject): Offer {
  const sheets = sheetsFor(subject.kind);
  const usual = DEFAULT_SHEETS[subject.kind];
  if (subject.kind !== 'tournament') {
    const toPlay = subject.kind === 'match' && !subject.match.outcome && subject.match.log === '';
    return { sheets, rounds: [], first: () => (toPlay ? 'score-sheet' : usual) };
  }
  const { tournament } = subject;
  return {
    sheets: sheets.filter((sheet) => formatFault(sheet, tournament) === null),
    rounds: roundsOf(tournament),
    first: (id) => {
      const round = id === null ? undefined : findRound(tournament, id);
      if (!round) return usual;
      const begun = fixturesIn(tournament, round).some(({ games }) =>
        games.some(({ result }) => result),
      );
      return begun ? 'box-score' : 'pairings';
    },
  };
}

export function roundsOf(tournament: Tournament): Round[] {
  return stagesOf(tournament).flatMap((stage) => stage.rounds);
}

/** Why a tournament of this format never has such a sheet. */
export function formatFault(sheet: SheetKind, tournament: Tournament): string | null {
  if (sheet === 'tables' && !hasTables(tournament.format)) {
    return 'A knockout has no tables. Print its bracket instead.';
  }
  const drawn = sheet === 'bracket' || sheet === 'empty-bracket' || sheet === 'poster';
  if (drawn && !stagesOf(tournament).some(({ kind }) => kind === 'bracket')) {
    return 'This tournament has no knockout, and so no bracket. Print its tables instead.';
  }
  return null;
}
