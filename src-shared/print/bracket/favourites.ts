import { formatChance } from '../../base/words';
import { usesRatings } from '../../handicap/policy';
import { exactTitleOdds } from '../../odds/title';
import type { Tournament } from '../../tournament/tournament';
import { beforeFirstMatch } from '../../tournament/view/outset';
import { PENS, STYLES } from '../draw/ink';
import type { Rect, Sketch } from '../draw/sketch';

export interface Favourite {
  readonly name: string;
  readonly chance: number;
}

const MOST_FAVOURITES = 6;
const LINE = 11.5;

/** The likeliest champions of a rated knockout, as things stood before its first match. */
export function favouritesOf(tournament: Tournament): Favourite[] {
  const outset = beforeFirstMatch(tournament);
  const teams = (usesRatings(outset.policy) && exactTitleOdds(outset)?.teams) || [];
  return teams
    .map(({ entrant, title }) => ({ name: entrant.name, chance: title }))
    .sort((a, b) => b.chance - a.chance)
    .slice(0, MOST_FAVOURITES);
}

/** Lists as many as the area has room for, from its top. */
export function drawFavourites(
  sketch: Sketch,
  favourites: readonly Favourite[],
  area: Rect,
  scale: number,
): void {
  const step = LINE * scale;
  const shown = favourites.slice(0, Math.max(0, Math.floor(area.height / step) - 1));
  if (shown.length < 2) return;
  const line = { ...area, height: step - 2 };
  const head = { ...STYLES.kicker, size: 8.5 * scale, align: 'centre' } as const;
  sketch.fit('TITLE ODDS AT THE START', line, head);
  shown.forEach(({ name, chance }, i) => {
    const y = area.y + (i + 1) * step;
    const right = area.x + area.width;
    const figure = { role: 'figures', size: 8.5 * scale, align: 'right' } as const;
    const taken = sketch.text(formatChance(chance), right, y + step / 2, figure) + 4;
    sketch.line(area.x, y, right, y, PENS.hair);
    sketch.fit(
      name,
      { ...line, y: y + 1, width: area.width - taken },
      { role: 'text', size: 7.5 * scale },
    );
  });
}
