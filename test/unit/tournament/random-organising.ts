import { expect } from 'vitest';
import type { Result } from '../../../src-shared/base/result';
import { newTeam } from '../../../src-shared/teams/team';
import { brokenWishes } from '../../../src-shared/tournament/edit/amended';
import { apartOf, keepApart } from '../../../src-shared/tournament/edit/apart';
import type { Edit } from '../../../src-shared/tournament/edit/edit';
import { addEntrant, replaceEntrant } from '../../../src-shared/tournament/edit/field';
import { pairByHand, pairRoundAgain } from '../../../src-shared/tournament/edit/pairings';
import { roundsToSitOut, setSittingOut } from '../../../src-shared/tournament/edit/sit-out';
import { swapPlaces } from '../../../src-shared/tournament/edit/swap';
import { reinstate, strikeResults, withdraw } from '../../../src-shared/tournament/edit/withdrawal';
import { seatsOf } from '../../../src-shared/tournament/layout/plan';
import type { Tournament } from '../../../src-shared/tournament/tournament';
import { findRound, pathOf, roundsOf } from '../../../src-shared/tournament/view/fixture';
import { termsOf } from '../../../src-shared/tournament/view/match';
import {
  findMeeting,
  readyMeetings,
  type Meeting,
} from '../../../src-shared/tournament/view/meeting';
import { openingsOf } from '../../../src-shared/tournament/view/openings';
import { findEntrant, hasWithdrawn } from '../../../src-shared/tournament/view/progress';
import { changeableRounds, idleIn } from '../../../src-shared/tournament/view/round-places';
import { offerOnLeaving, swissRoundOf } from '../../../src-shared/tournament/view/swiss-round';

// The organiser's changes to the field and the pairings, for the test of random edits.

/** An edit that was tried, and how to tell that it took effect. */
export interface Attempt {
  edit: Result<Edit>;
  /** The meeting whose own result it changes. */
  subject?: Meeting;
  /** It may clear no result, and change no fixture's id or dice. */
  clearsNothing?: boolean;
  /** Its matches are new results. */
  addsResults?: boolean;
  check(after: Tournament): void;
}

export type Operation = (t: Tournament, choice: number) => Attempt | undefined;

export const pick = <T>(items: readonly T[], choice: number) => items[choice % items.length];

const flag = (choice: number, bit: number) => ((choice >> bit) & 1) === 1;
const newcomer = (choice: number) => newTeam(`new${choice % 12}`, `New ${choice % 12}`);
const pairsIn = (t: Tournament, id: string) =>
  findRound(t, id)!.fixtures.map((key) => t.journal.state.occupantsOf(key));
const meet = (t: Tournament, id: string, a: number, b: number) =>
  pairsIn(t, id).some((pair) => pair.includes(a) && pair.includes(b));

