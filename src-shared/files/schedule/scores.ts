import { ok, refuse, type Result } from '../../base/result';
import { other, perSide, SIDES, type PerSide, type Side } from '../../base/side';
import { dashed } from '../../base/words';
import type { Outcome, Terms } from '../../sports/core/sport';
import { listedOutcome } from '../../tournament/setup/listed-outcome';
import type { ListedFixture } from '../../tournament/setup/schedule';
import { plainNumber } from '../table/cell-values';
import { quoted } from '../text/remark';
import { isCalledOff, isPutOff, isUndecided, isUnderWay, overtimesIn, siteIn } from './cell-words';
import { flagIn, isTotal } from './column-values';
import { isTime, parseDateCell } from './date-cell';
import type { ScheduleReading, ScheduleRemedy } from './options';
import type { WrittenFixture } from './written-fixture';

type ListedScore = Pick<ListedFixture, 'score' | 'real'>;
type ScoreReader = (fixture: WrittenFixture, names: PerSide<string>) => ListedScore;

function isUnplayed(text: string): boolean {
  return (
    isUndecided(text) || isPutOff(text) || /^(x|x ?- ?x)$/i.test(text) || siteIn(text) !== null
  );
}

/** Returns a function that gives a match's score from Home's side, and reports what is wrong with it. */
export function scoreReader(all: readonly WrittenFixture[], reading: ScheduleReading): ScoreReader {
  const { options, found } = reading;
  if (options.scores === 'none') return () => ({});
  const colons = all.some(({ score }) => /^\d+ ?: ?\d/.test(score) && !isTime(score));
  const outcomeOf = outcomeReader(reading);
  const told = new Set<string>();
  const warnOnce = (kind: string, row: number, text: string, remedy?: ScheduleRemedy): void => {
    if (!told.has(kind)) found.warnings.push({ row, text, ...(remedy && { remedy }) });
    told.add(kind);
  };

  /** The ways to take a cell such as "2-1 (1-0)", from Home's side. */
  function fromCell(
    { row, score: cell, visitorFirst }: WrittenFixture,
    names: PerSide<string>,
  ): Result<string[]> {
    if (isUnplayed(cell)) return ok([]);
    if (isTime(cell)) {
      const possible =
        colons && !/:00$/.test(cell) && outcomeOf(cell.replace(':', '-'), false, names).ok;
      if (possible || (colons && /^0?\d:0[05](:00( am)?)?$/i.test(cell)))
        return refuse(
          `${quoted(cell)} could be a time or a score. Write a score with a dash, or leave it out.`,
        );
      warnOnce('time', row, `${quoted(cell)} is read as a time of day, and not as a score.`);
      return ok([]);
    }
    const text = cell
      .normalize('NFKC')
      .replace(/^'|^[WLDT],? ?(?=\d)|^(ft|final):? |(?<=^\d+:\d\d):00( am)?$/gi, '')
      .replace(/^\(\d+\) ?(.*?) ?\(\d+\)$|^[([]([^()[\]]*)[)\]]$/, '$1$2')
      .replace(/^(\d+) (\d+)$/, '$1-$2')
      .replace(/(?<=\d)\s*([-‐‑‒–—−:x]|to)\s*(?=\d)/gi, '-');
    if (
      /^\d{1,4}-\d{1,2}-\d|^\d+[/.]\d+([/.]\d*)?$|^[34]\d{4}$|^\d*\W?\p{L}{3}\W?\d*$/u.test(text) &&
      parseDateCell(cell)
    )
      return refuse(
        `${quoted(cell)} is a date: a spreadsheet has changed this score. Give each side’s score a column of its own, or format the column as text and type it again.`,
      );
    if (isTotal(text.replace(/^\W+|\W+$/g, '')))
      return refuse(`${quoted(cell)} is only half of a score. Give both sides’, like 2-1.`);
    if (/^(0[1-9]-(0[1-9]|[12]\d|3[01])|([12]\d|3[01])-0[1-9])$/.test(cell))
      warnOnce(
        'date',
        row,
        `${quoted(cell)} is read as a score. If it is a date, give its year too.`,
      );
    const pairs = text.replace(/(\d+)[-/](\d+)/g, (_, a: string, b: string) =>
      visitorFirst && options.scoreOrder !== 'home-first'
        ? `${Number(b)}-${Number(a)}`
        : `${Number(a)}-${Number(b)}`,
    );
    const [, final, note = ''] = /^(\d+-\d+)\s*(.*)$/.exec(pairs) ?? [];
    if (!final && !/\d-\d/.test(pairs))
      return refuse(
        `${quoted(cell)} is not a score. Write it like ${reading.sport.exampleFinal(termsOf(reading).rules)}, or leave it out.`,
      );
    if (visitorFirst && final && options.scoreOrder === undefined) {
      const [first, second] = final.split('-');
      warnOnce(
        'order',
        row,
        `A score is read in the order of the names, so ${quoted(cell)} is ${names.visitor} ${second}, ${names.home} ${first}.`,
        { kind: 'score-order' },
      );
    }
    // A half-time score, a shoot-out or extra time may follow, which not every game has.
    const aside =
      final &&
      (overtimesIn(note) !== null || /^([([].*[)\]]|f(inal)?\/\d+|so|pens?\.?)$/i.test(note));
    return ok([
      pairs,
      ...(aside && !reading.sport.choices ? [withOvertime(final, note), final] : []),
    ]);
  }

  return (fixture, names) => {
    const { row } = fixture;
    const refused = (text: string, remedy?: ScheduleRemedy): ListedScore => {
      found.problems.push({ row, text, ...(remedy && { remedy }) });
      return {};
    };
    if (isPutOff(fixture.status) && !/rescheduled|delayed/i.test(fixture.status)) return {};
    const unfinished = unfinishedBy(fixture);
    if (unfinished) {
      const text = `${quoted(unfinished)} says that the match is not over, so it is kept with no result.`;
      found.warnings.push({ row, text });
      return {};
    }
    const paired = fromTotals(fixture.totals, names);
    if (!paired.ok) return refused(paired.reason);
    // A game of sets needs the whole score, where columns for each side give only the sets.
    const wanted = paired.value.length === 0 || (reading.sport.choices && fixture.score !== '');
    const written = wanted ? fromCell(fixture, names) : paired;
    if (!written.ok) return refused(written.reason);
    const ways = [
      ...new Set(written.value.flatMap((score) => [withOvertime(score, fixture.overtime), score])),
    ];
    const plainest = ways.at(-1);
    if (plainest === undefined) return {};
    const real = options.scores === 'real';
    const score = ways.find((way) => outcomeOf(way, real, names).ok) ?? plainest;
    const outcome = outcomeOf(score, real, names);
    if (!outcome.ok) {
      const remedy = outcomeOf(score, true, names).ok ? ({ kind: 'scores' } as const) : undefined;
      return refused(
        `The score ${dashed(score.slice(0, 40))} is not possible. ${outcome.reason}`,
        remedy,
      );
    }
    const named = winnerNamed(fixture, names, reading);
    if (named && outcome.value.winner === other(named))
      return refused(
        `The row says that ${names[named]} won, but its score is read as a win for ${names[other(named)]}.`,
        { kind: 'score-order' },
      );
    return { score, ...(real && { real }) };
  };
}

/** The word by which a row takes back its score: a status of "Live", or "1-0 (abandoned)". */
function unfinishedBy({ status, score }: WrittenFixture): string | null {
  if (isUnderWay(status)) return status;
  const [, note = ''] = /\d ?[([]([^()[\]]+)[)\]]$/.exec(score) ?? [];
  return isUnderWay(note) || isPutOff(note) || isCalledOff(note) ? note : null;
}

function fromTotals(totals: PerSide<string>, names: PerSide<string>): Result<string[]> {
  const [blank, both] = SIDES.filter(
    (side) => isUnplayed(totals[side]) || /^p$/i.test(totals[side]),
  );
  if (both) return ok([]);
  const bad = SIDES.find((side) => side !== blank && !isTotal(totals[side]));
  if (bad)
    return refuse(`The score of ${names[bad]} must be a whole number, not ${quoted(totals[bad])}.`);
  if (blank)
    return refuse(
      `${names[other(blank)]} has a score, but ${names[blank]} has none. Give both, or neither.`,
    );
  const { home, visitor } = perSide((side) => parseInt(plainNumber(totals[side])));
  return ok([`${home}-${visitor}`]);
}

function withOvertime(score: string, cell: string): string {
  const count = overtimesIn(cell) ?? (/^\d\d?$/.test(cell) ? Number(cell) : Number(flagIn(cell)));
  if (count === 0 || !/^\d+-\d+$/.test(score)) return score;
  return `${score} ${count > 1 ? count : ''}OT`;
}

/** The winner that a row names in a column, or by a W or an L there or before its score. */
function winnerNamed(
  { winner, score, visitorFirst }: WrittenFixture,
  names: PerSide<string>,
  { findTeam }: ScheduleReading,
): Side | undefined {
  const first = visitorFirst ? 'visitor' : 'home';
  const lettered = /^[WL]$/.test(winner) && !findTeam(winner);
  const letter = lettered ? winner : /^[WL](?=,? ?\d)/.exec(score)?.[0];
  if (letter) return letter === 'W' ? first : other(first);
  return SIDES.find((side) => names[side] === (findTeam(winner)?.name ?? winner));
}

/** An even match. The handicaps of each are not known until the tournament is made. */
function termsOf({ sport, rules }: ScheduleReading): Terms {
  return {
    rules: { ...sport.rules.defaults, ...rules },
    handicaps: perSide(() => sport.handicap.defaults),
    styles: perSide(() => sport.choices?.styles[0]?.id ?? ''),
    first: 'home',
  };
}

function outcomeReader(
  reading: ScheduleReading,
): (score: string, real: boolean, names: PerSide<string>) => Result<Outcome> {
  const terms = termsOf(reading);
  const passed = new Map<string, Result<Outcome>>();
  return (score, real, names) => {
    const key = `${real} ${score}`;
    const outcome =
      passed.get(key) ??
      listedOutcome(reading.sport, { score, ...(real && { real }) }, terms, names);
    if (outcome.ok) passed.set(key, outcome);
    return outcome;
  };
}
