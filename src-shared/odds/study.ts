import { chanceOf, toPairs } from '../dice/distribution';
import { makeCsv, type CsvCell } from '../files/csv';
import type { Meeting } from '../match/terms';
import { SIDE_LABELS, SIDES, type Side } from '../side';
import type { Sport } from '../sports/sport';
import type { Experiment } from './experiment';
import { findingsOf, sightingOf, type Finding, type Sighting } from './findings';
import { measureName, MEASURES, type Theory } from './theory';

/** One set-up, with what is known of it in theory and by experiment. */
export interface Study {
  /** "A" */
  readonly letter: string;
  readonly sport: Sport;
  readonly meeting: Meeting;
  readonly theory: Theory;
  readonly experiment: Experiment | null;
}

/** A side's handicap, and its style in a sport that has them. */
export function describeSide({ sport, meeting }: Study, side: Side): string {
  const style = sport.choices?.styles.find(({ id }) => id === meeting.styles[side]);
  const handicap = sport.handicap.describe(meeting.handicaps[side]);
  return style ? `${handicap}; style: ${style.label}` : handicap;
}

const HEADINGS = ['Set-up', 'Measure', 'Value', 'Exact', 'Experiment', '95% margin', 'Times seen'];
/** Values less likely than this are left out, unless a match ended on them. */
const NEGLIGIBLE = 1e-9;

/** One table: each set-up, its figures, and then every value of its scores and its margin. */
export function makeStudiesCsv(studies: readonly Study[]): string {
  const rows = studies.flatMap((study) =>
    [...aboutRows(study), ...figureRows(study), ...valueRows(study)].map((row) =>
      HEADINGS.map((_, column) => (column === 0 ? study.letter : (row[column - 1] ?? null))),
    ),
  );
  return makeCsv([HEADINGS, ...rows]);
}

function aboutRows(study: Study): CsvCell[][] {
  const { sport, meeting, experiment } = study;
  const rules = sport.rules.describe(meeting.rules);
  const rows: CsvCell[][] = [['Sport', rules ? `${sport.name}: ${rules}` : sport.name]];
  for (const side of SIDES) rows.push([SIDE_LABELS[side], describeSide(study, side)]);
  if (experiment) rows.push(['Matches played', experiment.matches]);
  return rows;
}

function figureRows({ theory, experiment }: Study): CsvCell[][] {
  return findingsOf(theory, experiment).map(({ label, kind, exact, seen }) => [
    label,
    null,
    ...cells(kind, exact, seen),
  ]);
}

function valueRows({ theory, experiment }: Study): CsvCell[][] {
  return MEASURES.flatMap((measure) => {
    const exact = theory.measures[measure];
    const counts = experiment?.counts[measure];
    const likely = toPairs(exact).flatMap(([value, chance]) => (chance < NEGLIGIBLE ? [] : value));
    const values = [...new Set([...likely, ...(counts?.keys() ?? [])])].sort((a, b) => a - b);
    return values.map((value) => {
      const chance = chanceOf(exact, value);
      const seen = experiment && sightingOf(chance, counts?.get(value) ?? 0, experiment.matches);
      return [measureName(measure, theory.unit), value, ...cells('chance', chance, seen)];
    });
  });
}

function cells(kind: Finding['kind'], exact: number, seen: Sighting | null): CsvCell[] {
  const figures = seen ? [exact, seen.value, seen.margin] : [exact];
  const tidied = figures.map((figure) => {
    const rounded = Number(figure.toFixed(12));
    // Rounding must not make a certainty of a chance.
    return kind === 'chance' && Number.isInteger(rounded) ? figure : rounded;
  });
  return [...tidied, seen?.times ?? null];
}
