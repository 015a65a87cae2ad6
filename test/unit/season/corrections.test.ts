import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { unwrap } from '../../../src-shared/base/result';
import { other } from '../../../src-shared/base/side';
import { planImport } from '../../../src-shared/files/archive/merge';
import { decodeTournament } from '../../../src-shared/library/codec/decode-tournament';
import { encodeTournament } from '../../../src-shared/library/codec/encode-tournament';
import { followFields } from '../../../src-shared/season/follow';
import { rolloverFault } from '../../../src-shared/season/next-season';
import { allTournaments, nameAt, type OpenSeason } from '../../../src-shared/season/open-season';
import { tournamentIdsOf } from '../../../src-shared/season/season';
import { BUILT_IN_SPORTS } from '../../../src-shared/sports/built-in';
import { editOf } from '../../../src-shared/tournament/edit/edit';
import { replayMeeting, typeScore } from '../../../src-shared/tournament/edit/results';
import { winnerOf } from '../../../src-shared/tournament/play/result';
import type { Tournament } from '../../../src-shared/tournament/tournament';
import { playedMeetings, type Meeting } from '../../../src-shared/tournament/view/meeting';
import { championOf } from '../../../src-shared/tournament/view/progress';
import { tablesOf } from '../../../src-shared/tournament/view/table';
import { changed, libraryOf, NO_RECORDS } from '../../fixtures/library';
import { called, followed, NOW, playedThrough, templateSeason, withEdit } from './seasons';

const NATIONAL = 'National Championship';
const CONFERENCES = ['Big Lakes', 'High Plains', 'Old Coast', 'Pine Valley'];
const COLLEGE = playedThrough(templateSeason('college-season'));
const field = (open: OpenSeason) => called(open, NATIONAL).entrants.map(({ id }) => id);
const loserOf = ({ teams, result }: Meeting) => teams[other(winnerOf(result)!)];

function reversed(open: OpenSeason, tournament: Tournament, meeting: Meeting) {
  const score = winnerOf(meeting.result) === 'home' ? '60-70' : '70-60';
  return withEdit(open, unwrap(typeScore(tournament, meeting.id, score, NOW)));
}

/** A conference whose beaten finalist is, or is not, in the national field. */
function finalWhoseLoserIs(inField: boolean) {
  for (let seed = 1; ; seed++) {
    const open = playedThrough(templateSeason('college-season', seed));
    for (const name of CONFERENCES) {
      const tournament = called(open, `${name} Tournament`);
      const final = playedMeetings(tournament).at(-1)!;
      if (field(open).includes(loserOf(final).id) === inField) return { open, tournament, final };
    }
  }
}

describe('a corrected conference final', () => {
  it('puts the new champion in the old one’s place, and clears only what followed from that', () => {
    const { open, tournament, final } = finalWhoseLoserIs(false);
    const [old, champion] = [championOf(tournament)!, loserOf(final)];
    const corrected = reversed(open, tournament, final);
    expect(rolloverFault(corrected)).toBe(
      `The field of ${NATIONAL} must be brought up to date first.`,
    );

    const [change, ...others] = followFields(corrected, NOW).changes;
    expect(others).toEqual([]);
    expect(field(followed(corrected))).toEqual(
      field(open).map((id) => (id === old.id ? champion.id : id)),
    );
    // Its quarter-final, the semi-final after that, and the final.
    expect(change!.edit!.cleared.map(({ round }) => round.name)).toEqual([
      'Quarter-finals',
      'Semi-finals',
      'Final',
    ]);
    expect(change!.edit!.discarded).toEqual(change!.edit!.cleared.map(({ matchId }) => matchId));
    expect(playedMeetings(change!.edit!.tournament)).toHaveLength(4);
    expect(followFields(followed(corrected), NOW).edit).toBeNull();
  });

  it('clears nothing if the new champion was picked anyway', () => {
    const { open, tournament, final } = finalWhoseLoserIs(true);
    const corrected = reversed(open, tournament, final);
    expect(followFields(corrected, NOW).changes).toEqual([]);
    expect(called(followed(corrected), NATIONAL)).toBe(called(open, NATIONAL));
  });

  it('leaves the field alone while the final waits to be played again', () => {
    const { open, tournament, final } = finalWhoseLoserIs(false);
    const { edit, inDoubt } = followFields(
      withEdit(open, unwrap(replayMeeting(tournament, final.id, NOW))),
      NOW,
    );
    expect(edit).toBeNull();
    expect(inDoubt.map(({ place, awaited }) => [nameAt(place), awaited])).toEqual([
      [NATIONAL, [tournament.name.replace(' 2031', '')]],
    ]);
  });
});