export const ORGANISING = {
  late(t, choice) {
    const openings = openingsOf(t);
    const place = openings.ok ? choice % openings.value.length : 0;
    const team = newcomer(choice >> 3);
    return {
      edit: addEntrant(t, team, place, 0),
      clearsNothing: true,
      check(after) {
        const late = findEntrant(after, team.id)!;
        expect(late.seed).toBe(t.entrants.length + 1);
        const opening = openings.ok ? openings.value[place]! : null;
        const waits = !!t.schedule || (opening?.kind === 'swiss' && !opening.opponent);
        expect(pathOf(after, late).length > 0).toBe(!waits);
        // In a bracket, a team may have come to a match by the bye that is now taken.
        for (const meeting of readyMeetings(t).filter(({ round }) => !round.inBracket)) {
          const same = findMeeting(after, meeting.id)!;
          expect(same.teams).toEqual(meeting.teams);
          // One that is put off takes the ground of its new round.
          if (same.neutral !== meeting.neutral) continue;
          expect(termsOf(after, same)).toEqual(termsOf(t, meeting));
        }
      },
    };
  },
  replace(t, choice) {
    const [old, team] = [pick(t.entrants, choice)!, newcomer(choice >> 4)];
    return {
      edit: replaceEntrant(t, old.id, team, 0),
      clearsNothing: !hasWithdrawn(t, old),
      check(after) {
        expect(findEntrant(after, team.id)).toMatchObject({ key: old.key, seed: old.seed });
        const toPlay = readyMeetings(after).flatMap(({ teams }) => [
          teams.home.id,
          teams.visitor.id,
        ]);
        expect(toPlay).not.toContain(old.id);
        expect(hasWithdrawn(after, old)).toBe(false);
      },
    };
  },
  sitOut(t, choice) {
    const entrant = pick(t.entrants, choice)!;
    const round = pick(roundsToSitOut(t, entrant).slice(0, 2), choice >> 4) ?? roundsOf(t)[0]!;
    const isOut = (of: Tournament) =>
      of.journal.plan.absences.get(round.number)?.has(entrant.key) ?? false;
    return {
      edit: setSittingOut(t, entrant.id, round.id, !isOut(t), 0),
      clearsNothing: true,
      check: (after) => expect(isOut(after)).toBe(!isOut(t)),
    };
  },
  swapPlaces(t, choice) {
    const open = changeableRounds(t).slice(0, 3);
    const round = pick(choice % 9 > 0 && open.length > 0 ? open : roundsOf(t), choice)!;
    const places = [
      ...round.fixtures.flatMap(seatsOf).map((seat) => ({ seat })),
      ...idleIn(t, round).map(({ entrant }) => ({ entrant: entrant.key })),
    ];
    const [a, b] = [pick(places, choice >> 3)!, pick(places, choice >> 9)!];
    return {
      edit: swapPlaces(t, round.id, a, b, 0),
      clearsNothing: true,
      check(after) {
        const { seats } = t.journal.state;
        const mover = 'seat' in a ? seats[a.seat]! : a.entrant;
        if (!('seat' in b) || mover < 0) return;
        const opponent = seats[b.seat ^ 1]!;
        if (round.inBracket) expect(after.journal.state.seats[b.seat]).toBe(mover);
        else if (opponent >= 0) expect(meet(after, round.id, mover, opponent)).toBe(true);
      },
    };
  },
  pairAgain(t) {
    const swiss = swissRoundOf(t);
    return {
      edit: pairRoundAgain(t, 0),
      clearsNothing: true,
      check(after) {
        const seated = pairsIn(after, swiss!.round.id).flat();
        expect(seated).toEqual(expect.arrayContaining([...swiss!.present]));
      },
    };
  },
  pairByHand(t, choice) {
    const pair = [pick(t.entrants, choice)!.key, pick(t.entrants, choice >> 5)!.key] as const;
    return {
      edit: pairByHand(t, [pair], 0),
      clearsNothing: true,
      check: (after) => expect(pairsIn(after, swissRoundOf(t)!.round.id)).toContainEqual(pair),
    };
  },
  apart(t, choice) {
    const set = t.entrants.filter(({ key }) =>
      [choice, choice >> 5].some((n) => n % t.entrants.length === key),
    );
    const added = set.length > 1 ? [set.map(({ id }) => id)] : [];
    const sets = [...apartOf(t).slice(choice % 4 === 0 ? 1 : 0), ...added];
    const isNew = added.length > 0 && !apartOf(t).some((old) => old.join() === added.join());
    return {
      edit: keepApart(t, sets, 0),
      clearsNothing: true,
      check(after) {
        expect(apartOf(after)).toEqual(sets);
        if (isNew) expect(brokenWishes(after)).toEqual([]);
      },
    };
  },
  withdraw(t, choice) {
    const entrant = pick(t.entrants, choice)!;
    const options = { pair: flag(choice, 5), struck: flag(choice, 6) };
    const offer = options.pair && offerOnLeaving(t, entrant.key);
    return {
      edit: withdraw(t, entrant.id, 0, options),
      clearsNothing: true,
      check(after) {
        expect(hasWithdrawn(after, entrant)).toBe(true);
        if (!offer) return;
        const { id } = swissRoundOf(t)!.round;
        expect(meet(after, id, offer.entrant.key, offer.opponent.key)).toBe(true);
      },
    };
  },
  strike(t, choice) {
    const entrant = pick(
      t.entrants.filter((each) => hasWithdrawn(t, each)),
      choice,
    );
    const struck = flag(choice, 5);
    return (
      entrant && {
        edit: strikeResults(t, entrant.id, struck, 0),
        check: (after) => expect(after.journal.state.struck.has(entrant.key)).toBe(struck),
      }
    );
  },
  reinstate(t, choice) {
    const entrant =
      pick(
        t.entrants.filter((each) => hasWithdrawn(t, each)),
        choice,
      ) ?? t.entrants[0]!;
    const options = { pair: flag(choice, 5), reopen: flag(choice, 6) };
    const next = readyMeetings(t)[0]?.round.order ?? Infinity;
    const finished = roundsOf(t).filter(({ order, inBracket }) => order < next && !inBracket);
    return {
      edit: reinstate(t, entrant.id, 0, options),
      check(after) {
        expect(hasWithdrawn(after, entrant)).toBe(false);
        if (options.reopen) return;
        const winners = ({ journal }: Tournament) =>
          finished.map(({ fixtures }) => fixtures.map((key) => journal.state.winners[key]));
        expect(winners(after), 'finished rounds').toEqual(winners(t));
      },
    };
  },
} satisfies Record<string, Operation>;
