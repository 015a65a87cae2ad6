import { expect } from 'vitest';
import { ok } from '../../../src-shared/base/result';
import { other } from '../../../src-shared/base/side';
import { defaultPolicy } from '../../../src-shared/handicap/policy';
import { newMatch } from '../../../src-shared/match/match';
import {
  forfeit,
  overrideHandicaps,
  recordMatch,
  replayMeeting,
  setNeutral,
  swapSides,
  typeScore,
} from '../../../src-shared/tournament/edit/results';
import { changeRounds } from '../../../src-shared/tournament/edit/rounds';
import {
  changePolicy,
  changeRatings,
  changeRanking,
  renameEntrant,
} from '../../../src-shared/tournament/edit/settings';
import { simulateAll } from '../../../src-shared/tournament/edit/simulate';
import {
  withAllNeutral,
  withRoundSetting,
} from '../../../src-shared/tournament/layout/round-settings';
import type { Tournament } from '../../../src-shared/tournament/tournament';
import { findFixture, findRound, roundsOf } from '../../../src-shared/tournament/view/fixture';
import { matchSetupOf, termsOf } from '../../../src-shared/tournament/view/match';
import {
  findMeeting,
  readyMeetings,
  type Meeting,
} from '../../../src-shared/tournament/view/meeting';
import { findEntrant } from '../../../src-shared/tournament/view/progress';
import { fixtures } from './build';
import { pick, type Attempt, type Operation } from './random-organising';

// Changes to results and settings, for the test of random edits.

const sideFor = (choice: number) => ((choice >> 6) % 2 === 0 ? 'home' : 'visitor');
export const withResults = (t: Tournament) =>
  fixtures(t).flatMap(({ meetings }) => meetings.filter(({ result }) => result));
const everyMeeting = (t: Tournament) => fixtures(t).flatMap(({ meetings }) => meetings);
const resultIn = (t: Tournament, { id }: Meeting) => findMeeting(t, id)?.result ?? null;

/** An operation on one of some meetings. Series are favoured, since most can go wrong in them. */
function onOneOf(
  among: (t: Tournament) => Meeting[],
  attempt: (t: Tournament, meeting: Meeting, choice: number) => Attempt | undefined,
): Operation {
  return (t, choice) => {
    const all = among(t);
    const inSeries = all.filter(({ round }) => round.bestOf > 1);
    const latest = inSeries.filter(({ fixture }) => fixture === inSeries.at(-1)?.fixture);
    const meeting = pick(choice % 3 > 0 && latest.length > 0 ? latest : all, choice >> 2);
    return meeting && attempt(t, meeting, choice);
  };
}

/** A head start can rule out a low score. */
const isPossible = (t: Tournament, meeting: Meeting, scoreline: string) =>
  t.sport.parseFinal(scoreline, { ...matchSetupOf(t, meeting, 0).terms, mustSettle: false }).ok;

function typing(t: Tournament, subject: Meeting, choice: number): Attempt | undefined {
  const [least, lead] = t.sport.id === 'soccer' ? [1, 1 + (choice % 3)] : [80, 1 + (choice % 19)];
  const [winner, most] = [sideFor(choice), least + lead];
  const scoreline = winner === 'home' ? `${most}-${least}` : `${least}-${most}`;
  if (!isPossible(t, subject, scoreline)) return undefined;
  return {
    subject,
    edit: typeScore(t, subject.id, scoreline, 0),
    check: (after) =>
      expect(resultIn(after, subject)).toMatchObject({ kind: 'win', winner, score: { scoreline } }),
  };
}

