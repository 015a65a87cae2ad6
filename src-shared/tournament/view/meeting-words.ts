import { formatDay } from '../../base/dates';
import { other, perSide, SIDE_LABELS, type Side } from '../../base/side';
import { counted, dashed, formatChance, inProse, listed, winnerFirst } from '../../base/words';
import type { Sport } from '../../sports/core/sport';
import { isTyped, scoreOf } from '../play/result';
import type { Entrant } from '../setup/entrant';
import type { Tournament } from '../tournament';
import { pathOf, type Fixture, type Seat } from './fixture';
import { shownSeed, type Meeting } from './meeting';
import { venueBadge } from './venue-note';

/** "Owls beat Bears 94–88", "Ada beat Bruno 6–4 7–5". */
export function describeMeeting({ teams, result }: Meeting): string {
  const names = perSide((side) => inProse(teams[side].name));
  if (!result) return `${names.home} v ${names.visitor}`;
  if (result.kind === 'draw') {
    return `${names.home} drew with ${names.visitor} ${dashed(result.score.scoreline)}`.trimEnd();
  }
  if (result.kind === 'double-forfeit') return `${names.home} and ${names.visitor} both forfeited`;
  const how =
    result.kind === 'win' ? winnerFirst({ ...result.score, winner: result.winner }) : 'by forfeit';
  return `${names[result.winner]} beat ${names[other(result.winner)]} ${how}`.trimEnd();
}

/** The full score of a single meeting whose headline figures, such as sets, do not tell it all. */
export function detailOf({ round, meeting }: Fixture): string {
  const result = meeting?.result;
  if (round.bestOf > 1 || result?.kind !== 'win') return '';
  const { scoreline, totals } = result.score;
  const plain = scoreline === `${totals.home}-${totals.visitor}`;
  return plain ? '' : winnerFirst({ winner: result.winner, scoreline });
}

/** Its group or region, if any. The sides of a double knockout are in their rounds' names. */
export function groupOf({ section }: Pick<Fixture, 'section'>): string {
  return section.kind === 'region' || section.kind === 'group' ? section.name : '';
}

/** "East · Round of 16" */
export function placeOf(where: Pick<Fixture, 'section' | 'round' | 'date'>): string {
  return [groupOf(where), where.round.name, dayOf(where)].filter(Boolean).join(' · ');
}

/** "Sat 4 Nov 2023". Empty if it has no date, or its round's name gives it already. */
export function dayOf({ round, date }: Pick<Fixture, 'round' | 'date'>): string {
  const day = date ? formatDay(date) : '';
  return day === round.name ? '' : day;
}

export function titleOf({ number }: Fixture): string {
  return number === null ? 'Bye' : `Match ${number}`;
}

/** A fixture's seats, with Home first. */
export function homeFirst({ seats }: Fixture): readonly Seat[] {
  const [, lower] = seats;
  return lower.kind === 'team' && lower.side === 'home' ? seats.toReversed() : seats;
}

export interface FixtureFlag {
  readonly text: string;
  readonly tone: 'plain' | 'accent' | 'good' | 'warn' | 'ink';
}

/** The badges shown on a fixture, such as "Upset" or "Best of 3". */
export function flagsOf(
  fixture: Fixture,
  sport: Sport,
  next: boolean,
  begun: boolean,
): FixtureFlag[] {
  const { status, meeting, round } = fixture;
  const single = round.bestOf === 1 ? meeting?.result : null;
  const overtimes = scoreOf(single)?.overtimes ?? 0;
  const venue = venueBadge(fixture.stage, (meeting ?? round).neutral);
  const playing = playingFlag(fixture, begun);
  const flags: [unknown, string, FixtureFlag['tone']][] = [
    [round.bestOf > 1 && fixture.number, `Best of ${round.bestOf}`, 'plain'],
    [fixture.number && venue, venue, 'plain'],
    [fixture.ifNeeded, 'If needed', 'plain'],
    [status === 'unneeded', 'Not needed', 'plain'],
    [status === 'drawn', 'Drawn', 'plain'],
    [status === 'walkover', 'Walkover', 'plain'],
    [status === 'forfeit', fixture.winner ? 'Forfeit' : 'Double forfeit', 'plain'],
    [isTyped(single) && !sport.scoresOnly, 'No dice', 'plain'],
    [overtimes, overtimeBadge(sport, overtimes), 'ink'],
    [fixture.upset, 'Upset', 'warn'],
    [playing, playing, 'good'],
    [next && !playing, 'Next', 'accent'],
  ];
  return flags.filter(([worn]) => worn).map(([, text, tone]) => ({ text, tone }));
}

/** "Table 2" for a fixture at a table, "In play" for any other that was begun, or else nothing. */
export function playingFlag({ meeting }: Fixture, begun: boolean): string {
  if (meeting?.station) return `Table ${meeting.station}`;
  return begun ? 'In play' : '';
}

