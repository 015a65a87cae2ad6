import { hasNoDice, namesOf, timelineOf, type Match } from '../../match/match';
import { chanceSeries } from '../../odds/chance-series';
import { perSide, type PerSide } from '../../side';
import { sportById } from '../../sports/list';
import type { BoxScore } from '../../sports/paper';
import type { Sport } from '../../sports/sport';
import { dashed } from '../../words';
import type { Booklet } from '../draw/booklet';
import { STYLES } from '../draw/ink';
import { heightOfAll, Sketch } from '../draw/sketch';
import { headingBlock, noteBlock } from '../draw/table';
import { sectionBlocks, statsBlock } from './box-sections';
import { chartBlock, type Chances } from './chance-chart';
import { scoreboardBlock, type Scoreboard } from './scoreboard';

export interface PlayedEntry {
  readonly title: string;
  readonly match: Match;
  readonly seeds?: PerSide<number>;
  readonly upset?: boolean;
}

/** A match, or a game that was settled without play, such as a forfeit. */
export type BoxEntry = PlayedEntry | { readonly board: Scoreboard };

interface Scale {
  readonly row: number;
  readonly die: number;
  readonly chart: number;
}

/** A match that has the page to itself takes the first of these that fits. */
const ALONE: readonly Scale[] = [
  { row: 62, die: 18, chart: 170 },
  { row: 54, die: 16, chart: 110 },
  { row: 42, die: 14, chart: 70 },
];
const SHARED: Scale = { row: 30, die: 13, chart: 42 };
const COMPACT_ROW = 25;
/** After this many box scores, the size of the rest is foretold. */
const SAMPLE = 100;

interface Reading {
  readonly board: Scoreboard;
  readonly sections: BoxScore['sections'];
  readonly notes: readonly string[];
  readonly chances?: () => Chances;
}

export function flowBoxScores(
  booklet: Booklet,
  entries: readonly BoxEntry[],
  charts: boolean,
  progress?: (done: number) => void,
): void {
  const like = booklet.sketch();
  const forecast = booklet.forecast();
  entries.forEach((entry, i) => {
    if (i === SAMPLE) forecast(shareOfSample(entries));
    const reading = read(entry);
    const chances = charts ? reading.chances?.() : undefined;
    const blocksAt = (scale: Scale): Sketch[] => boxBlocks(like, reading, chances, scale);
    const large = (entries.length === 1 ? ALONE : [])
      .map(blocksAt)
      .find((blocks) => heightOfAll(blocks) <= booklet.room);
    const continued = (): Sketch =>
      headingBlock(like, `${reading.board.title}, continued`, STYLES.subheading);
    booklet.flow(large ?? blocksAt(SHARED), 22, continued);
    progress?.((i + 1) / entries.length);
  });
}

/** By matches or by rolls, whichever makes the sample the larger share, so as never to refuse wrongly. */
function shareOfSample(entries: readonly BoxEntry[]): number {
  const rolled = (some: readonly BoxEntry[]): number =>
    some.reduce((sum, entry) => sum + ('match' in entry ? entry.match.log.length : 0), 1);
  return Math.max(SAMPLE / entries.length, rolled(entries.slice(0, SAMPLE)) / rolled(entries));
}

/** The chart follows the summary: beside the statistics on a shared page, before any list of plays. */
function boxBlocks(
  like: Sketch,
  reading: Reading,
  chances: Chances | undefined,
  scale: Scale,
): Sketch[] {
  const stats =
    chances && scale === SHARED ? reading.sections.find((s) => s.kind === 'stats') : undefined;
  const blocksOf = (plays: boolean): Sketch[] =>
    reading.sections
      .filter((section) => section !== stats && (section.kind === 'plays') === plays)
      .flatMap((section) => sectionBlocks(like, section, scale.die));
  const chart = new Sketch(like.type, like.width);
  if (stats) chart.append(statsBlock(new Sketch(like.type, like.width * 0.37), stats, 1));
  if (chances) {
    const left = stats ? like.width * 0.4 : 0;
    const height = Math.max(scale.chart, chart.height - 62);
    const drawn = chartBlock(new Sketch(like.type, like.width - left), chances, height);
    chart.place(drawn, left, 0);
    chart.height = Math.max(chart.height, drawn.height);
  }
  return [
    scoreboardBlock(like, reading.board, scale.row),
    ...reading.notes.map((note) => noteBlock(like, note)),
    ...blocksOf(false),
    chart,
    ...blocksOf(true),
  ];
}

/** Line scores, two abreast unless they have many columns. */
export function flowCompactScores(booklet: Booklet, entries: readonly BoxEntry[]): void {
  const readings = entries.map(read).map(({ board, notes }) => ({ board, notes }));
  const columns = readings.map(({ board }) => board.line.length).sort((a, b) => a - b);
  const across = (columns[columns.length >> 1] ?? 0) > 7 ? 1 : 2;
  const gutter = 20;
  const like = booklet.sketch(0, (booklet.width - gutter * (across - 1)) / across);
  for (let from = 0; from < readings.length; from += across) {
    const row = booklet.sketch();
    readings.slice(from, from + across).forEach(({ board, notes }, i) => {
      const block = scoreboardBlock(like, board, COMPACT_ROW);
      for (const note of notes) block.append(noteBlock(like, note));
      row.place(block, i * (like.width + gutter), 0);
      row.height = Math.max(row.height, block.height);
    });
    booklet.flow([row], 12);
  }
}

function read(entry: BoxEntry): Reading {
  if ('board' in entry) return { board: entry.board, sections: [], notes: [] };
  const { match } = entry;
  const sport = sportById(match.sport);
  const timeline = timelineOf(match);
  if (hasNoDice(match) || !timeline.ok) {
    const totals = match.outcome?.totals;
    const line = [{ label: 'Final', values: perSide((side) => String(totals?.[side] ?? '–')) }];
    const note = timeline.ok
      ? 'No dice were recorded: only the final score was entered.'
      : `The dice of this match cannot be read. ${timeline.reason}`;
    return { board: boardOf(entry, sport, line, 'Unfinished'), sections: [], notes: [note] };
  }
  const { state, steps } = timeline.value;
  const { line, sections, notes } = sport.boxScore(timeline.value);
  const soFar = steps.length > 0 ? `So far ${dashed(sport.score(state).scoreline)}` : 'Not started';
  const chances =
    steps.length > 0
      ? () => ({ series: chanceSeries(sport, timeline.value), names: namesOf(match) })
      : undefined;
  return { board: boardOf(entry, sport, line, soFar), sections, notes, chances };
}

function boardOf(
  { title, match, seeds, upset }: PlayedEntry,
  sport: Sport,
  line: BoxScore['line'],
  unfinished: string,
): Scoreboard {
  const { outcome, teams, terms } = match;
  const overtimes = outcome?.overtimes ?? 0;
  const overtime = `${sport.overtimeBadge}${overtimes > 1 ? ` ×${overtimes}` : ''}`;
  const sides = perSide((side) => {
    const facts = [seeds && `Seed ${seeds[side]}`, sport.handicap.describe(terms.handicaps[side])];
    return { ...teams[side], detail: facts.filter(Boolean).join(' · ') };
  });
  return {
    title,
    badges: [...(upset ? ['Upset'] : []), ...(overtimes > 0 ? [overtime] : [])],
    result: outcome ? dashed(outcome.scoreline) : unfinished,
    sides,
    line,
    winner: outcome?.winner ?? null,
  };
}
