import { listed } from '../../base/words';
import { most } from '../table/cell-values';
import { columnInProse, findColumn, headingKey } from '../table/column-ref';
import { isFilled, type ListRow } from '../table/table';
import { isCalledOff } from './cell-words';
import { ColumnChooser } from './column-chooser';
import { isPlainlyDate } from './date-cell';
import { meaningsOf } from './headings';
import { SCHEDULE_FIELDS, type ScheduleColumns, type ScheduleReading } from './options';

const IGNORED_TOLD = 8;

/** Says what each column holds, and warns of every choice that was not plain. */
export function chooseScheduleColumns(
  headings: readonly string[],
  rows: readonly ListRow[],
  headerRow: number | null,
  reading: ScheduleReading,
): ScheduleColumns {
  const chooser = new ColumnChooser(headings, rows, reading);
  const understood = headings.filter((heading) => meaningsOf(heading).size > 0).length > 1;
  const unheaded = (): number[] =>
    chooser.free().filter((index) => !understood || !isFilled(headings[index] ?? ''));
  chooseTeams(chooser);
  for (const field of ['date', 'neutral', 'overtime', 'status', 'winner'] as const)
    chooser.give(field, chooser.headed(field));
  // Beside "Month", "Day" is a part of a date.
  const monthly = headings.some((heading) => headingKey(heading) === 'month');
  chooser.give(
    'round',
    chooser
      .headed('round')
      .filter((index) => !monthly || headingKey(headings[index] ?? '') !== 'day'),
  );
  chooser.give(
    'date',
    unheaded().filter((index) => most(chooser.values(index).slice(0, 200), isPlainlyDate)),
    true,
  );
  // Sports Reference leaves these two without a heading.
  for (const field of ['neutral', 'overtime'] as const)
    chooser.give(field, chooser.suited(field, unheaded()));
  chooseScores(chooser, unheaded);
  // Beside "Team" and "Opponent", a W or an L is the first team's. The score may start with the winner's.
  if (chooser.guessed.includes('home'))
    chooser.give(
      'winner',
      chooser
        .free()
        .filter((index) =>
          /^(w[ldt]+|res|result|outcome|)$/.test(headingKey(headings[index] ?? '')),
        )
        .filter((index) => most(chooser.values(index), (value) => /^[WLDT]$/.test(value))),
    );
  // A column of numbers that never repeat counts the matches, and not the rounds.
  const repeating = (index: number): boolean => {
    const values = chooser.values(index);
    return new Set(values).size < values.length || values.some((value) => /\p{L}/u.test(value));
  };
  chooser.give(
    'round',
    chooser
      .suited('round', unheaded())
      .filter(repeating)
      .filter((index) => !understood || index === 0),
    true,
  );
  tell(chooser, headerRow);
  return chooser.columns;
}

function chooseTeams(chooser: ColumnChooser): void {
  const { columns, reading } = chooser;
  if (columns.match !== undefined) return;
  chooser.give('home', chooser.suited('home', chooser.headed('home')));
  chooser.give('visitor', chooser.suited('visitor', chooser.headed('visitor')));
  const placed = (): number =>
    [columns.home, columns.visitor].filter((index) => index !== undefined).length;
  if (placed() < 2) {
    chooser.give('home', chooser.headed('first'), true);
    chooser.give('visitor', chooser.headed('second'), true);
  }
  for (const side of ['home', 'visitor'] as const) chooser.give(side, chooser.headed(side));
  if (placed() === 0) chooser.give('match', chooser.headed('match'));
  if (placed() === 2 || columns.match !== undefined) return;

  const unexplained = chooser
    .free()
    .filter((index) =>
      [...meaningsOf(chooser.headings[index] ?? '').keys()].every(
        (meaning) => meaning === 'first' || meaning === 'second',
      ),
    );
  const worded = chooser.suited('home', unexplained);
  const known = worded.filter((index) =>
    most(chooser.values(index), (value) => reading.findTeam(value) !== undefined),
  );
  if (placed() === 0 && known.length < 2)
    chooser.give('match', chooser.suited('match', chooser.free()), true);
  const teams = known.length + placed() >= 2 ? known : alike(worded, chooser);
  if (columns.match !== undefined || teams.length + placed() < 2) return;
  for (const side of ['home', 'visitor'] as const)
    chooser.give(
      side,
      teams.filter((index) => chooser.free().includes(index)),
      true,
    );
}

