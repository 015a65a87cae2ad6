import { formatCount } from '../../base/words';
import { hasNoDice, type Match } from '../../match/match';
import { boxContentsOf } from '../../print/sheets/box-contents';
import { matchEntry } from '../../print/sheets/entries';
import type { Tournament } from '../../tournament/tournament';
import { roundsOf } from '../../tournament/view/fixture';
import { agreesWith } from '../../tournament/view/match';
import { resultLinesOf, type ResultLine } from '../result-line';
import { boxScoreMarkup, lineScoreMarkup } from './box-score';
import { htmlOf, type Markup } from './markup';

/** What keeps a page small enough to open quickly on a phone. */
export interface PageLimits {
  /** Matches with all their dice and statistics, and the characters that those may take. */
  readonly boxScores: number;
  readonly boxScoreSize: number;
  /** Matches with at least a line score. */
  readonly lineScores: number;
  /** Fixtures in the lists of results. One that has a note is listed whatever the count. */
  readonly results: number;
}

export const PAGE_LIMITS: PageLimits = {
  boxScores: 500,
  boxScoreSize: 2_000_000,
  lineScores: 6000,
  results: 20_000,
};

export interface ListedResult extends ResultLine {
  /** One for each of its meetings that has a stored match. */
  readonly games: readonly ListedGame[];
}

interface ListedGame {
  readonly number: number;
  readonly note: string | undefined;
  readonly box: Markup | null;
}

/** How much of each fixture a page shows. */
export interface Coverage {
  /** By tournament, and then by fixture key. */
  readonly results: ReadonlyMap<Tournament, ReadonlyMap<number, ListedResult>>;
  /** Tells the reader what was left out. Empty if nothing was. */
  readonly omissions: readonly string[];
}

/** Past a limit, brackets come before tables, and the latest results before the earliest. */
export function coverageOf(
  tournaments: readonly Tournament[],
  matches: readonly Match[],
  limits: PageLimits,
): Coverage {
  const stored = new Map(matches.map((match) => [match.id, match]));
  const results = new Map(tournaments.map((each) => [each, new Map<number, ListedResult>()]));
  const count = { rolled: 0, boxScores: 0, size: 0, listed: 0, unlisted: 0 };

  const boxOf = (tournament: Tournament, match: Match): Markup | null => {
    if (hasNoDice(match) || match.log === '' || ++count.rolled > limits.lineScores) return null;
    const contents = boxContentsOf(matchEntry(tournament.sport, match, tournament));
    if (count.boxScores >= limits.boxScores || count.size >= limits.boxScoreSize) {
      return lineScoreMarkup(contents);
    }
    const box = boxScoreMarkup(contents);
    count.boxScores++;
    count.size += htmlOf(box).length;
    return box;
  };

  for (const { tournament, line } of ranked(tournaments)) {
    const played = line.fixture.meetings.flatMap(({ number, matchId }) => {
      const match = stored.get(matchId);
      return match && agreesWith(tournament, match) ? { number, match } : [];
    });
    if (count.listed >= limits.results && !played.some(({ match }) => match.note)) {
      count.unlisted++;
      continue;
    }
    count.listed++;
    const games = played.map(({ number, match }) => {
      return { number, note: match.note, box: boxOf(tournament, match) };
    });
    results.get(tournament)?.set(line.fixture.key, { ...line, games });
  }

  const omissions = [
    count.rolled > count.boxScores &&
      `To keep this page small, only ${formatCount(count.boxScores)} matches have their dice and statistics: those of the brackets, and then the latest.`,
    count.rolled > limits.lineScores && `Line scores stop after ${formatCount(limits.lineScores)}.`,
    count.unlisted > 0 &&
      `The lists of results leave out ${formatCount(count.unlisted)} of the matches. The tables count them all.`,
  ];
  return { results, omissions: omissions.filter((text) => text !== false) };
}

/** Every fixture that has a team in it, the one most worth showing first. */
function ranked(
  tournaments: readonly Tournament[],
): { tournament: Tournament; line: ResultLine }[] {
  const all = tournaments.flatMap((tournament) =>
    roundsOf(tournament)
      .flatMap((round) => resultLinesOf(tournament, round))
      .filter(({ seats }) => seats.some(({ kind }) => kind === 'team'))
      .map((line) => ({ tournament, line })),
  );
  const rankOf = ({ fixture: { status, round } }: ResultLine): number =>
    status === 'ready' || status === 'waiting' ? 2 : round.inBracket ? 0 : 1;
  const toCome = all.filter(({ line }) => rankOf(line) === 2);
  const over = all.filter(({ line }) => rankOf(line) < 2).reverse();
  return [...over.sort((a, b) => rankOf(a.line) - rankOf(b.line)), ...toCome];
}
