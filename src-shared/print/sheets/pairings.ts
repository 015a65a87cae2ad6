import { SIDE_LABELS, SIDES } from '../../base/side';
import { dashed } from '../../base/words';
import { timelineOf, type Match } from '../../match/match';
import { cachedChances } from '../../match/terms';
import { isForfeit, scoreOf, winnerOf } from '../../tournament/play/result';
import type { Tournament } from '../../tournament/tournament';
import { fixturesIn, type Fixture, type Round } from '../../tournament/view/fixture';
import { meetingOf, termsOf } from '../../tournament/view/match';
import type { Meeting } from '../../tournament/view/meeting';
import { dayOf, groupOf } from '../../tournament/view/meeting-words';
import { nowPlaying } from '../../tournament/view/now-playing';
import { idleNote, rematchNotice } from '../../tournament/view/round-notes';
import type { Booklet } from '../draw/booklet';
import { flowTable, type PrintedCell, type PrintedColumn, type PrintedRow } from '../draw/table';
import { describeTerms } from './entries';

function columnsFor({ neutral, seated, dated }: RoundContext): PrintedColumn[] {
  const station = { head: 'Table', width: 44, style: { role: 'figures', size: 14 } } as const;
  return [
    ...(seated ? [station] : []),
    { head: 'Match', width: 62, style: { role: 'figures', size: 11 } },
    ...(dated ? [{ head: 'Date', width: 76, style: { size: 8.5 } }] : []),
    { head: neutral ? 'Team' : SIDE_LABELS.home },
    { head: neutral ? 'Opponent' : SIDE_LABELS.visitor },
    { head: 'Result', width: 104, style: { align: 'right', size: 10.5 } },
  ];
}

/** A table for each round. A result still to come is left blank, to be written in. */
export function flowPairings(
  booklet: Booklet,
  tournament: Tournament,
  rounds: readonly Round[],
  { chances, matches }: { readonly chances: boolean; readonly matches: readonly Match[] },
): void {
  const begun = matches.filter((match) => !match.outcome && match.log !== '');
  const standing = standingNotes(tournament, begun);
  for (const round of rounds) {
    const fixtures = fixturesIn(tournament, round).filter(({ status }) => status !== 'unneeded');
    const known = fixtures.some(({ seats }) => seats.some(({ kind }) => kind === 'team'));
    if (!known && rounds.length > 1) continue;
    const meetings = fixtures.flatMap((fixture) => fixture.meetings);
    const neutral = meetings.length > 0 ? meetings.every((each) => each.neutral) : round.neutral;
    const seated = Boolean(tournament.stations) && meetings.some(({ result }) => !result);
    const dated = fixtures.some((fixture) => dayOf(fixture) !== '');
    const context = { chances, neutral, seated, dated, standing };
    const rows = fixtures.flatMap((fixture) => rowsOf(tournament, fixture, context));
    const title = round.bestOf > 1 ? `${round.name} · best of ${round.bestOf}` : round.name;
    flowTable(
      booklet,
      title,
      { columns: columnsFor(context), rows },
      [idleNote(tournament, round), rematchNotice(tournament, round)].filter(Boolean).join(' '),
    );
  }
}

/** By meeting id: "In play, 31–28" for each that is, and "Up next" for the head of the queue. */
function standingNotes(tournament: Tournament, begun: readonly Match[]): Map<string, string> {
  const { sport } = tournament;
  const byMeeting = new Map(begun.map((match) => [meetingOf(tournament, match)?.id ?? '', match]));
  const { playing, queue } = nowPlaying(tournament, byMeeting.keys(), 1);
  const notes = new Map<string, string>();
  for (const { id } of playing.flatMap(({ meeting }) => meeting ?? [])) {
    const match = byMeeting.get(id);
    const timeline = match && timelineOf(sport, match);
    const score = timeline?.ok && dashed(sport.score(timeline.value.state).scoreline);
    notes.set(id, score ? `In play, ${score}` : 'In play');
  }
  const next = queue[0]?.meeting;
  if (next && playing.length > 0) notes.set(next.id, 'Up next');
  return notes;
}

interface RoundContext {
  readonly chances: boolean;
  /** The whole round is on neutral ground, so no match of it need say so. */
  readonly neutral: boolean;
  /** Whether it has a column for tables. That of a queued match is blank, to be written in. */
  readonly seated: boolean;
  /** Whether it has a column of dates. */
  readonly dated: boolean;
  readonly standing: ReadonlyMap<string, string>;
}

function rowsOf(tournament: Tournament, fixture: Fixture, context: RoundContext): PrintedRow[] {
  const meetings = fixture.meetings.map((meeting) =>
    meetingRow(tournament, fixture, meeting, context),
  );
  if (meetings.length > 0 && fixture.status !== 'walkover') return meetings;
  const seats = fixture.seats.map((seat): PrintedCell => {
    if (seat.kind !== 'team') return { text: seat.label, soft: true };
    const note = seat.withdrawn ? 'Withdrawn' : undefined;
    return { text: seat.label, colour: seat.entrant.colour, strong: seat.won, note };
  });
  const result = fixture.status === 'walkover' ? 'Walkover' : '';
  return [
    ...meetings,
    {
      cells: [
        ...(context.seated ? [''] : []),
        ...placeCells(fixture, '', context),
        ...seats,
        result,
      ],
    },
  ];
}

function meetingRow(
  tournament: Tournament,
  fixture: Fixture,
  meeting: Meeting,
  context: RoundContext,
): PrintedRow {
  const { chances, neutral, seated, standing } = context;
  const { sport } = tournament;
  const { result } = meeting;
  const matchup = termsOf(tournament, meeting);
  const odds = chances && !result ? cachedChances(sport, matchup) : null;
  const notes = describeTerms(sport, matchup.handicaps, odds);
  const teams = SIDES.map((side): PrintedCell => {
    const { name, colour } = meeting.teams[side];
    return { text: name, colour, strong: winnerOf(result) === side, note: notes[side] };
  });
  const remarks = [
    standing.get(meeting.id),
    meeting.neutral && !neutral && 'Neutral ground',
    result?.kind === 'draw' && result.score.scoreline && 'Drawn',
    meeting.upset && 'Upset',
    scoreOf(result)?.overtimes && sport.overtimeBadge,
  ];
  const forfeit = winnerOf(result) ? 'Forfeit' : 'Both forfeited';
  const text = isForfeit(result) ? forfeit : scoreText(meeting);
  const score = { text, strong: true, note: remarks.filter(Boolean).join(' · ') };
  const series = fixture.round.bestOf > 1 ? `, game ${meeting.number}` : '';
  const station = seated ? [{ text: String(meeting.station ?? ''), strong: true }] : [];
  return { cells: [...station, ...placeCells(fixture, series, context), ...teams, score] };
}

/** A winner that was just picked has no score to show. */
function scoreText({ teams, result }: Meeting): string {
  const score = scoreOf(result);
  if (!score || score.scoreline) return dashed(score?.scoreline ?? '');
  const winner = winnerOf(result);
  return winner ? `${teams[winner].short} won` : 'Drawn';
}

/** Its number, with its group or region, and its date where there is a column for that. */
function placeCells(fixture: Fixture, suffix: string, { dated }: RoundContext): PrintedCell[] {
  const number = { text: `${fixture.number ?? '–'}${suffix}`, note: groupOf(fixture) };
  return dated ? [number, { text: dayOf(fixture) }] : [number];
}
