import type { Match } from '../match/match';
import { ok, refuse, type Result } from '../result';
import { perSide } from '../side';
import { sportById } from '../sports/list';
import type { Settings } from '../sports/settings';
import type { Sport } from '../sports/sport';
import type { Tournament } from '../tournament/tournament';
import { findRound } from '../tournament/view/fixture';
import { Overflow, type Booklet } from './draw/booklet';
import { formatFault } from './offer';
import { SHEETS, type PrintRequest, type Subject } from './request';
import { flowBoxScores, flowCompactScores } from './sheets/box-score';
import { matchEntry, sheetGame } from './sheets/entries';
import { addRulesCard } from './sheets/rules-card';
import { flowBlankGames, flowGames } from './sheets/score-sheet';
import { TournamentBook } from './tournament-book';
import { isolated } from './type/direction';

/** Fills the booklet with what was asked for, and returns the document's title. */
export function compose(
  booklet: Booklet,
  request: PrintRequest,
  progress: (done: number) => void,
): Result<string> {
  try {
    return fill(booklet, request, progress);
  } catch (error) {
    if (!(error instanceof Overflow)) throw error;
    return refuse('This is too much for one PDF. Print a shorter sheet, or one round at a time.');
  }
}

function fill(
  booklet: Booklet,
  request: PrintRequest,
  progress: (done: number) => void,
): Result<string> {
  const { subject, sheet, chances: charts = true } = request;
  const titled = (name: string): Result<string> => ok(`${name} – ${SHEETS[sheet].label}`);

  if (subject.kind === 'sport' || sheet === 'rules-card' || sheet === 'blank-sheet') {
    const { sport, rules } = gameOf(subject);
    if (sheet === 'rules-card') addRulesCard(booklet, sport);
    else addBlankSheet(booklet, sport, { ...sport.rules.defaults, ...rules });
    return titled(sport.name);
  }
  if (subject.kind === 'match') {
    const { home, visitor } = addMatch(booklet, request, subject.match, subject.tournament).teams;
    return titled(`${home.name} v ${visitor.name}`);
  }

  const { tournament, matches } = subject;
  const round =
    SHEETS[sheet].byRound && subject.round ? findRound(tournament, subject.round) : null;
  if (round === undefined) return refuse(`This tournament has no round “${subject.round}”.`);
  const fault =
    formatFault(sheet, tournament) ??
    new TournamentBook(booklet, tournament, { matches, round, charts, progress }).add(sheet);
  if (fault) return refuse(fault);
  return titled(round ? `${tournament.name} – ${round.name}` : tournament.name);
}

function gameOf(subject: Subject): { sport: Sport; rules: Settings | undefined } {
  if (subject.kind === 'match') {
    return { sport: sportById(subject.match.sport), rules: subject.match.terms.rules };
  }
  const { sport, rules } = subject.kind === 'sport' ? subject : subject.tournament;
  return { sport: sportById(sport), rules };
}

function addBlankSheet(booklet: Booklet, sport: Sport, rules: Settings): void {
  const detail = sport.rules.describe(rules) || sport.tagline;
  booklet.open({ title: sport.name, chapter: 'Score sheet', detail });
  flowBlankGames(
    booklet,
    sport.blankSheet(
      rules,
      perSide(() => sport.handicap.defaults),
    ),
  );
}

/** Returns the match under the names that it was printed with. */
function addMatch(
  booklet: Booklet,
  { sheet, chances = true }: PrintRequest,
  stored: Match,
  tournament?: Tournament,
): Match {
  const entry = matchEntry(stored, tournament);
  const { match } = entry;
  const sport = sportById(match.sport);
  const rules = sport.rules.describe({ ...sport.rules.defaults, ...match.terms.rules });
  booklet.open({
    title:
      tournament?.name ??
      `${isolated(match.teams.home.name)} v ${isolated(match.teams.visitor.name)}`,
    chapter: sheet === 'score-sheet' ? 'Score sheet' : 'Box score',
    detail: [sport.name, rules].filter(Boolean).join(' · '),
  });
  if (sheet === 'score-sheet') flowGames(booklet, [sheetGame(entry.title, match)]);
  else if (sheet === 'compact') flowCompactScores(booklet, [entry]);
  else flowBoxScores(booklet, [entry], chances);
  return match;
}