export const RESULTS_AND_SETTINGS = {
  type: onOneOf(readyMeetings, typing),
  correct: onOneOf(withResults, typing),
  roll: onOneOf(readyMeetings, (t, subject) => {
    const edit = simulateAll(t, { kind: 'meeting', id: subject.id }, [], 0);
    const { winner, ...score } = edit.matches[0]!.outcome!;
    const result = {
      ...(winner ? { kind: 'win', winner } : { kind: 'draw' }),
      score,
      typed: false,
    };
    return {
      subject,
      edit: ok(edit),
      check: (after) => expect(resultIn(after, subject)).toEqual(result),
    };
  }),
  draw: onOneOf(everyMeeting, (t, subject) => {
    if (t.sport.id === 'soccer' && !isPossible(t, subject, '2-2')) return undefined;
    const edit = typeScore(t, subject.id, t.sport.id === 'soccer' ? '2-2' : '80-80', 0);
    expect(edit.ok, 'only a table takes a draw').toBe(
      t.sport.id === 'soccer' && !subject.round.inBracket,
    );
    return {
      subject,
      edit,
      check: (after) => expect(findFixture(after, subject.id)!.status).toBe('drawn'),
    };
  }),
  forfeit: onOneOf(everyMeeting, (t, subject, choice) => {
    const by = choice % 7 === 0 ? 'both' : sideFor(choice);
    const result =
      by === 'both' ? { kind: 'double-forfeit' } : { kind: 'forfeit', winner: other(by) };
    return {
      subject,
      edit: forfeit(t, subject.id, by, 0),
      check(after) {
        expect(resultIn(after, subject)).toEqual(result);
        const { status, meetings } = findFixture(after, subject.id)!;
        expect([status, meetings.at(-1)!.id], 'it ends the series').toEqual([
          'forfeit',
          subject.id,
        ]);
      },
    };
  }),
  replay: onOneOf(everyMeeting, (t, subject) => ({
    subject,
    edit: replayMeeting(t, subject.id, 0),
    check: (after) => expect(resultIn(after, subject)).toBeNull(),
  })),
  reopen: onOneOf(withResults, (t, subject) => ({
    subject,
    edit: recordMatch(t, newMatch(matchSetupOf(t, subject, 0)), 0),
    check: (after) => expect(findMeeting(after, subject.id)).toMatchObject({ result: null }),
  })),
  swap: onOneOf(readyMeetings, (t, open) => ({
    edit: swapSides(t, open.id, 0),
    check: (after) =>
      expect(findMeeting(after, open.id)!.teams.home.id).toBe(open.teams.visitor.id),
  })),
  handicap: onOneOf(readyMeetings, (t, open, choice) => {
    const home = t.sport.handicap.stepUp(t.sport.handicap.defaults);
    const given = choice % 5 === 0 ? null : { home, visitor: {} };
    return {
      edit: overrideHandicaps(t, open.id, given, 0),
      check(after) {
        const meeting = findMeeting(after, open.id)!;
        expect(meeting.overridden).toBe(given !== null);
        expect(termsOf(after, meeting).handicaps).toMatchObject(given ?? {});
      },
    };
  }),
  venue: onOneOf(readyMeetings, (t, open) => ({
    edit: setNeutral(t, open.id, !open.neutral, 0),
    check: (after) => expect(findMeeting(after, open.id)!.neutral).toBe(!open.neutral),
  })),
  round(t, choice) {
    const round = pick(roundsOf(t), choice)!;
    const change = { name: `Day ${choice % 5}`, neutral: !round.neutral };
    return {
      edit: changeRounds(t, withRoundSetting(t.format, round, change), 0),
      check: (after) => expect(findRound(after, round.id)).toMatchObject(change),
    };
  },
  allRounds(t, choice) {
    const neutral = choice % 2 === 0;
    return {
      edit: changeRounds(t, withAllNeutral(t.format, neutral, t.format), 0),
      check: (after) => expect(roundsOf(after).filter((r) => r.neutral !== neutral)).toEqual([]),
    };
  },
  rate(t, choice) {
    const { id } = pick(t.entrants, choice)!;
    const rating = pick([undefined, -4, 6.5, { stars: 5 }], choice >> 3);
    return {
      edit: changeRatings(t, new Map([[id, rating]]), 0),
      check: (after) => expect(findEntrant(after, id)!.ratings?.[t.sport.id]).toEqual(rating),
    };
  },
  policy(t, choice) {
    const policy = defaultPolicy(
      t.sport,
      pick(['home', 'even', 'team-and-home', 'rating'] as const, choice),
    );
    return {
      edit: changePolicy(t, policy, 0),
      check: (after) => expect(after.policy).toEqual(policy),
    };
  },
  tieBreaks(t, choice) {
    const tieBreaks = pick([[], ['scored'], ['difference', 'head-to-head']] as const, choice)!;
    const ranking = {
      rankBy: pick([undefined, 'share', 'total'] as const, choice >> 3),
      allCount: choice % 5 === 0,
    };
    return {
      edit: changeRanking(t, { tieBreaks, ...ranking }, 0),
      check: (after) => expect(after.format.tieBreaks).toEqual(tieBreaks),
    };
  },
  points(t, choice) {
    const points = { win: pick([1, 2, 3], choice)!, draw: pick([0.5, 1], choice >> 2)!, loss: 0 };
    return {
      edit: changeRanking(t, { points }, 0),
      check: (after) => expect(after.format.points).toEqual(points),
    };
  },
  rename(t, choice) {
    const [{ id }, name] = [pick(t.entrants, choice)!, `Name ${choice % 5}`];
    return {
      edit: renameEntrant(t, id, { name }, 0),
      check: (after) => expect(after.entrants.find((each) => each.id === id)!.name).toBe(name),
    };
  },
} satisfies Record<string, Operation>;
