import { LIMITS } from '../../../src-shared/base/limits';
import { nameKey } from '../../../src-shared/base/name';
import { counted } from '../../../src-shared/base/words';
import type { ScheduleTable } from '../../../src-shared/files/schedule/layout';
import {
  SCHEDULE_FIELDS,
  type ScheduleContext,
  type ScheduledTeam,
  type ScheduleField,
  type ScheduleOptions,
} from '../../../src-shared/files/schedule/options';
import {
  parseSchedule,
  parseScheduleFile,
  refusedSchedule,
  SCHEDULE_TOO_LARGE,
  type ScheduleList,
} from '../../../src-shared/files/schedule/schedule';
import { roundsOfListed, type ListedFixture } from '../../../src-shared/tournament/setup/schedule';
import type { RowFilters } from './list-choices';
import { bytesOf } from './list-source';

/** What a person has said of a schedule in its preview. */
export interface ScheduleChoices extends Omit<ScheduleOptions, 'where' | 'encoding'>, RowFilters {}

const USUAL_FIELDS = 8;

export async function scheduleIn(
  source: File | string,
  context: ScheduleContext,
  options: ScheduleOptions,
): Promise<ScheduleList | null> {
  if (typeof source === 'string')
    return source.trim() === '' ? null : parseSchedule(source, context, options);
  if (source.size > LIMITS.teamFileBytes) return refusedSchedule(SCHEDULE_TOO_LARGE);
  const bytes = await bytesOf(source);
  return bytes
    ? parseScheduleFile(bytes, context, options)
    : refusedSchedule(`“${source.name}” cannot be read as a file.`);
}

/** The usual fields, and any other that is in use or has been chosen. */
export function fieldsShown(
  { columns }: ScheduleTable,
  choices: ScheduleChoices,
  all: boolean,
): ScheduleField[] {
  return (Object.keys(SCHEDULE_FIELDS) as ScheduleField[]).filter(
    (field, place) =>
      all || place < USUAL_FIELDS || field in columns || field in (choices.columns ?? {}),
  );
}

/** A column holds one thing, so it is taken from whatever it was chosen for before. */
export function withField(
  choices: ScheduleChoices,
  field: ScheduleField,
  column: number | null,
): ScheduleChoices {
  const others = Object.entries(choices.columns ?? {}).filter(
    ([, other]) => other === null || other !== column,
  );
  return { ...choices, columns: { ...Object.fromEntries(others), [field]: column } };
}

export function withAlias(
  choices: ScheduleChoices,
  written: string,
  id: string | null,
): ScheduleChoices {
  const aliases = new Map(choices.aliases);
  if (id === null) aliases.delete(nameKey(written));
  else aliases.set(nameKey(written), id);
  return { ...choices, aliases };
}

/** The fixtures, and the teams that they add, under ids that can be stored. */
export function withIdsGiven(
  { fixtures, added }: ScheduleList,
  newId: () => string,
): [ListedFixture[], ScheduledTeam[]] {
  const ids = new Map(added.map(({ id }) => [id, newId()]));
  const idOf = (id: string): string => ids.get(id) ?? id;
  return [
    fixtures.map((fixture) => ({
      ...fixture,
      home: idOf(fixture.home),
      visitor: idOf(fixture.visitor),
    })),
    added.map(({ id, name }) => ({ id: idOf(id), name })),
  ];
}

/** "380 matches in 38 rounds, 190 with results" */
export function describeSchedule(fixtures: readonly ListedFixture[]): string {
  const { titles, numbers } = roundsOfListed(fixtures);
  const count = new Set(numbers).size;
  const rounds = titles[0]?.date ? `on ${counted(count, 'day')}` : `in ${counted(count, 'round')}`;
  const scored = fixtures.filter(({ score }) => score).length;
  const results = scored > 0 ? `, ${counted(scored, 'with a result', 'with results')}` : '';
  return `${counted(fixtures.length, 'match', 'matches')} ${rounds}${results}`;
}
