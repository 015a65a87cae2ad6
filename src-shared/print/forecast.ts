import { at, sum } from '../base/arrays';
import type { FixtureKey } from '../tournament/layout/plan';
import { hasTables } from '../tournament/setup/format';
import type { Tournament } from '../tournament/tournament';
import { progressOf } from '../tournament/view/progress';
import type { Booklet } from './draw/booklet';
import { hasWallChart, roundsOf } from './request/offer';
import { TournamentBook, type BookOptions, type TournamentSheet } from './tournament-book';

/** The sheets that grow by a block for each fixture. */
type LongPart = 'box-score' | 'compact' | 'score-sheet' | 'pairings';

const SAMPLE = 60;
/** A low guess at its lines among the teams, in the draw and in the final places. */
const PROGRAMME_TEXTS_A_TEAM = 15;

/** Roughly how many pieces of text a sheet will have, in a small part of the time it takes to draw. */
export function forecastTexts(
  like: Booklet,
  tournament: Tournament,
  options: BookOptions,
  sheet: TournamentSheet,
): number {
  const rounds = options.round ? [options.round] : roundsOf(tournament);
  const textsIn = (part: LongPart): number => {
    const shown = rounds.flatMap(({ fixtures }) => fixtures.filter(isShownIn(part, tournament)));
    // So few are as quick to draw as to sample.
    if (shown.length <= 2 * SAMPLE) return 0;
    const step = shown.length / SAMPLE;
    const fixtures = Array.from({ length: SAMPLE }, (_, i) => at(shown, Math.floor(i * step)));
    const trial = like.blank();
    const sampled = { ...options, round: { ...at(rounds, 0), fixtures }, progress: undefined };
    new TournamentBook(trial, tournament, sampled).add(part);
    return trial.texts * step;
  };
  const withTables = sheet === 'tables' || sheet === 'results' || sheet === 'programme';
  return sum([
    ...longPartsOf(sheet, tournament).map(textsIn),
    withTables ? tableTexts(tournament) : 0,
    sheet === 'programme' ? PROGRAMME_TEXTS_A_TEAM * tournament.entrants.length : 0,
  ]);
}

function longPartsOf(sheet: TournamentSheet, tournament: Tournament): LongPart[] {
  switch (sheet) {
    case 'box-score':
    case 'compact':
    case 'score-sheet':
    case 'pairings':
      return [sheet];
    case 'results':
      return ['box-score'];
    case 'programme': {
      const hasPairings = hasTables(tournament.format) && !progressOf(tournament).finished;
      return hasPairings ? ['box-score', 'pairings'] : ['box-score'];
    }
    default:
      return [];
  }
}

function isShownIn(
  part: LongPart,
  { journal: { state } }: Tournament,
): (key: FixtureKey) => boolean {
  if (part === 'score-sheet') return (key) => state.statuses[key] === 'ready';
  if (part === 'pairings') return (key) => state.occupantsOf(key).some((entrant) => entrant >= 0);
  return (key) => state.seriesOf(key).length > 0;
}

/** A cross-table has each score twice, and a wall chart lists each fixture. */
function tableTexts(tournament: Tournament): number {
  if (!hasTables(tournament.format)) return 0;
  const { played, total } = progressOf(tournament);
  return hasWallChart(tournament) ? total : 2 * played;
}
