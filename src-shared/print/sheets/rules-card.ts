import type { GuideSection } from '../../sports/core/paper';
import type { Settings } from '../../sports/core/settings';
import type { Sport } from '../../sports/core/sport';
import type { Booklet } from '../draw/booklet';
import { INK, STYLES } from '../draw/ink';
import { heightOfAll, Sketch } from '../draw/sketch';
import { noteBlock, tableBlocks } from '../draw/table';
import { drawRolls } from './period-boxes';

const GUTTER = 22;
const SIZES = [14, 13, 12.5, 12, 11.5, 11, 10.5, 10, 9.5, 9, 8.5, 8, 7.5, 7, 6.5];
const SPREAD_SIZE = 9;

/**
 * The whole guide in two columns, in the largest type that keeps it to one page. The rules of a
 * very large game go on over further pages.
 */
export function addRulesCard(booklet: Booklet, sport: Sport, rules: Settings): void {
  booklet.open({ title: sport.name, chapter: 'Rules', detail: sport.tagline });
  const guide = sport.guide(rules);
  const marked = guide.some((section) => section.rules.some((rule) => rule.houseRule));
  const footnote = marked ? '† A house rule: ours, and not the inventor’s.' : '';
  for (const size of SIZES) {
    const card = inColumns(booklet, guide, size);
    card.append(noteBlock(card, footnote));
    if (card.height <= booklet.room) return booklet.put(card);
  }
  for (const section of guide) {
    booklet.flow([sectionSketch(booklet.sketch(), section, SPREAD_SIZE)]);
  }
  booklet.flow([noteBlock(booklet.sketch(), footnote)]);
}

function inColumns(booklet: Booklet, guide: readonly GuideSection[], size: number): Sketch {
  const width = (booklet.width - GUTTER) / 2;
  const sections = guide.map((section) => sectionSketch(booklet.sketch(0, width), section, size));
  const whole = heightOfAll(sections);
  const [left, right] = [booklet.sketch(), booklet.sketch()];
  for (const section of sections) {
    const goesLeft = right.height === 0 && left.height + section.height / 2 <= whole / 2;
    (goesLeft ? left : right).append(section);
  }
  left.place(right, width + GUTTER, 0);
  left.height = Math.max(left.height, right.height);
  return left;
}

function sectionSketch(sketch: Sketch, section: GuideSection, size: number): Sketch {
  const heading = { ...STYLES.heading, size: size * 1.25 };
  sketch.height = sketch.paragraph(section.title, 0, 0, sketch.width, heading);
  for (const { text, houseRule } of section.rules) {
    const top = sketch.height + size * 0.35;
    if (houseRule)
      sketch.text('†', 0, top + size * 0.63, { role: 'strong', size, colour: INK.accent });
    else sketch.dot(size * 0.22, top + size * 0.68, size * 0.28, INK.black);
    sketch.height = sketch.paragraph(text, size, top, sketch.width - size, { role: 'text', size });
  }
  if (section.table) {
    sketch.height += size * 0.3;
    for (const block of tableOf(sketch, section.table, size * 0.92)) sketch.append(block);
  }
  if (section.example?.length) {
    const example = new Sketch(sketch.type, sketch.width);
    drawRolls(example, section.example, size * 1.6);
    sketch.append(example, size * 0.6);
  }
  sketch.height += size * 1.4;
  return sketch;
}

/** Columns share the width by how much each has to hold. */
function tableOf(like: Sketch, table: NonNullable<GuideSection['table']>, size: number): Sketch[] {
  const needs = table.head.map((head, i) => {
    const cells = table.rows.map((row) => like.measure(row[i] ?? '', { role: 'text', size }));
    return Math.min(like.width / 2, Math.max(like.measure(head, STYLES.label), ...cells)) + 10;
  });
  const all = needs.reduce((sum, need) => sum + need, 0);
  const columns = table.head.map((head, i) => ({
    head,
    width: ((needs[i] ?? 0) / all) * like.width,
  }));
  return tableBlocks(like, {
    columns,
    rows: table.rows.map((cells) => ({ cells })),
    size: Math.max(size * 0.75, size * Math.min(1, (like.width / all) * 0.97)),
  });
}
