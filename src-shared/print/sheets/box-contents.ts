import { perSide, type PerSide, type Side } from '../../base/side';
import { isolated } from '../../base/text-direction';
import { dashed } from '../../base/words';
import { hasNoDice, namesOf, timelineOf, type Match } from '../../match/match';
import { chanceSeries } from '../../odds/chance-series';
import type { BoxScore } from '../../sports/core/paper';
import type { Sport } from '../../sports/core/sport';
import type { ChartedChances } from './chance-chart';
import type { PrintedScoreboard } from './scoreboard';

export interface PlayedEntry {
  readonly title: string;
  readonly sport: Sport;
  readonly match: Match;
  readonly seeds?: PerSide<number>;
  readonly upset: boolean;
  readonly neutral: boolean;
}

/** A match, or a meeting that was settled without play, such as a forfeit. */
export type BoxEntry = PlayedEntry | { readonly board: PrintedScoreboard };

/** All that a box score says, on paper, in a saved page and in copied text alike. */
export interface BoxContents {
  readonly board: PrintedScoreboard;
  readonly sections: BoxScore['sections'];
  readonly notes: readonly string[];
  /** What someone wrote about the match. */
  readonly note?: string;
  readonly chances?: () => ChartedChances;
}

export function boxContentsOf(entry: BoxEntry): BoxContents {
  if ('board' in entry) return { board: entry.board, sections: [], notes: [] };
  const { sport, match } = entry;
  const timeline = timelineOf(sport, match);
  if (hasNoDice(match) || !timeline.ok) {
    const line = [{ label: 'Final', values: perSide((side) => finalFor(side, match)) }];
    const remark = timeline.ok
      ? 'No dice were recorded: only the final score was entered.'
      : `The dice of this match cannot be read. ${timeline.reason}`;
    const notes = sport.scoresOnly ? [] : [remark];
    return {
      board: boardOf(entry, sport, line, 'Unfinished'),
      sections: [],
      notes,
      note: match.note,
    };
  }
  const { state, steps } = timeline.value;
  const names = perSide((side) => isolated(match.teams[side].name));
  const { line, sections, notes } = sport.boxScore(timeline.value, names);
  const soFar = steps.length > 0 ? `So far ${dashed(sport.score(state).scoreline)}` : 'Not started';
  const chances =
    steps.length > 0
      ? () => ({ series: chanceSeries(sport, timeline.value), names: namesOf(match) })
      : undefined;
  return { board: boardOf(entry, sport, line, soFar), sections, notes, note: match.note, chances };
}

/** A side's total or, where the winner was just picked, W, D or L. */
function finalFor(side: Side, { outcome }: Match): string {
  if (!outcome) return '–';
  if (outcome.scoreline) return String(outcome.totals[side]);
  return outcome.winner === null ? 'D' : outcome.winner === side ? 'W' : 'L';
}

function boardOf(
  { title, match, seeds, upset, neutral }: PlayedEntry,
  sport: Sport,
  line: BoxScore['line'],
  unfinished: string,
): PrintedScoreboard {
  const { outcome, teams, terms } = match;
  const overtimes = outcome?.overtimes ?? 0;
  const overtime = `${sport.overtimeBadge}${overtimes > 1 ? ` ×${overtimes}` : ''}`;
  const sides = perSide((side) => {
    const facts = [seeds && `Seed ${seeds[side]}`, sport.handicap.describe(terms.handicaps[side])];
    return { ...teams[side], detail: facts.filter(Boolean).join(' · ') };
  });
  return {
    title,
    badges: [
      ...(outcome?.winner === null ? ['Drawn'] : []),
      ...(upset ? ['Upset'] : []),
      ...(overtimes > 0 ? [overtime] : []),
    ],
    result: outcome ? dashed(outcome.scoreline) : unfinished,
    sides,
    line,
    winner: outcome?.winner ?? null,
    sideless: neutral,
    sideLabels: sport.sides,
  };
}
