import { isolated } from '../../base/text-direction';
import { paragraphsOf } from '../../match/note';
import type { Booklet } from '../draw/booklet';
import { STYLES } from '../draw/ink';
import { heightOfAll, Sketch } from '../draw/sketch';
import { headingBlock, noteBlock } from '../draw/table';
import { boxContentsOf, type BoxContents, type BoxEntry } from './box-contents';
import { sectionBlocks, statsBlock } from './box-sections';
import { chartBlock, type ChartedChances } from './chance-chart';
import { scoreboardBlock } from './scoreboard';
import { sideTagsOf } from './tags';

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

export function flowBoxScores(
  booklet: Booklet,
  entries: readonly BoxEntry[],
  charts: boolean,
  progress?: (done: number) => void,
): void {
  const like = booklet.sketch();
  entries.forEach((entry, i) => {
    const contents = boxContentsOf(entry);
    const chances = charts ? contents.chances?.() : undefined;
    const blocksAt = (scale: Scale): Sketch[] => boxBlocks(like, contents, chances, scale);
    const large = (entries.length === 1 ? ALONE : [])
      .map(blocksAt)
      .find((blocks) => heightOfAll(blocks) <= booklet.room);
    const continued = (): Sketch =>
      headingBlock(like, `${contents.board.title}, continued`, STYLES.subheading);
    booklet.flow(large ?? blocksAt(SHARED), 22, continued);
    progress?.((i + 1) / entries.length);
  });
}

/** The chart follows the summary: beside the statistics on a shared page, before any list of plays. */
function boxBlocks(
  like: Sketch,
  contents: BoxContents,
  chances: ChartedChances | undefined,
  scale: Scale,
): Sketch[] {
  const tags = sideTagsOf(like, contents.board.sides);
  const stats =
    chances && scale === SHARED ? contents.sections.find((s) => s.kind === 'stats') : undefined;
  const blocksOf = (plays: boolean): Sketch[] =>
    contents.sections
      .filter((section) => section !== stats && (section.kind === 'plays') === plays)
      .flatMap((section) => sectionBlocks(like, section, tags, scale.die));
  const chart = new Sketch(like.type, like.width);
  if (stats) chart.append(statsBlock(new Sketch(like.type, like.width * 0.41), stats, tags, 1));
  if (chances) {
    const left = stats ? like.width * 0.44 : 0;
    const height = Math.max(scale.chart, chart.height - 62);
    const drawn = chartBlock(new Sketch(like.type, like.width - left), chances, tags, height);
    chart.place(drawn, left, 0);
    chart.height = Math.max(chart.height, drawn.height);
  }
  return [
    scoreboardBlock(like, contents.board, scale.row),
    ...paragraphsOf(contents.note).map((text) => noteBlock(like, text, STYLES.body)),
    ...contents.notes.map((note) => noteBlock(like, note)),
    ...blocksOf(false),
    chart,
    ...blocksOf(true),
  ];
}

/** Line scores, two abreast unless they have many columns. */
export function flowCompactScores(booklet: Booklet, entries: readonly BoxEntry[]): void {
  const scores = entries
    .map(boxContentsOf)
    .map(({ board, notes, note }) => ({ board, notes, note }));
  const columns = scores.map(({ board }) => board.line.length).sort((a, b) => a - b);
  const across = (columns[columns.length >> 1] ?? 0) > 7 ? 1 : 2;
  const gutter = 20;
  const like = booklet.sketch(0, (booklet.width - gutter * (across - 1)) / across);
  for (let from = 0; from < scores.length; from += across) {
    const row = booklet.sketch();
    scores.slice(from, from + across).forEach(({ board, notes, note }, i) => {
      const block = scoreboardBlock(like, board, COMPACT_ROW);
      // A line score cannot be split between pages, so its note runs on as one paragraph.
      if (note)
        block.append(noteBlock(like, paragraphsOf(note).map(isolated).join(' '), STYLES.body));
      for (const remark of notes) block.append(noteBlock(like, remark));
      row.place(block, i * (like.width + gutter), 0);
      row.height = Math.max(row.height, block.height);
    });
    booklet.flow([row], 12);
  }
}
