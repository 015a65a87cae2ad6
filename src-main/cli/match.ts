import { namesOf, simulated, timelineOf } from '../../src-shared/match/match';
import { formatChances } from '../../src-shared/odds/chance-words';
import { unwrap } from '../../src-shared/result';
import { SIDES } from '../../src-shared/side';
import { formatChance } from '../../src-shared/words';
import { boxScoreText, headline, lineScore, standing } from './box-score';
import type { Flags } from './flags';
import { pdfOrderOf, writePdf, type Report } from './output';
import { positionOf, type Position } from './position';
import { aligned, blocks, faint, indented } from './text';

export async function matchVerb(flags: Flags): Promise<Report> {
  const warnings: string[] = [];
  const pdf = pdfOrderOf(flags, 'match');
  const start = positionOf(flags, true, warnings);
  const position = start.scripted ? start : playedThrough(start);
  const { sport, match, timeline } = position;
  // A script rolls no dice, so it draws no seed.
  const seed = start.scripted && !flags.has('--seed') ? null : match.seed;
  warnings.push(...(await writePdf(pdf, { kind: 'match', match })));
  return {
    warnings,
    json() {
      const { winner, scoreline, periods, totals, extras } = sport.score(timeline.state);
      return {
        sport: sport.id,
        seed,
        names: namesOf(match),
        finished: winner !== null,
        winner,
        scoreline,
        totals,
        periods: periods.map(({ label, home, visitor }) => ({ label, home, visitor })),
        next: sport.prompt(timeline.state)?.side ?? null,
        ...extras,
      };
    },
    text: () => blocks([...boxScoreText(position), start.scripted ? [] : [faint(`Seed ${seed}`)]]),
  };
}

function playedThrough(position: Position): Position {
  const match = unwrap(simulated(position.match, position.match.updatedAt));
  return { ...position, match, timeline: unwrap(timelineOf(match)) };
}

export async function matchOddsVerb(flags: Flags): Promise<Report> {
  const warnings: string[] = [];
  const pdf = pdfOrderOf(flags, 'match');
  const position = positionOf(flags, false, warnings);
  const { sport, match, timeline, scripted } = position;
  const home = sport.odds.win(timeline.state);
  const figures = sport.odds.figures(timeline.state);
  warnings.push(...(await writePdf(pdf, { kind: 'match', match })));
  return {
    warnings,
    json: () => ({
      home,
      visitor: 1 - home,
      ...Object.fromEntries(figures.map(({ key, value }) => [key, value])),
    }),
    text() {
      const names = namesOf(match);
      const chances = formatChances(home, 2);
      const rows = [
        ...SIDES.map((side) => [`Chance for ${names[side]}`, chances[side]]),
        ...figures.flatMap(({ label, value }) =>
          typeof value === 'number'
            ? [[label, formatChance(value, 2)]]
            : SIDES.map((side) => [`${label}: ${names[side]}`, formatChance(value[side], 2)]),
        ),
      ];
      return blocks([
        ...headline(position),
        ...(scripted ? [lineScore(position), standing(position)] : []),
        indented(aligned(rows, 'lr')),
        [faint('These chances are exact.')],
      ]);
    },
  };
}
