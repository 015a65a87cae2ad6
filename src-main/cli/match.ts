import { unwrap } from '../../src-shared/base/result';
import { SIDES } from '../../src-shared/base/side';
import { formatChance } from '../../src-shared/base/words';
import { chancesAt } from '../../src-shared/match/chances';
import { namesOf, simulated, timelineOf } from '../../src-shared/match/match';
import { formatChances } from '../../src-shared/odds/chance-words';
import { aligned } from '../../src-shared/share/text/aligned';
import type { Terms } from '../../src-shared/sports/core/sport';
import { boxScoreText, headline, lineScore, standing } from './box-score';
import type { Flags } from './flags';
import { pdfOptionsOf, writePdf, type VerbReport } from './output';
import { positionOf, type Position } from './position';
import { ratingFlagsGiven } from './rating-flags';
import { blocks, faint, indented } from './text';

export async function matchVerb(flags: Flags): Promise<VerbReport> {
  const warnings: string[] = [];
  const pdf = pdfOptionsOf(flags, 'match');
  const start = positionOf(flags, true, warnings);
  const position = start.scripted ? start : playedThrough(start);
  const { sport, match, timeline } = position;
  // With `--dice` or `--points` nothing is rolled, so a seed is reported only if one was given.
  const seed = start.scripted && !flags.has('--seed') ? null : match.seed;
  warnings.push(...(await writePdf(pdf, { kind: 'match', match })));
  return {
    warnings,
    json() {
      const { finished, winner, scoreline, periods, totals, extras } = sport.score(timeline.state);
      return {
        sport: sport.id,
        seed,
        names: namesOf(match),
        finished,
        drawn: finished && winner === null,
        winner,
        scoreline,
        totals,
        periods: periods.map(({ label, home, visitor }) => ({ label, home, visitor })),
        next: sport.prompt(timeline.state)?.side ?? null,
        ...extras,
        ...chosenHandicaps(flags, position),
      };
    },
    text: () => blocks([...boxScoreText(position), start.scripted ? [] : [faint(`Seed ${seed}`)]]),
  };
}

/** Where ratings chose the handicaps, the JSON says which. */
function chosenHandicaps(flags: Flags, { match }: Position): Partial<Pick<Terms, 'handicaps'>> {
  return ratingFlagsGiven(flags).length > 0 ? { handicaps: match.terms.handicaps } : {};
}

function playedThrough(position: Position): Position {
  const { sport } = position;
  const match = unwrap(simulated(sport, position.match, position.match.updatedAt));
  return { ...position, match, timeline: unwrap(timelineOf(sport, match)) };
}

export async function matchOddsVerb(flags: Flags): Promise<VerbReport> {
  const warnings: string[] = [];
  const pdf = pdfOptionsOf(flags, 'match');
  const position = positionOf(flags, false, warnings);
  const { sport, match, timeline, scripted } = position;
  const exact = chancesAt(sport, timeline.state);
  const drawable = sport.canDraw(match.terms.rules);
  const figures = sport.odds.figures(timeline.state);
  warnings.push(...(await writePdf(pdf, { kind: 'match', match })));
  return {
    warnings,
    json: () => ({
      home: exact.home,
      ...(drawable && { draw: exact.draw }),
      visitor: exact.visitor,
      ...Object.fromEntries(figures.map(({ key, value }) => [key, value])),
      ...chosenHandicaps(flags, position),
    }),
    text() {
      const names = namesOf(match);
      const chances = formatChances(exact, 2);
      const rows = [
        ...SIDES.map((side) => [`Chance for ${names[side]}`, chances[side]]),
        ...(exact.draw > 0 ? [['Chance of a draw', formatChance(exact.draw, 2)]] : []),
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
