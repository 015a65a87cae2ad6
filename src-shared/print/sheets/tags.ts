import { at } from '../../base/arrays';
import { perSide, type PerSide } from '../../base/side';
import { withDistinctShortNames } from '../../teams/short-name';
import type { Badge } from '../../teams/team';
import { STYLES } from '../draw/ink';
import type { Sketch } from '../draw/sketch';

/** A tag stands for a team where there is little room, such as at the head of a column. */
export const TAG = { style: { ...STYLES.label, size: 7.5 }, width: 48 } as const;

/** The teams' names if all fit on so many `lines` of a width, and otherwise their short names. */
export function tagsOf(like: Sketch, teams: readonly Badge[], width: number, lines = 1): string[] {
  const { role, size } = TAG.style;
  const fits = ({ name }: Badge): boolean =>
    like.type.fit(name, role, size, width, size * 1.1 * lines).size >= size * 0.8;
  return teams.every(fits)
    ? teams.map(({ name }) => name)
    : withDistinctShortNames(teams).map(({ short }) => short);
}

export function sideTagsOf(like: Sketch, { home, visitor }: PerSide<Badge>): PerSide<string> {
  const tags = tagsOf(like, [home, visitor], TAG.width);
  return perSide((side) => at(tags, side === 'home' ? 0 : 1));
}

/** The room that the wider of two tags takes. */
export function widthOfTags(like: Sketch, { home, visitor }: PerSide<string>): number {
  return Math.min(TAG.width, Math.max(...[home, visitor].map((t) => like.measure(t, TAG.style))));
}

/** Draws a tag that ends at `right`. */
export function drawTag(sketch: Sketch, tag: string, right: number, middle: number): void {
  const { role, size } = TAG.style;
  const fitting = Math.min(size, TAG.width / (sketch.type.width(tag, role, 1) || 1));
  sketch.text(tag, right, middle, { ...TAG.style, size: fitting, align: 'right' });
}