/** "Home" or "Visitors", and nothing on neutral ground. */
export function roleOf({ neutral }: Pick<Meeting, 'neutral'>, side: Side): string {
  return neutral ? '' : SIDE_LABELS[side];
}

/** All that a card shows, in words. `chances` go with the seats. */
export function spokenFixture(
  fixture: Fixture,
  flags: readonly FixtureFlag[],
  chances: readonly (string | null)[],
): string {
  const spoken = (seat: Seat, place: number): string => {
    if (seat.kind !== 'team') return seat.label;
    const notes = [
      `seed ${seat.seed}`,
      seat.atHome && SIDE_LABELS.home,
      chances[place] && `${chances[place]} chance`,
      seat.withdrawn && 'withdrawn',
      seat.won && fixture.status !== 'bye' && 'winner',
    ];
    const score = seat.score === null ? '' : ` ${seat.score}`;
    return `${seat.label}${score} (${notes.filter(Boolean).join(', ')})`;
  };
  const heading = `${titleOf(fixture)}, ${placeOf(fixture)}: ${fixture.seats.map(spoken).join(' v ')}`;
  return [heading, detailOf(fixture), ...flags.map(({ text }) => text)].filter(Boolean).join('. ');
}

/** What to say of a fixture that has no meeting to show. */
export function describeIdle({ status, winner, ifNeeded, seats }: Fixture): string {
  if (ifNeeded) return 'Played only if the unbeaten team loses the grand final.';
  if (status === 'unneeded') return 'This match is not needed.';
  if (status === 'walkover') {
    return winner ? `${winner.name} won by walkover.` : 'Neither side could play.';
  }
  if (winner) return `${winner.name} had a bye.`;
  return seats.some(({ kind }) => kind === 'bye')
    ? 'Whoever arrives here goes straight on.'
    : 'It can be played once both teams are known.';
}

/** "Seed 3, with 3 wins. Final: Owls beat Bears 94–88." */
export function describeTitle(tournament: Tournament, champion: Entrant): string {
  const path = pathOf(tournament, champion).filter(({ status }) => status !== 'bye');
  const wins = path.filter(({ winner }) => winner?.key === champion.key).length;
  const draws = path.filter(({ status }) => status === 'drawn').length;
  const losses = path.length - wins - draws;
  const figures = [
    counted(wins, 'win'),
    ...(draws > 0 ? [counted(draws, 'draw')] : []),
    ...(losses > 0 ? [counted(losses, 'loss', 'losses')] : []),
  ];
  const final = path.at(-1);
  const seed = final ? shownSeed(tournament, final.key, champion.key) : champion.line;
  const run = `Seed ${seed}, with ${listed(figures)}${losses > 0 ? '' : ', unbeaten'}.`;
  return final?.stage.kind === 'bracket'
    ? `${run} ${final.round.name}: ${describeFixture(final)}.`
    : run;
}

/** How a fixture stands: its meeting, its series, or why it has neither. */
export function describeFixture(fixture: Fixture): string {
  const { meeting, round, status, seats, winner } = fixture;
  if (meeting && (round.bestOf === 1 || status === 'forfeit')) return describeMeeting(meeting);
  const [won, lost] = seats[1].kind === 'team' && seats[1].won ? [seats[1], seats[0]] : seats;
  if (status === 'played' && won.kind === 'team' && lost.kind === 'team') {
    return `${inProse(won.label)} beat ${inProse(lost.label)} by ${counted(won.score ?? 0, 'game')} to ${lost.score}`;
  }
  if (winner) return `${inProse(winner.name)} had a ${status === 'bye' ? 'bye' : 'walkover'}`;
  return seats.map(({ label }) => inProse(label)).join(' v ');
}

/** The line under a meeting's scoreboard. Empty before an ordinary meeting begins. */
export function describeStanding(meeting: Meeting, sport: Sport, begun: boolean): string {
  const overtimes = scoreOf(meeting.result)?.overtimes;
  const parts = [
    begun && 'Half played',
    meeting.result && describeMeeting(meeting),
    overtimes && overtimeBadge(sport, overtimes),
    meeting.upset && `An upset, from a ${formatChance(meeting.winnerChance ?? 0)} chance!`,
    meeting.neutral && 'Neutral ground',
    isTyped(meeting.result) && !sport.scoresOnly && 'Typed in, with no dice',
    meeting.overridden && 'Handicaps set for this match only',
  ];
  return parts.filter(Boolean).join(' · ');
}

function overtimeBadge(sport: Sport, overtimes: number): string {
  return overtimes > 1 ? `${sport.overtimeBadge} ×${overtimes}` : sport.overtimeBadge;
}
