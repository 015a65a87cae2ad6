import { inkOn } from '../../base/colour';
import { perSide, SIDES, type PerSide } from '../../base/side';
import type { BoxContents } from '../../print/sheets/box-contents';
import type { BoxSection, PeriodBox, RollLine } from '../../sports/core/paper';
import { withDistinctShortNames } from '../../teams/short-name';
import type { Badge } from '../../teams/team';
import { toldApart } from '../../teams/told-apart';
import { classes, markup, type Markup } from './markup';
import { scroller, teamMark } from './pieces';

/** A box score of more columns than this may be too wide for a phone. */
const MOST_UNSCROLLED = 5;

/** The points of each period, and the final. */
export function lineScoreMarkup({ board: { line, sides, winner }, notes }: BoxContents): Markup {
  const rows = SIDES.map(
    (side) => markup`
      <tr${classes(side === winner && 'won')}>
        <th><bdi>${sides[side].name}</bdi></th>
        ${line.map(({ values }) => markup`<td>${values[side]}</td>`)}
      </tr>`,
  );
  const head = line.map(({ label }) => markup`<th>${label}</th>`);
  const table = markup`<table class="line"><tr><td></td>${head}</tr>${rows}</table>`;
  return markup`
    ${line.length > MOST_UNSCROLLED ? scroller('Line score', table) : table}
    ${notes.map((note) => markup`<p class="soft">${note}</p>`)}`;
}

/** The line score, with the dice and the statistics that the match screen shows. */
export function boxScoreMarkup(contents: BoxContents): Markup {
  const { sides } = contents.board;
  const [home = sides.home, visitor = sides.visitor] = withDistinctShortNames([
    sides.home,
    sides.visitor,
  ]);
  const teams = toldApart({ home, visitor });
  const terms = SIDES.map(
    (side) =>
      sides[side].detail &&
      markup`<p class="soft">${teamMark(teams[side], true)} ${sides[side].detail}</p>`,
  );
  return markup`
    ${lineScoreMarkup(contents)}
    <div class="terms">${terms}</div>
    ${contents.sections.map((section) => sectionMarkup(section, teams))}`;
}

function sectionMarkup(section: BoxSection, teams: PerSide<Badge>): Markup | null {
  switch (section.kind) {
    case 'periods': {
      const key = [
        section.marked && `A gold die ${section.marked}.`,
        section.coloured && `A dark die ${section.coloured}.`,
      ].filter(Boolean);
      return markup`
        <div class="periods">${section.periods.map((period) => periodMarkup(period, teams))}</div>
        ${key.length > 0 && markup`<p class="soft">${key.join(' ')}</p>`}`;
    }
    case 'stats': {
      const head = SIDES.map((side) => markup`<th>${teamMark(teams[side], true)}</th>`);
      const rows = section.rows.map(
        ({ label, values }) =>
          markup`<tr><th>${label}</th><td>${values.home}</td><td>${values.visitor}</td></tr>`,
      );
      return markup`<table class="stats"><tr><th>${section.title}</th>${head}</tr>${rows}</table>`;
    }
    case 'grid': {
      const paints = perSide((side) => {
        const { colour } = teams[side];
        return markup`--${side}:${colour};--on-${side}:${inkOn(colour)};`;
      });
      const rows = section.rows.map(({ label, cells }) => {
        const drawn = cells.map(
          ({ text, winner, marked }) =>
            markup`<i${classes(winner, marked && 'marked')}>${text}</i>`,
        );
        return markup`<p><small>${label}</small>${drawn}</p>`;
      });
      return markup`
        <div class="cells" style="${paints.home}${paints.visitor}">
          <b>${section.title}</b>${rows}
        </div>
        <p class="soft">${section.legend}</p>`;
    }
    // Hundreds of rallies would swell the page. The PDF has them all.
    case 'plays':
      return null;
  }
}

function periodMarkup({ label, sides }: PeriodBox, teams: PerSide<Badge>): Markup {
  const turns = SIDES.map((side) => {
    const { rolls, points } = sides[side];
    return markup`<p>${teamMark(teams[side], true)}<span>${rolls.map(rollMarkup)}</span><b>${points}</b></p>`;
  });
  return markup`<div><small>${label}</small>${turns}</div>`;
}

function rollMarkup({ dice, note }: RollLine): Markup {
  const drawn = dice.map(
    ({ face, look, coloured }) =>
      markup`<i${classes(`d${face}`, look !== 'plain' && look, coloured && 'dark')}>${face}</i>`,
  );
  return markup`<span>${drawn}${note}</span>`;
}
