import { LIMITS } from '../../base/limits';
import { parseName } from '../../base/name';
import { perSide, SIDES, type PerSide } from '../../base/side';
import { counted, formatCount, listed } from '../../base/words';
import { quoted } from '../text/remark';
import { isBye, isCalledOff, isUndecided } from './cell-words';
import type { ScheduledTeam, ScheduleReading } from './options';
import { looseKey, nearestFinder, withoutRank } from './team-names';
import type { WrittenFixture } from './written-fixture';

/** A match whose two teams are known. */
export interface PairedFixture extends WrittenFixture {
  readonly paired: PerSide<ScheduledTeam>;
}

interface UnknownTeam extends ScheduledTeam {
  readonly rows: number[];
}

/** Looking for the nearest name is slow, and a person mends only so many at a time. */
const MOST_SUGGESTED = 100;
const SLIP_LIKENESS = 0.6;

/** The rows that are matches, with their teams, and the teams that the schedule adds. */
export function pairedFixtures(
  written: readonly WrittenFixture[],
  reading: ScheduleReading,
): { fixtures: PairedFixture[]; added: ScheduledTeam[] } {
  const { findTeam, options, found } = reading;
  const unknown = new Map<string, UnknownTeam>();
  const teamAt = (text: string, row: number): ScheduledTeam => {
    const known = findTeam(text);
    if (known) return known;
    const name = withoutRank(text);
    const team = unknown.get(looseKey(name)) ?? { id: `new ${unknown.size}`, name, rows: [] };
    unknown.set(looseKey(name), team);
    team.rows.push(row);
    return team;
  };
  const fixtures = matchesAmong(written, reading).flatMap((fixture) => {
    const { row, teams } = fixture;
    const paired = perSide((side) => teamAt(teams[side], row));
    if (paired.home === paired.visitor) {
      found.problems.push({ row, text: `${quoted(paired.home.name)} cannot play itself.` });
      return [];
    }
    const usable = options.unknownTeams === 'add' || SIDES.every((side) => findTeam(teams[side]));
    return usable ? { ...fixture, paired } : [];
  });
  const strangers = [...unknown.values()];
  if (options.unknownTeams === 'add') checkAdded(strangers, reading);
  else if (options.unknownTeams === 'skip') noteSkipped(strangers, reading);
  else noteUnknown(strangers, reading);
  const added =
    options.unknownTeams === 'add' ? strangers.map(({ id, name }) => ({ id, name })) : [];
  return { fixtures, added };
}

/** Leaves out byes, matches that are called off, and those whose teams are still to be decided. */
function matchesAmong(
  written: readonly WrittenFixture[],
  { findTeam, found }: ScheduleReading,
): WrittenFixture[] {
  const left = new Map<string, number[]>();
  const leave = (why: string, row: number): false => {
    if (!left.get(why)?.push(row)) left.set(why, [row]);
    return false;
  };
  const matches = written.filter(({ row, teams, score, totals, status, date }) => {
    const strange = SIDES.map((side) => teams[side]).filter((text) => !findTeam(text));
    if ([...strange, score, status].some(isBye)) return leave('A bye is not a match', row);
    if ([score, totals.home, totals.visitor, status, date].some(isCalledOff))
      return leave('This match is called off', row);
    if (strange.includes('')) {
      found.problems.push({
        row,
        text: `${quoted(teams.home || teams.visitor)} has nobody to play. A match needs two teams.`,
      });
      return false;
    }
    return strange.some(isUndecided) ? leave('A team is still to be decided', row) : true;
  });
  for (const [why, [row = 0, ...more]] of left) {
    const others = more.length > 0 ? `, with ${counted(more.length, 'more row')} like it` : '';
    found.warnings.push({ row, text: `${why}, so the row is left out${others}.` });
  }
  return matches;
}

function noteUnknown(strangers: readonly UnknownTeam[], { teams, found }: ScheduleReading): void {
  const nearestTo = nearestFinder(teams);
  for (const [place, { name, rows }] of strangers.entries()) {
    const nearest = place < MOST_SUGGESTED ? nearestTo(name)?.team : undefined;
    const again = rows.length > 1 ? ` It is in ${counted(rows.length - 1, 'more row')}.` : '';
    const text = `${quoted(name)} is not one of the teams.${nearest ? ` The nearest is “${nearest.name}”.` : ''}${again}`;
    found.problems.push({
      row: rows[0] ?? null,
      text,
      remedy: { kind: 'team', written: name, nearest },
    });
  }
}

function noteSkipped(strangers: readonly UnknownTeam[], { found }: ScheduleReading): void {
  const count = new Set(strangers.flatMap(({ rows }) => rows)).size;
  if (count === 0) return;
  const names = strangers.slice(0, 5).map(({ name }) => quoted(name));
  const all = listed(
    strangers.length > 5 ? [...names, counted(strangers.length - 5, 'other')] : names,
  );
  found.warnings.push({
    row: null,
    text: `${counted(count, 'match is', 'matches are')} left out: those of ${all}.`,
  });
}

/** A slip of the keyboard would make a team of its own, so a rare name that is like a common one is pointed out. */
function checkAdded(added: readonly UnknownTeam[], { teams, found }: ScheduleReading): void {
  if (teams.length + added.length > LIMITS.knockoutTeams) {
    found.problems.push({
      row: null,
      text: `A tournament holds at most ${formatCount(LIMITS.knockoutTeams)} teams.`,
    });
    return;
  }
  const nearestTo = nearestFinder([...teams, ...added.filter(({ rows }) => rows.length > 2)]);
  let compared = 0;
  for (const { name, rows } of added) {
    const row = rows[0] ?? null;
    const checked = parseName(name, 'team');
    if (!checked.ok) found.problems.push({ row, text: checked.reason });
    else if (/ (vs?\.?|@) /.test(name))
      found.problems.push({ row, text: `${quoted(name)} is a match, and not one team.` });
    const near = rows.length === 1 && compared++ < MOST_SUGGESTED ? nearestTo(name) : undefined;
    if (!near || near.likeness < SLIP_LIKENESS || /\d/.test(name)) continue;
    found.warnings.push({
      row,
      text: `${quoted(name)} plays only here, and is taken as a new team. Is it “${near.team.name}”?`,
    });
  }
}
