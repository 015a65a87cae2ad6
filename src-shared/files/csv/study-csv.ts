import { SIDE_LABELS, SIDES } from '../../base/side';
import { chanceOf, toPairs } from '../../dice/distribution';
import { comparisonsOf, estimateOf, type Comparison, type Estimate } from '../../odds/comparison';
import { describeSide, type Study } from '../../odds/study';
import { measureName, MEASURES } from '../../odds/theory';
import { makeCsv, type CsvCell } from './csv';
import type { CsvStyle } from './csv-style';

const HEADINGS = ['Set-up', 'Measure', 'Value', 'Exact', 'Experiment', '95% margin', 'Times seen'];
/** Values less likely than this are left out, unless a match ended on them. */
const NEGLIGIBLE = 1e-9;

/** One table: each set-up, its figures, and then every value of its scores and its margin. */
export function makeStudiesCsv(studies: readonly Study[], style?: CsvStyle): string {
  const rows = studies.flatMap((study) =>
    [...aboutRows(study), ...figureRows(study), ...valueRows(study)].map((row) =>
      HEADINGS.map((_, column) => (column === 0 ? study.letter : (row[column - 1] ?? null))),
    ),
  );
  return makeCsv([HEADINGS, ...rows], style);
}

function aboutRows(study: Study): CsvCell[][] {
  const { sport, matchup, experiment } = study;
  const rules = sport.rules.describe(matchup.rules);
  const rows: CsvCell[][] = [['Sport', rules ? `${sport.name}: ${rules}` : sport.name]];
  for (const side of SIDES) rows.push([SIDE_LABELS[side], describeSide(study, side)]);
  if (matchup.mustSettle) rows.push(['Level at the end', 'Played on to a winner']);
  if (experiment) rows.push(['Matches played', experiment.matches]);
  return rows;
}

function figureRows({ theory, experiment }: Study): CsvCell[][] {
  return comparisonsOf(theory, experiment).map(({ label, kind, exact, seen }) => [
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
      const seen = experiment && estimateOf(chance, counts?.get(value) ?? 0, experiment.matches);
      return [measureName(measure, theory.units), value, ...cells('chance', chance, seen)];
    });
  });
}

function cells(kind: Comparison['kind'], exact: number, seen: Estimate | null): CsvCell[] {
  const figures = seen ? [exact, seen.value, seen.margin] : [exact];
  const tidied = figures.map((figure) => {
    const rounded = Number(figure.toFixed(12));
    // Rounding must not make a certainty of a chance.
    return kind === 'chance' && Number.isInteger(rounded) ? figure : rounded;
  });
  return [...tidied, seen?.times ?? null];
}
