import fc from 'fast-check';
import { expect, test } from 'vitest';
import { unwrap, type Result } from '../../../src-shared/base/result';
import { changeOf } from '../../../src-shared/library/change-of';
import { newMatch, type Match } from '../../../src-shared/match/match';
import { editOf, type Edit } from '../../../src-shared/tournament/edit/edit';
import {
  forfeit,
  replayMeeting,
  swapSides,
  typeScore,
} from '../../../src-shared/tournament/edit/results';
import { reinstate, withdraw } from '../../../src-shared/tournament/edit/withdrawal';
import { simulateAll } from '../../../src-shared/tournament/edit/simulate';
import { scoreOf, winnerOf } from '../../../src-shared/tournament/play/result';
import {
  FORMAT_KINDS,
  HOME_RULE_KINDS,
  type Format,
  type FormatKind,
} from '../../../src-shared/tournament/setup/format';
import type { Tournament } from '../../../src-shared/tournament/tournament';
import { agreesWith, meetingOf, matchSetupOf } from '../../../src-shared/tournament/view/match';
import { playedMeetings, readyMeetings } from '../../../src-shared/tournament/view/meeting';
import { placingsOf } from '../../../src-shared/tournament/view/placings';
import { championOf, progressOf } from '../../../src-shared/tournament/view/progress';
import { reopened } from '../../fixtures/stored';
import { fixtures, labels, make, range, winning } from './build';

// Every format at every size, under whatever an organiser may do to it.

const KINDS = [
  'play',
  'forfeit',
  'both',
  'withdraw',
  'reinstate',
  'correct',
  'replay',
  'swap',
  'open',
] as const;
type Mishap = [kind: (typeof KINDS)[number], choice: number];
const mishaps = fc.array(fc.tuple(fc.constantFrom('play', 'play', ...KINDS), fc.nat(9999)), {
  minLength: 10,
  maxLength: 16,
});
const options = fc.record({
  home: fc.constantFrom(...HOME_RULE_KINDS),
  bestOf: fc.constantFrom([1], [1], [3], [5, 1]),
  thirdPlace: fc.boolean(),
  reset: fc.boolean(),
  legs: fc.constantFrom(1, 1, 2),
  advance: fc.constantFrom(0, 2),
});

function formatFor(kind: FormatKind, count: number, given: Partial<Format>): Partial<Format> {
  if (kind === 'groups-knockout') return { ...given, advance: 2 };
  return kind === 'league' ? { ...given, groups: Math.ceil(count / 12) } : given;
}

function befall(t: Tournament, [kind, choice]: Mishap): Edit | null {
  const pick = <T>(items: T[]) => items[choice % items.length];
  const attempt = (result: Result<Edit>) => (result.ok ? result.value : null);
  const ready = pick(readyMeetings(t));
  const past = pick(fixtures(t).flatMap(({ meetings }) => meetings.filter(({ result }) => result)));
  const side = choice % 3 === 0 ? 'home' : 'visitor';
  const any = choice % 2 === 0 ? (ready ?? past) : (past ?? ready);
  switch (kind) {
    case 'play':
      return ready ? simulateAll(t, { kind: 'round', id: ready.round.id }, [], 0) : null;
    case 'forfeit':
    case 'both':
      return any ? attempt(forfeit(t, any.id, kind === 'both' ? kind : side, 0)) : null;
    case 'withdraw':
      return attempt(withdraw(t, pick(placingsOf(t))!.entrant.id, 0));
    case 'reinstate': {
      const gone = pick(placingsOf(t).filter(({ withdrawn }) => withdrawn));
      return gone ? unwrap(reinstate(t, gone.entrant.id, 0)) : null;
    }
    case 'correct':
      return past ? winning(t, past.id, side, 1 + (choice % 30)) : null;
    case 'replay':
      return past ? unwrap(replayMeeting(t, past.id, 0)) : null;
    case 'open':
      return editOf(t, {
        matches: readyMeetings(t).map((meeting) => newMatch(matchSetupOf(t, meeting, 0))),
      });
    case 'swap':
      return ready ? unwrap(swapSides(t, ready.id, 0)) : null;
  }
}

