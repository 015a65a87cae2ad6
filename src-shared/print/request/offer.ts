import { LIMITS } from '../../base/limits';
import type { Group } from '../../tournament/layout/plan';
import { hasTables, MOST_LEGS } from '../../tournament/setup/format';
import type { Tournament } from '../../tournament/tournament';
import { findRound, fixturesIn, stagesOf, type Round } from '../../tournament/view/fixture';
import { hasOdds } from '../../tournament/view/has-odds';
import { progressOf } from '../../tournament/view/progress';
import { mostMeetingsIn } from '../../tournament/view/table';
import { DEFAULT_SHEETS, sheetsFor, type SheetKind, type PrintSubject } from './request';

/** The sheets and rounds that can be printed for a subject. */
export interface PrintOffer {
  readonly sheets: readonly SheetKind[];
  readonly rounds: readonly Round[];
  /** Whether there are any odds to show. */
  readonly odds: boolean;
  /** The sheet to select at first, given the id of the chosen round, if any. */
  first(round: string | null): SheetKind;
}

export function offerFor(subject: PrintSubject): PrintOffer {
  const dice = subject.kind === 'sport' || !subject.tournament?.sport.scoresOnly;
  const scores = dice ? 'box-score' : 'compact';
  const sheets = sheetsFor(subject.kind).filter((sheet) => dice || sheet !== 'box-score');
  const usual = subject.kind === 'match' ? scores : DEFAULT_SHEETS[subject.kind];
  const odds = hasOddsIn(subject);
  if (subject.kind !== 'tournament') {
    const toPlay = subject.kind === 'match' && !subject.match.outcome && subject.match.log === '';
    return { sheets, rounds: [], odds, first: () => (toPlay ? 'score-sheet' : usual) };
  }
  const { tournament } = subject;
  return {
    sheets: sheets.filter((sheet) => formatFault(sheet, tournament) === null),
    rounds: roundsOf(tournament),
    odds,
    first: (id) => {
      const round = id === null ? undefined : findRound(tournament, id);
      if (!round) return hasWallChart(tournament) ? 'tables' : usual;
      const begun = fixturesIn(tournament, round).some(({ meetings }) =>
        meetings.some(({ result }) => result),
      );
      return begun ? scores : 'pairings';
    },
  };
}

export function hasOddsIn(subject: PrintSubject): boolean {
  return subject.kind === 'sport' || !subject.tournament || hasOdds(subject.tournament);
}

/** Whether its tables have nothing in them yet, and so print as a chart to fill in. */
export function hasWallChart(tournament: Tournament): boolean {
  return hasTables(tournament.format) && !progressOf(tournament).started && fitsChart(tournament);
}

/** A chart has a cell for each meeting within a group, and lists its rounds side by side. */
function fitsChart({ journal: { plan } }: Tournament): boolean {
  if (plan.listed.size === 0) return true;
  const fits = ({ section, entrants }: Group): boolean =>
    entrants.length <= LIMITS.groupTeams &&
    mostMeetingsIn(plan, section) <= MOST_LEGS &&
    section.rounds.every(({ fixtures }) => fixtures.length <= 2 * entrants.length);
  return plan.between.size === 0 && plan.groups.every(fits);
}

export function roundsOf(tournament: Tournament): Round[] {
  return stagesOf(tournament).flatMap((stage) => stage.rounds);
}

/** Why the tournament's format has no such sheet, or null if it has. */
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