it('after any corrections, every field agrees with its sources and no result is lost unlisted', () => {
  const count = (open: OpenSeason) => allTournaments(open).flatMap(playedMeetings).length;
  fc.assert(
    fc.property(fc.array(fc.tuple(fc.nat(), fc.nat()), { minLength: 1, maxLength: 5 }), (steps) => {
      let open = COLLEGE;
      for (const [which, match] of steps) {
        // Half of them fall in the regular season.
        const tournament = allTournaments(open)[which % 2 ? 0 : 1 + ((which >> 1) % 4)]!;
        const meetings = playedMeetings(tournament);
        if (meetings.length === 0) continue;
        const corrected = reversed(open, tournament, meetings[match % meetings.length]!);
        const cleared = followFields(corrected, NOW).changes.flatMap(
          ({ edit }) => edit?.cleared ?? [],
        );
        open = followed(corrected);
        expect(count(open)).toBe(count(corrected) - cleared.length);
      }
      open = playedThrough(open);
      for (const { section, rows } of tablesOf(called(open, 'Regular season'))) {
        const tournament = called(open, `${section.name} Tournament`);
        expect(tournament.entrants.map(({ id }) => id)).toEqual(
          rows.map(({ entrant }) => entrant.id),
        );
        expect(field(open)).toContain(championOf(tournament)!.id);
      }
      expect(new Set(field(open)).size).toBe(8);
      for (const tournament of allTournaments(open)) {
        unwrap(decodeTournament(encodeTournament(tournament), BUILT_IN_SPORTS));
      }
    }),
    { numRuns: 40 },
  );
});

describe('importing a season', () => {
  const libraryWith = (open: OpenSeason) =>
    libraryOf(
      allTournaments(open).map((tournament) => editOf(tournament)),
      { seasons: [open.season] },
    );
  const [file, earlier] = [COLLEGE, playedThrough(templateSeason('college-season'), 1)].map(
    libraryWith,
  );
  const imported = (ours: typeof NO_RECORDS, choice: 'keep' | 'replace' | 'copy') => {
    const plan = planImport(file!, ours, BUILT_IN_SPORTS);
    let count = 0;
    return changed(
      ours,
      plan.changeFor(
        plan.preview.conflicts.map(() => choice),
        () => `new-${count++}`,
      ),
    );
  };

  it('brings it whole, and replaces an earlier state of it', () => {
    for (const ours of [NO_RECORDS, earlier!]) {
      const { seasons, tournaments } = imported(ours, 'replace');
      expect(seasons).toEqual([COLLEGE.season]);
      expect(tournaments.map(({ id }) => id).sort()).toEqual(
        tournamentIdsOf(COLLEGE.season).sort(),
      );
    }
  });

  it('gives a copy tournaments of its own', () => {
    const { seasons, tournaments } = imported(earlier!, 'copy');
    expect(seasons.map(({ name }) => name).sort()).toEqual(['Season 2031', 'Season 2031 2']);
    expect(seasons.flatMap(tournamentIdsOf).sort()).toEqual(tournaments.map(({ id }) => id).sort());
    expect(tournaments).toHaveLength(7);
  });
});
