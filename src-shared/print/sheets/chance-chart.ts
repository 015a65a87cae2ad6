import { at } from '../../base/arrays';
import { perSide, type PerSide } from '../../base/side';
import { isolated } from '../../base/text-direction';
import { formatChance } from '../../base/words';
import { chanceLine, describeSwing, type ChanceSeries } from '../../odds/chance-series';
import { INK, PENS, STYLES } from '../draw/ink';
import { Sketch, type PagePoint } from '../draw/sketch';
import { drawTag, widthOfTags } from './tags';

export interface ChartedChances {
  readonly series: ChanceSeries;
  readonly names: PerSide<string>;
}

const AXIS = { ...STYLES.note, size: 7 };

export function chartBlock(
  like: Sketch,
  { series, names }: ChartedChances,
  tags: PerSide<string>,
  height: number,
): Sketch {
  const { chances: values, outcomes, swing, periods } = series;
  const [left, top] = [Math.max(18, widthOfTags(like, tags)) + 6, 27];
  const chart = new Sketch(like.type, like.width, top + height + 13);
  const width = chart.width - left - 3;
  const pointAt = (index: number): PagePoint => [
    left + (index / (values.length - 1)) * width,
    top + (1 - at(values, index)) * height,
  ];

  [tags.home, 'Even', tags.visitor].forEach((label, i) => {
    const y = top + (i * height) / 2;
    drawTag(chart, label, left - 6, y);
    chart.line(left, y, left + width, y, i === 1 ? PENS.dashed : PENS.hair);
  });
  let from = left;
  chart.line(left, top, left, top + height, PENS.hair);
  for (const { label, to: end } of periods) {
    const [to] = pointAt(end);
    chart.line(to, top, to, top + height + 3, PENS.hair);
    const fits = chart.measure(label, AXIS) + 3 < to - from;
    if (fits) chart.text(label, (from + to) / 2, top + height + 8, { ...AXIS, align: 'centre' });
    from = to;
  }

  const points = chanceLine(series, width).map(([place]) => pointAt(place));
  const even = top + height / 2;
  chart.path([[left, even], ...points, [left + width, even]], { fill: INK.tint });
  chart.path(points, { pen: { width: values.length > 200 ? 0.6 : 1.1, colour: INK.black } });
  const { home, draw } = at(outcomes, 0);
  let legend = `${isolated(names.home)} began at ${formatChance(home)}.`;
  if (draw > 0) legend += ` A draw, at ${formatChance(draw)}, counts as half for each side.`;
  if (swing) {
    const ends = [pointAt(swing.place - 1), pointAt(swing.place)];
    chart.path(ends, { pen: { width: 2.6, colour: INK.accent } });
    for (const [x, y] of ends) chart.dot(x, y, 5.5, INK.accent);
    legend += ` ${describeSwing(
      swing,
      perSide((side) => isolated(names[side])),
    )}`;
  }
  chart.text('Win chance', 0, 14, STYLES.subheading);
  chart.height = chart.paragraph(legend, 0, chart.height + 1, chart.width, {
    ...AXIS,
    size: height > 60 ? 9 : 7,
  });
  return chart;
}