function expectSound(t: Tournament, stored: Map<string, Match>) {
  const all = fixtures(t);
  const seats = all.flatMap(({ seats, round, stage, status }) =>
    seats.flatMap((seat) => {
      if (seat.kind !== 'team' || status === 'unneeded') return [];
      const open = stage.kind === 'bracket' && (status === 'ready' || status === 'waiting');
      return [`${round.id} ${seat.label}`, ...(open ? [`open ${seat.label}`] : [])];
    }),
  );
  expect(new Set(seats).size, 'nobody is in two places').toBe(seats.length);

  const scores = playedMeetings(t).map(
    (meeting) => `${meeting.matchId} ${scoreOf(meeting.result)!.scoreline}`,
  );
  const strays = [...stored.values()].filter((match) => !agreesWith(t, match));
  expect(strays, 'every stored match has its place').toEqual([]);
  const rows = [...stored.values()]
    .filter(({ outcome }) => outcome)
    .map((match) => `${meetingOf(t, match)?.matchId} ${match.outcome!.scoreline}`);
  expect(rows.sort().join(), 'the stored matches are the results').toBe(scores.sort().join());

  const outline = (list: typeof all) =>
    list.map((f) => `${labels(f)} ${f.status} ${f.meeting?.teams.home.id}`).join();
  expect(outline(fixtures(reopened(t))), 'it opens the same').toBe(outline(all));
  const over = all.filter((f) => f.number && ['played', 'forfeit', 'walkover'].includes(f.status));
  expect(progressOf(t).played).toBe(over.length);
}

test.each(FORMAT_KINDS)('a %s of 2 to 70 stays sound and always finishes', (kind) => {
  for (const count of range(2, 70)) {
    const property = fc.property(options, mishaps, (given, steps) => {
      let t = make(kind, count, formatFor(kind, count, given));
      const stored = new Map<string, Match>();
      const commit = (edit: Edit) => {
        const { remove, put } = changeOf(edit);
        for (const id of remove!.matches!) stored.delete(id);
        for (const match of put!.matches!) stored.set(match.id, match);
        t = edit.tournament;
      };
      steps.forEach((step, index) => {
        const edit = befall(t, step);
        if (edit) commit(edit);
        if (edit && (count < 12 || index === 7)) expectSound(t, stored);
      });
      commit(simulateAll(t, { kind: 'rest' }, [], 0));
      expectSound(t, stored);
      const { played, total, finished } = progressOf(t);
      expect([finished, played]).toEqual([true, total]);
      const placings = placingsOf(t);
      expect(new Set(placings.map(({ entrant }) => entrant.id)).size).toBe(count);
      const champion = championOf(t);
      expect(placings.filter(({ place }) => place === 1).map(({ entrant }) => entrant.id)).toEqual(
        champion ? [champion.id] : [],
      );
    });
    const seed = fc.readConfigureGlobal().seed! + count;
    fc.assert(property, { numRuns: count < 10 ? 4 : 1, seed });
  }
});

test.each(FORMAT_KINDS)('a %s has the right number of matches, corrected or not', (kind) => {
  for (const count of range(2, 70)) {
    const groups = Math.ceil(count / 8);
    const start = make(kind, count, { groups, reset: false, rounds: Math.min(3, count - 1) });
    const sizes = range(0, groups - 1).map((group) => Math.ceil((count - group) / groups));
    const inGroups = sizes.reduce((total, size) => total + (size * (size - 1)) / 2, 0);
    const expected = {
      knockout: count - 1,
      'double-knockout': 2 * count - 2,
      league: inGroups,
      swiss: Math.min(3, count - 1) * Math.floor(count / 2),
      'groups-knockout': inGroups + 2 * groups - 1,
    }[kind];
    expect(progressOf(start).total).toBe(expected);
    const end = simulateAll(start, { kind: 'rest' }, [], 0).tournament;
    const { id, result } = playedMeetings(end)[0]!;
    const corrected = unwrap(
      typeScore(end, id, winnerOf(result) === 'home' ? '70-90' : '90-70', 0),
    );
    const again = simulateAll(corrected.tournament, { kind: 'rest' }, [], 0);
    expect(again.matches).toHaveLength(corrected.cleared.length);
    expect(playedMeetings(again.tournament)).toHaveLength(expected);
  }
});
