import { at } from '../../base/arrays';
import { other, perSide, type PerSide } from '../../base/side';
import { matchIdOf } from '../../match/match-id';
import { isUnderdog } from '../../match/upset';
import type { FixtureKey, Plan, Round, Section, Stage } from '../layout/plan';
import { isResult, meetingKey, type MeetingPlace, type MeetingRef } from '../play/events';
import { isForfeit, winnerOf, type MeetingResult } from '../play/result';
import { firstUnplayed } from '../play/series';
import type { Entrant, EntrantKey } from '../setup/entrant';
import { entrantIn, entrantOf, type Tournament } from '../tournament';
import { drawChanceOf, winnerChanceOf } from './chance';

/** One scheduled match between two known entrants. A fixture has one, or several in a series. */
export interface Meeting {
  /** The fixture's id, with the meeting's number after it in a series: "k2.1", "k3.1.2". */
  readonly id: string;
  /** The id of its stored `Match`. */
  readonly matchId: string;
  readonly fixture: FixtureKey;
  /** From 1 within the series. */
  readonly number: number;
  /** "Match 5", "Match 7, game 2" */
  readonly title: string;
  readonly stage: Stage;
  readonly section: Section;
  readonly round: Round;
  /** YYYY-MM-DD, if the schedule gives one. */
  readonly date: string | null;
  readonly teams: PerSide<Entrant>;
  /** Nobody is at home: the two sides are only first and second. */
  readonly neutral: boolean;
  /** Null while it is still to be played. */
  readonly result: MeetingResult | null;
  /** The chance that its winner had before the first roll. Null unless it was won by play. */
  readonly winnerChance: number | null;
  /** Won by an underdog: see `isUnderdog`. */
  readonly upset: boolean;
  /** Whether its handicaps were set by hand. */
  readonly overridden: boolean;
  /** The table that it is being played at, from 1. Null while it is queued, and once it is over. */
  readonly station: number | null;
}

export function fixtureIdOf(plan: Plan, fixture: FixtureKey): string {
  const roundId = plan.movedFrom.get(fixture) ?? at(plan.places, fixture).round.id;
  return `${roundId}.${at(plan.numbersInRound, fixture)}`;
}

/** What the id of a meeting names. The id of a fixture names its first meeting. */
export function parseId({ fixturesById, dropped }: Plan, id: string): MeetingPlace | null {
  const [, roundId = '', inRound, inSeries = '1'] =
    /^(\w+)\.([1-9]\d*)(?:\.([1-7]))?$/.exec(id) ?? [];
  const fixture = fixturesById.get(roundId)?.[Number(inRound) - 1];
  return fixture === undefined || dropped.has(fixture)
    ? null
    : { fixture, index: Number(inSeries) - 1 };
}

/** The seed shown beside an entrant: its line, or in play-offs the seed that its table earned it. */
export function shownSeed(
  tournament: Tournament,
  fixture: FixtureKey,
  entrant: EntrantKey,
): number {
  const { plan, tablePlaces } = tournament.journal.state;
  const ranked = plan.groups.length === 1 || Boolean(plan.playoffs?.seats.length);
  const reseeded = ranked && at(plan.places, fixture).stage.kind === 'bracket';
  return reseeded ? at(tablePlaces, entrant) + 1 : entrantOf(tournament, entrant).line;
}

/** Whether the lower seed won a meeting by play. After several groups, the first seeding counts. */
export function lowerSeedWon(tournament: Tournament, { fixture, teams, result }: Meeting): boolean {
  if (result?.kind !== 'win') return false;
  const [winner, loser] = [teams[result.winner], teams[other(result.winner)]];
  if (tournament.journal.plan.groups.length > 1) return winner.line > loser.line;
  return shownSeed(tournament, fixture, winner.key) > shownSeed(tournament, fixture, loser.key);
}

/** For a meeting that has a result, or belongs to a fixture that is ready. */
export function meetingAt(tournament: Tournament, { fixture, index }: MeetingPlace): Meeting {
  const { state, plan } = tournament.journal;
  const { stage, section, round } = at(plan.places, fixture);
  const ref = state.meeting(fixture, index);
  const event = state.seriesOf(fixture)[index];
  const winnerChance = winnerChanceOf(tournament, event);
  const call = tournament.stations?.calls.find((each) => each.fixture === fixture);
  const inSeries = round.bestOf > 1;
  const id = fixtureIdOf(plan, fixture) + (inSeries ? `.${index + 1}` : '');
  return {
    id,
    matchId: matchIdOf(tournament.id, id),
    fixture,
    number: index + 1,
    title: `Match ${plan.numbers[fixture]}${inSeries ? `, game ${index + 1}` : ''}`,
    stage,
    section,
    round,
    date: plan.dates.get(fixture) ?? null,
    teams: perSide((side) => entrantIn(tournament, ref, ref[side])),
    neutral: state.isNeutral(ref),
    result: event?.result ?? null,
    winnerChance,
    upset: isUnderdog(winnerChance, drawChanceOf(tournament, event)),
    overridden: Boolean(state.handicaps.get(meetingKey(ref))?.handicaps),
    station: event ? null : (call?.station ?? null),
  };
}

/** The entrant that won a meeting, by play or by forfeit, if one did. */
export function winningEntrant({
  teams,
  result,
}: Pick<Meeting, 'teams' | 'result'>): Entrant | undefined {
  const side = winnerOf(result);
  return side && teams[side];
}

/** How the journal names a meeting. */
export function refOf({ fixture, number, teams }: Meeting): MeetingRef {
  return { fixture, index: number - 1, home: teams.home.key, visitor: teams.visitor.key };
}

/** The meeting that a fixture is ready for. */
export function openMeeting(tournament: Tournament, fixture: FixtureKey): Meeting | null {
  const { state } = tournament.journal;
  if (state.statuses[fixture] !== 'ready') return null;
  return meetingAt(tournament, { fixture, index: firstUnplayed(state.seriesOf(fixture)) });
}

/** A meeting that has a result or is ready to be played. */
export function findMeeting(tournament: Tournament, id: string): Meeting | null {
  const { state, plan } = tournament.journal;
  const place = parseId(plan, id);
  if (!place) return null;
  const found = state.seriesOf(place.fixture)[place.index]
    ? meetingAt(tournament, place)
    : openMeeting(tournament, place.fixture);
  return found?.id === id ? found : null;
}

/** The first meeting still to play, or null when all is over. */
export function nextMeeting(tournament: Tournament): Meeting | null {
  const fixture = tournament.journal.state.firstOpen();
  return fixture === null ? null : openMeeting(tournament, fixture);
}

/** Every meeting that could be played now, in the order of the schedule. */
export function readyMeetings(tournament: Tournament): Meeting[] {
  return tournament.journal.plan.order.flatMap((fixture) => openMeeting(tournament, fixture) ?? []);
}

/** Meetings with a score, in the order they were played. A corrected one keeps its place. */
export function playedMeetings(tournament: Tournament): Meeting[] {
  return tournament.journal.events
    .filter(isResult)
    .filter(({ result }) => !isForfeit(result))
    .map(({ meeting }) => meetingAt(tournament, meeting));
}
