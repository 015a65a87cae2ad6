import { namesOf, type Match } from '../match/match';
import { ok, refuse, type Result } from '../result';
import { perSide } from '../side';
import { sportById } from '../sports/list';
import type { Booklet } from './draw/booklet';
import { SHEETS, type PrintRequest } from './request';
import { flowBoxScores, flowCompactScores } from './sheets/box-score';
import { addRulesCard } from './sheets/rules-card';
import { flowBlankGames, flowGames } from './sheets/score-sheet';
import { isolated } from './type/direction';

/** Fills the booklet with what was asked for, and returns the document's title. */
export function compose(
  booklet: Booklet,
  request: PrintRequest,
  progress: (done: number) => void,
): Result<string> {
  const { subject, sheet } = request;
  const { label } = SHEETS[sheet];
  const { sport: id, rules } =
    subject.kind === 'sport'
      ? subject
      : subject.kind === 'match'
        ? { ...subject.match, ...subject.match.terms }
        : { ...subject.tournament, rules: undefined };
  const sport = sportById(id);
  const full = { ...sport.rules.defaults, ...rules };
  if (sheet === 'rules-card') {
    addRulesCard(booklet, sport);
    return ok(`${sport.name} – ${label}`);
  }
  if (sheet === 'blank-sheet') {
    booklet.open({
      title: sport.name,
      chapter: 'Score sheet',
      detail: sport.rules.describe(full) || sport.tagline,
    });
    flowBlankGames(
      booklet,
      sport.blankSheet(
        full,
        perSide(() => sport.handicap.defaults),
      ),
    );
    return ok(`${sport.name} – ${label}`);
  }
  if (subject.kind === 'sport') return refuse('That sheet needs a match or a tournament.');
  const matches: readonly Match[] = subject.kind === 'match' ? [subject.match] : subject.matches;
  const title =
    subject.kind === 'match'
      ? `${isolated(subject.match.teams.home.name)} v ${isolated(subject.match.teams.visitor.name)}`
      : subject.tournament.name;
  booklet.open({ title, chapter: label, detail: sport.name });
  const entries = matches.map((match) => ({ title: 'Match', match }));
  if (sheet === 'compact') flowCompactScores(booklet, entries);
  else if (sheet === 'score-sheet')
    flowGames(
      booklet,
      matches.map((match) => ({
        title: '',
        names: namesOf(match),
        handicaps: perSide((side) => sport.handicap.describe(match.terms.handicaps[side])),
        blank: sport.blankSheet(match.terms.rules, match.terms.handicaps),
      })),
    );
  else flowBoxScores(booklet, entries, request.chances ?? true, progress);
  return ok(`${title} – ${label}`);
}
