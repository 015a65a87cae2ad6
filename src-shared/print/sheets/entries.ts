import { perSide, type PerSide, type Side } from '../../base/side';
import { isolated } from '../../base/text-direction';
import { formatChance } from '../../base/words';
import type { Chances } from '../../match/chances';
import { newMatch, type Match } from '../../match/match';
import { isUpset } from '../../match/upset';
import type { Sport } from '../../sports/core/sport';
import { sideLabelsOf } from '../../sports/core/sport-words';
import type { Badge } from '../../teams/team';
import { isForfeit, scoreOf, winnerOf } from '../../tournament/play/result';
import type { Tournament } from '../../tournament/tournament';
import { fixtureAt, fixturesIn, type Fixture, type Round } from '../../tournament/view/fixture';
import { meetingOf, matchSetupOf, withCurrentNames } from '../../tournament/view/match';
import type { Meeting } from '../../tournament/view/meeting';
import type { BoxEntry, PlayedEntry } from './box-contents';
import type { SheetMatch } from './score-grid';

/** Turns a tournament's fixtures into the data for box scores and score sheets. */

/** "Group A · Round 2 · Match 5", and "Table 3" while it is at one. */
export function titleOf(
  {
    section,
    round,
    station,
  }: Pick<Meeting, 'section' | 'round'> & Partial<Pick<Meeting, 'station'>>,
  match: string,
): string {
  const named = section.kind === 'region' || section.kind === 'group';
  return [named && isolated(section.name), round.name, match, station && `Table ${station}`]
    .filter(Boolean)
    .join(' · ');
}

export function matchEntry(
  sport: Sport,
  match: Match,
  tournament: Tournament | undefined,
): PlayedEntry {
  const meeting = tournament && meetingOf(tournament, match);
  if (!meeting) {
    const title = match.tournament ? 'Match' : 'Quick match';
    const upset = isUpset(sport, match);
    return { title, sport, match, upset, neutral: match.neutral === true };
  }
  return meetingEntry(
    sport,
    fixtureAt(tournament, meeting.fixture),
    meeting,
    withCurrentNames(tournament, match),
  );
}

/** Every meeting of those rounds that is over or under way, and every walkover. */
export function boxEntries(
  tournament: Tournament,
  matches: readonly Match[],
  rounds: readonly Round[],
): BoxEntry[] {
  const { sport } = tournament;
  const stored = new Map(matches.map((match) => [match.id, match]));
  const entryOf = (fixture: Fixture, meeting: Meeting): BoxEntry[] => {
    if (isForfeit(meeting.result)) {
      return [
        givenUp(
          titleOf(meeting, meeting.title),
          'Forfeit',
          meeting.teams,
          winnerOf(meeting.result),
          meeting.neutral,
        ),
      ];
    }
    const match = stored.get(meeting.matchId);
    if (match && meetingOf(tournament, match) && (meeting.result || match.log !== '')) {
      return [meetingEntry(sport, fixture, meeting, withCurrentNames(tournament, match))];
    }
    const score = scoreOf(meeting.result);
    if (!score) return [];
    const outcome = { ...score, winner: winnerOf(meeting.result) ?? null };
    const bare = { ...newMatch(matchSetupOf(tournament, meeting, 0)), outcome };
    return [meetingEntry(sport, fixture, meeting, bare)];
  };
  return rounds
    .flatMap((round) => fixturesIn(tournament, round))
    .flatMap((fixture) => [
      ...fixture.meetings.flatMap((meeting) => entryOf(fixture, meeting)),
      ...walkover(fixture),
    ]);
}

/** "Re-rolls 1, 2, 3 · 88% to win", for each side. The chances are null if they are not to be shown. */
export function describeTerms(
  sport: Sport,
  handicaps: Match['terms']['handicaps'],
  chances: Chances | null,
): PerSide<string> {
  return perSide((side) => {
    const own = chances && `${formatChance(chances[side])} to win`;
    return [sport.handicap.describe(handicaps[side]), own].filter(Boolean).join(' · ');
  });
}

export function sheetMatch(
  { sport, title, match, neutral }: Omit<PlayedEntry, 'upset'>,
  chances: Chances | null,
): SheetMatch {
  const { rules, handicaps, first, mustSettle } = match.terms;
  const described = describeTerms(sport, handicaps, chances);
  const terms = perSide(
    (side) => `${neutral ? '' : `${sideLabelsOf(sport)[side]} · `}${described[side]}`,
  );
  const inFull = { ...sport.rules.defaults, ...rules };
  const sheet = sport.blankSheet(inFull, handicaps);
  const drawStands = sport.canDraw(inFull) && !mustSettle;
  const blank = { ...sheet, blocks: sheet.blocks.filter(({ extra }) => !(extra && drawStands)) };
  return { title, blank, neutral, known: { teams: match.teams, terms, first } };
}

function meetingEntry(sport: Sport, fixture: Fixture, meeting: Meeting, match: Match): PlayedEntry {
  const seeds = perSide((side) => {
    const team = meeting.teams[side];
    const seat = fixture.seats.find(
      (each) => each.kind === 'team' && each.entrant.key === team.key,
    );
    return seat?.kind === 'team' ? seat.seed : team.line;
  });
  const { upset, neutral } = meeting;
  return { title: titleOf(meeting, meeting.title), sport, match, seeds, upset, neutral };
}

function walkover(fixture: Fixture): BoxEntry[] {
  const [upper, lower] = fixture.seats;
  if (fixture.status !== 'walkover' || upper.kind !== 'team' || lower.kind !== 'team') return [];
  const winner = upper.won ? 'home' : lower.won ? 'visitor' : undefined;
  const teams = { home: upper.entrant, visitor: lower.entrant };
  return [givenUp(titleOf(fixture, `Match ${fixture.number}`), 'Walkover', teams, winner, true)];
}

function givenUp(
  title: string,
  result: 'Forfeit' | 'Walkover',
  teams: PerSide<Badge>,
  winner: Side | undefined,
  sideless: boolean,
): BoxEntry {
  const reason = result === 'Forfeit' ? 'Forfeited' : 'Withdrew';
  const sides = perSide((side) => ({
    ...teams[side],
    detail: side === winner ? `Won by ${result.toLowerCase()}` : reason,
  }));
  const line = [{ label: 'Final', values: perSide((side) => (side === winner ? 'W' : 'F')) }];
  return {
    board: {
      title,
      badges: [],
      result,
      sides,
      line,
      winner: winner ?? null,
      sideless,
    },
  };
}
