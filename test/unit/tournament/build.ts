import { unwrap, type Result } from '../../../src-shared/base/result';
import type { Side } from '../../../src-shared/base/side';
import { seededBelow } from '../../../src-shared/dice/seeded';
import { fairPolicy } from '../../../src-shared/handicap/policy';
import { decodeTournament } from '../../../src-shared/library/codec/decode-tournament';
import { encodeTournament } from '../../../src-shared/library/codec/encode-tournament';
import { BUILT_IN_SPORTS } from '../../../src-shared/sports/built-in';
import { newTeam } from '../../../src-shared/teams/team';
import { createTournament } from '../../../src-shared/tournament/edit/create';
import type { Edit } from '../../../src-shared/tournament/edit/edit';
import { typeScore } from '../../../src-shared/tournament/edit/results';
import {
  defaultFormat,
  type Format,
  type FormatKind,
} from '../../../src-shared/tournament/setup/format';
import { defaultSetup, type Setup } from '../../../src-shared/tournament/setup/setup';
import type { Tournament } from '../../../src-shared/tournament/tournament';
import {
  findRound,
  fixturesIn,
  stagesOf,
  type Fixture,
} from '../../../src-shared/tournament/view/fixture';
import {
  findMeeting,
  nextMeeting,
  readyMeetings,
  type Meeting,
} from '../../../src-shared/tournament/view/meeting';
import { sportById, SPORTS } from '../../fixtures/sports';
import { reopened } from '../../fixtures/stored';

export const ORIGIN = { id: 'cup', seed: 7, now: 0 };

/** Teams called T1, T2… with the ids t1, t2… */
export function teams(count: number) {
  return Array.from({ length: count }, (_, index) => newTeam(`t${index + 1}`, `T${index + 1}`));
}

export function setup(
  kind: FormatKind,
  count: number,
  format: Partial<Format> = {},
  rest: Partial<Setup> = {},
) {
  const given = { teams: teams(count), format: defaultFormat(kind, count, format), ...rest };
  return defaultSetup(rest.sport ?? SPORTS[0]!, given);
}

export function make(...args: Parameters<typeof setup>) {
  return unwrap(createTournament(setup(...args), ORIGIN));
}

export function fixtures(tournament: Tournament) {
  return stagesOf(tournament).flatMap(({ rounds }) =>
    rounds.flatMap((round) => fixturesIn(tournament, round)),
  );
}

/** The edit that has a side, or the team of that name, win a game by `margin`. */
export function winning(tournament: Tournament, meetingId: string, winner: string, margin = 10) {
  const { teams } = findMeeting(tournament, meetingId)!;
  if (!['home', 'visitor', teams.home.name, teams.visitor.name].includes(winner)) {
    throw new Error(`${winner} is not in ${meetingId}.`);
  }
  const home = winner === 'home' || winner === teams.home.name;
  const score = home ? `${80 + margin}-80` : `80-${80 + margin}`;
  return unwrap(typeScore(tournament, meetingId, score, 0));
}

export function win(...args: Parameters<typeof winning>) {
  return winning(...args).tournament;
}

/** Results such as "1>2 5": T1 beats T2 by 5. */
export function after(from: Tournament, results: string) {
  return results.split(', ').reduce((t, result) => {
    const [winner, loser, margin = 10] = result.split(/[> ]/).map(Number);
    const meeting = readyMeetings(t).find(({ teams }) =>
      [teams.home.seed, teams.visitor.seed].every((seed) => seed === winner || seed === loser),
    )!;
    return win(t, meeting.id, `T${winner}`, margin);
  }, from);
}

/** Results such as "1 v 2 3-0", with the score in the order of the seeds, whoever is Home. */
export function scored(from: Tournament, results: string) {
  return results.split(', ').reduce((t, result) => {
    const [a, b, first, second] = result.match(/\d+/g)!.map(Number);
    const { id, teams } = readyMeetings(t).find(({ teams }) =>
      [teams.home.seed, teams.visitor.seed].every((seed) => seed === a || seed === b),
    )!;
    const score = teams.home.seed === a ? `${first}-${second}` : `${second}-${first}`;
    return unwrap(typeScore(t, id, score, 0)).tournament;
  }, from);
}

/** The part of a set-up that makes it a fair contest in another sport. */
export function fair(id: string) {
  const sport = sportById(id);
  return { sport, rules: sport.rules.defaults, policy: fairPolicy(sport) };
}

/** The same tournament with its play-offs seeded by the letters of its groups. */
export function asReleased(tournament: Tournament) {
  const format = { ...tournament.format, playoffSeeding: undefined };
  return unwrap(decodeTournament({ ...encodeTournament(tournament), format }, BUILT_IN_SPORTS));
}

export function favourite({ teams }: Meeting): Side {
  return teams.home.seed < teams.visitor.seed ? 'home' : 'visitor';
}

/** Plays on in order until `pick` gives nothing or all is over. */
export function playOn(from: Tournament, pick: (meeting: Meeting) => string | null = favourite) {
  let tournament = from;
  for (let meeting; (meeting = nextMeeting(tournament));) {
    const winner = pick(meeting);
    if (!winner) break;
    tournament = win(tournament, meeting.id, winner);
  }
  return tournament;
}

/** A `pick` that tosses a seeded coin for each game. */
export function atRandom(seed: number) {
  return (meeting: Meeting): Side => (seededBelow(seed, meeting.id, 2) === 0 ? 'home' : 'visitor');
}

/** "T1 v Winner of match 2" */
export function labels({ seats }: Fixture) {
  return seats.map(({ label }) => label).join(' v ');
}

/** Both ends included. */
export function range(least: number, most: number) {
  return Array.from({ length: most - least + 1 }, (_, index) => least + index);
}

/** Plays on, with the favourites winning, until that many rounds are over. */
export function playRounds(from: Tournament, rounds: number) {
  return playOn(from, (meeting) => (meeting.round.order < rounds ? favourite(meeting) : null));
}

/** The `labels` of a round's fixtures, without those that nobody is in. */
export function pairings(tournament: Tournament, roundId: string) {
  return fixturesIn(tournament, findRound(tournament, roundId)!)
    .filter(({ status }) => status !== 'unneeded')
    .map(labels);
}

/** The tournament that an edit makes, after it has been saved and opened again. */
export function made(edit: Result<Edit>) {
  return reopened(unwrap(edit).tournament);
}

export function reasonOf(result: Result<unknown>) {
  return result.ok ? 'It was not refused.' : result.reason;
}
