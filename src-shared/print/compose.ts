import { ok, refuse, type Result } from '../base/result';
import { perSide } from '../base/side';
import { isolated } from '../base/text-direction';
import type { Match } from '../match/match';
import { matchupChances } from '../match/terms';
import type { SportCatalogue } from '../sports/core/catalogue';
import type { Settings } from '../sports/core/settings';
import type { Sport } from '../sports/core/sport';
import type { Tournament } from '../tournament/tournament';
import { findRound } from '../tournament/view/fixture';
import { Overflow, type Booklet } from './draw/booklet';
import { forecastTexts } from './forecast';
import { formatFault, hasOddsIn, roundsOf } from './request/offer';
import { SHEETS, type PrintRequest, type PrintSubject } from './request/request';
import type { PlayedEntry } from './sheets/box-contents';
import { flowBoxScores, flowCompactScores } from './sheets/box-score';
import { matchEntry, sheetMatch } from './sheets/entries';
import { addRulesCard } from './sheets/rules-card';
import { flowBlankMatches, flowMatches } from './sheets/score-sheet';
import { TournamentBook } from './tournament-book';

/** Fills the booklet with what was asked for, and returns the document's title. */
export function compose(
  booklet: Booklet,
  request: PrintRequest,
  sports: SportCatalogue,
  progress: (done: number) => void,
): Result<string> {
  try {
    return fill(booklet, request, sports, progress);
  } catch (error) {
    if (!(error instanceof Overflow)) throw error;
    return refuse('This is too much for one PDF. Print a shorter sheet, or one round at a time.');
  }
}

function fill(
  booklet: Booklet,
  request: PrintRequest,
  sports: SportCatalogue,
  progress: (done: number) => void,
): Result<string> {
  const { subject, sheet } = request;
  const chances = (request.chances ?? true) && hasOddsIn(subject);
  const titled = (name: string): Result<string> => ok(`${name} – ${SHEETS[sheet].label}`);

  if (subject.kind === 'sport' || sheet === 'rules-card' || sheet === 'blank-sheet') {
    const { sport, rules: given } = rulesOf(subject, sports);
    const rules = { ...sport.rules.defaults, ...given };
    if (sheet === 'rules-card') addRulesCard(booklet, sport, rules);
    else addBlankSheet(booklet, sport, rules, isNeutral(subject));
    return titled(sport.name);
  }
  if (subject.kind === 'match') {
    const { match, tournament } = subject;
    const { home, visitor } = addMatch(
      booklet,
      { ...request, chances },
      matchEntry(sports.get(match.sport), match, tournament),
      tournament,
    ).teams;
    return titled(`${home.name} v ${visitor.name}`);
  }

  const { tournament, matches } = subject;
  const round =
    SHEETS[sheet].byRound && subject.round ? findRound(tournament, subject.round) : null;
  if (round === undefined) return refuse(`This tournament has no round “${subject.round}”.`);
  const unsuited = formatFault(sheet, tournament);
  if (unsuited) return refuse(unsuited);
  const options = { matches, round, chances, progress };
  booklet.expect(forecastTexts(booklet, tournament, options, sheet));
  const fault = new TournamentBook(booklet, tournament, options).add(sheet);
  if (fault) return refuse(fault);
  return titled(round ? `${tournament.name} – ${round.name}` : tournament.name);
}

function rulesOf(
  subject: PrintSubject,
  sports: SportCatalogue,
): { sport: Sport; rules: Settings | undefined } {
  if (subject.kind === 'match') {
    return { sport: sports.get(subject.match.sport), rules: subject.match.terms.rules };
  }
  if (subject.kind === 'tournament') return subject.tournament;
  return { sport: sports.get(subject.sport), rules: subject.rules };
}

function isNeutral(subject: PrintSubject): boolean {
  if (subject.kind === 'match') return subject.match.neutral === true;
  return subject.kind === 'tournament' && roundsOf(subject.tournament).every((r) => r.neutral);
}

function addBlankSheet(booklet: Booklet, sport: Sport, rules: Settings, neutral: boolean): void {
  const detail = sport.rules.describe(rules) || sport.tagline;
  booklet.open({ title: sport.name, chapter: 'Score sheet', detail });
  flowBlankMatches(
    booklet,
    sport.blankSheet(
      rules,
      perSide(() => sport.handicap.defaults),
    ),
    neutral,
  );
}

/** Returns the match under the names that it was printed with. */
function addMatch(
  booklet: Booklet,
  { sheet, chances = true }: PrintRequest,
  entry: PlayedEntry,
  tournament?: Tournament,
): Match {
  const { sport, match } = entry;
  const rules = sport.rules.describe({ ...sport.rules.defaults, ...match.terms.rules });
  booklet.open({
    title:
      tournament?.name ??
      `${isolated(match.teams.home.name)} v ${isolated(match.teams.visitor.name)}`,
    chapter: sheet === 'score-sheet' ? 'Score sheet' : 'Box score',
    detail: [sport.name, rules].filter(Boolean).join(' · '),
  });
  if (sheet === 'score-sheet') {
    flowMatches(booklet, [sheetMatch(entry, chances ? matchupChances(sport, match.terms) : null)]);
  } else if (sheet === 'compact') flowCompactScores(booklet, [entry]);
  else flowBoxScores(booklet, [entry], chances);
  return match;
}