/** Of several columns of words, the two of teams are those that have the most values in common. */
function alike(indexes: readonly number[], chooser: ColumnChooser): number[] {
  const some = indexes
    .slice(0, 12)
    .map((index) => ({ index, values: new Set(chooser.values(index)) }));
  const pairs = some.flatMap((a, place) =>
    some.slice(place + 1).map((b) => ({
      pair: [a.index, b.index],
      shared: [...a.values].filter((value) => b.values.has(value)).length,
    })),
  );
  return pairs.sort((a, b) => b.shared - a.shared)[0]?.pair ?? [...indexes];
}

function chooseScores(chooser: ColumnChooser, unheaded: () => number[]): void {
  const { columns } = chooser;
  const { home = 0, visitor = 1 } = columns;
  for (const field of ['home-score', 'visitor-score'] as const)
    chooser.give(field, chooser.headed(field));
  const [homeScore, visitorScore] = [columns['home-score'], columns['visitor-score']];
  const sided = homeScore !== undefined || visitorScore !== undefined;
  if (!sided && columns.score === undefined) {
    // Two scores that do not say whose they are stand in the order of their teams.
    const headed = chooser.headed('total').sort((a, b) => a - b);
    const bare = chooser
      .suited('total', unheaded())
      .filter((index) => index > Math.min(home, visitor, columns.match ?? Infinity));
    const pair = (headed.length > 1 ? headed : [...headed, ...bare].sort((a, b) => a - b)).slice(
      0,
      2,
    );
    if (pair.length === 2) {
      const [first, second] = home < visitor ? pair : pair.toReversed();
      chooser.give('home-score', [first], headed.length < 2);
      chooser.give('visitor-score', [second], headed.length < 2);
    }
  }
  const paired = columns['home-score'] !== undefined && columns['visitor-score'] !== undefined;
  // "Result" may hold only H, D or A. With any figure in it, it is meant for scores.
  const figured = chooser
    .headed('score', paired ? undefined : /^(score|result|final|ft|fulltime)/)
    .filter((index) =>
      chooser.values(index).some((value) => /\p{Nd}/u.test(value) || isCalledOff(value)),
    );
  chooser.give('score', figured);
  if (!paired) chooser.give('score', chooser.suited('score', unheaded()), true);
}

function tell(chooser: ColumnChooser, row: number | null): void {
  const { columns, guessed, headings, reading } = chooser;
  const { problems, warnings } = reading.found;
  const missing = (['home', 'visitor'] as const).filter((side) => columns[side] === undefined);
  if (missing[0] && columns.match === undefined) {
    const text = `No column is found for ${listed(
      missing.map((side) => SCHEDULE_FIELDS[side]),
      'or',
    )}. Head two columns “Home” and “Visitors”.`;
    if (problems.length === 0)
      problems.push({ row, text, remedy: { kind: 'column', field: missing[0] } });
    return;
  }
  const readings = guessed
    .toSorted((a, b) => (columns[a] ?? 0) - (columns[b] ?? 0))
    .map(
      (field, place) =>
        `${columnInProse(columns[field] ?? 0, headings)}${place === 0 ? ' is read' : ''} as ${SCHEDULE_FIELDS[field]}`,
    );
  if (guessed[0]) {
    const unless =
      guessed.includes('home') && columns.neutral !== undefined
        ? ', unless a row says that the first is away'
        : '';
    const text = `${row === null ? 'There are no headings' : 'The headings do not say'}, so ${listed(readings)}${unless}.`;
    warnings.push({ row, text, remedy: { kind: 'column', field: guessed[0] } });
  }
  const filtered = (reading.options.where ?? []).map(({ column }) =>
    findColumn(column, headings, { problems: [], warnings: [] }),
  );
  const ignored = chooser
    .free()
    .filter((index) => chooser.values(index).length > 0 && !filtered.includes(index));
  if (ignored.length === 0) return;
  const names = [...new Set(ignored.map((index) => columnInProse(index, headings)))];
  const some = listed(
    names.length > IGNORED_TOLD ? [...names.slice(0, IGNORED_TOLD), 'others'] : names,
  );
  warnings.push({
    row,
    text: `${some.replace(/^c/, 'C')} ${names.length > 1 ? 'are' : 'is'} ignored.`,
  });
}
