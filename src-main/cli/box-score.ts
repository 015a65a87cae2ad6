import { other, SIDE_LABELS, SIDES, type PerSide } from '../../src-shared/base/side';
import { dashed } from '../../src-shared/base/words';
import { namesOf } from '../../src-shared/match/match';
import { aligned } from '../../src-shared/share/text/aligned';
import type { BoxSection, DrawnDie } from '../../src-shared/sports/core/paper';
import { sideLabelsOf } from '../../src-shared/sports/core/sport-words';
import type { Position } from './position';
import { faint, indented, strong, table, wrapped } from './text';

/** A box score as blocks of lines. */
export function boxScoreText(position: Position): string[][] {
  const names = namesOf(position.match);
  const { sections, notes } = position.sport.boxScore(position.timeline, names);
  return [
    ...headline(position),
    lineScore(position),
    standing(position),
    ...sections.flatMap((section) => sectionText(section, names)),
    [...notes],
  ];
}

/** The sport and its rules, then the sides with their handicaps. */
export function headline({ sport, match }: Position): string[][] {
  const { rules, handicaps, styles } = match.terms;
  const title = [strong(sport.name), sport.rules.describe(rules)].filter(Boolean).join(' · ');
  const sides = SIDES.map((side) => {
    const { name } = match.teams[side];
    const style = sport.choices?.styles.find(({ id }) => id === styles[side]);
    return [
      sideLabelsOf(sport)[side],
      name === SIDE_LABELS[side] ? '' : name,
      sport.handicap.describe(handicaps[side]),
      style ? `Style: ${style.label}` : '',
    ];
  });
  return [[title, ...indented(aligned(sides, 'l'))]];
}

export function lineScore({ sport, match, timeline }: Position): string[] {
  const { line } = sport.boxScore(timeline);
  const rows = SIDES.map((side) => {
    const cells = [match.teams[side].name, ...line.map(({ values }) => values[side])];
    return match.outcome?.winner === side ? cells.map(strong) : cells;
  });
  return table([['', ...line.map(({ label }) => label)], ...rows], 'lr');
}

/** The result, or whose turn it is. */
export function standing({ sport, match, timeline }: Position): string[] {
  const { outcome } = match;
  const names = namesOf(match);
  if (!outcome) {
    const last = timeline.steps.findLast((step) => sport.commentary(step, names) !== '');
    return [
      ...(last ? [sport.commentary(last, names)] : []),
      `Unfinished. ${sport.situation(timeline.state, names)}`,
      sport.rollFor(timeline.state, names),
    ].filter(Boolean);
  }
  const score = `${names.home} ${dashed(outcome.scoreline)} ${names.visitor}`;
  const verdict = outcome.winner ? `Winner: ${names[outcome.winner]}` : 'Drawn';
  return [`${strong(verdict)} · ${score}`];
}

function sectionText(section: BoxSection, names: PerSide<string>): string[][] {
  switch (section.kind) {
    case 'periods':
      return periodsText(section, names);
    case 'stats': {
      const rows = section.rows.map(({ label, values }) => [label, values.home, values.visitor]);
      return [table([[strong(section.title), names.home, names.visitor], ...rows], 'lr')];
    }
    case 'grid': {
      const rows = section.rows.flatMap(({ label, cells }) =>
        wrapped(
          label,
          cells.map(({ text, marked }) => `${text}${marked ? '*' : ' '}`),
        ),
      );
      const marks = section.rows.some(({ cells }) => cells.some(({ marked }) => marked));
      const legend = marks ? [faint(`* ${section.legend}`)] : [];
      return [[strong(section.title), ...indented([...aligned(rows, 'l'), ...legend])]];
    }
    // Hundreds of rallies would bury the score; the PDF has them all.
    case 'plays':
      return [];
  }
}

function dieText({ face, look, coloured }: DrawnDie): string {
  const shown = `${face}${coloured ? 'c' : ''}`;
  if (look === 'dropped') return faint(`(${shown})`);
  return look === 'marked' ? strong(`[${shown}]`) : ` ${shown} `;
}

function periodsText(
  { periods, marked, coloured }: Extract<BoxSection, { kind: 'periods' }>,
  names: PerSide<string>,
): string[][] {
  const rows: string[][] = [];
  for (const { label, first, sides } of periods) {
    for (const side of [first, other(first)]) {
      const { rolls, points } = sides[side];
      rolls.forEach((roll, index) => {
        rows.push([
          index === 0 && side === first ? strong(label) : '',
          index === 0 ? names[side] : '',
          roll.label,
          roll.dice.map(dieText).join(''),
          roll.note,
          index === rolls.length - 1 ? strong(`= ${points ?? 0}`) : '',
        ]);
      });
    }
  }
  const looks = new Set(
    periods.flatMap(({ sides }) =>
      SIDES.flatMap((side) =>
        sides[side].rolls.flatMap(({ dice }) => dice.map(({ look }) => look)),
      ),
    ),
  );
  const key = [
    looks.has('marked') && marked && `[ ] ${marked}`,
    looks.has('dropped') && '( ) does not count',
    coloured && `c is a coloured die: it ${coloured}`,
  ];
  const legend = key.filter(Boolean).join(', ');
  return [indented([...aligned(rows, 'l'), ...(legend ? [faint(legend)] : [])])];
}
