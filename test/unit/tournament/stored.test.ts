import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { refuse } from '../../../src-shared/base/result';
import { checkTournament } from '../../../src-shared/library/codec/check-tournament';
import { decodeTournament } from '../../../src-shared/library/codec/decode-tournament';
import { encodeTournament } from '../../../src-shared/library/codec/encode-tournament';
import { storedTournamentSchema } from '../../../src-shared/library/codec/stored-tournament';
import {
  tournament1Schema,
  upgradeTournament,
  type Tournament1,
} from '../../../src-shared/library/formats/tournament-1';
import { BUILT_IN_SPORTS } from '../../../src-shared/sports/built-in';
import { playedMeetings } from '../../../src-shared/tournament/view/meeting';
import { placingsOf } from '../../../src-shared/tournament/view/placings';
import { opened } from '../../fixtures/stored';
import { make, playOn } from './build';

// Written by release 1.0. If one of these fails, stored tournaments would no longer open as
// they were saved: mend the code, never the file.
const released: { tournament: Tournament1; games: string; placings: string }[] = JSON.parse(
  readFileSync(new URL('../../fixtures/tournaments-1.0.json', import.meta.url), 'utf8'),
);

test.each(released)('$tournament.name opens as it was saved', ({ tournament, games, placings }) => {
  const upgraded = upgradeTournament(tournament1Schema.parse(tournament), null);
  const t = opened(upgraded);
  expect(
    playedMeetings(t)
      .map(({ id }) => id)
      .join(' '),
  ).toBe(games);
  expect(
    placingsOf(t)
      .map(({ place, entrant }) => `${place}:${entrant.name}`)
      .join(' '),
  ).toBe(placings);
  expect(JSON.stringify(encodeTournament(t))).toBe(JSON.stringify(upgraded));
});

const refusal = (words: string) => ({ ok: false, reason: expect.stringContaining(words) });

describe('format 1', () => {
  const teams = (count: number) =>
    [1, 2, 3, 4]
      .slice(0, count)
      .map((n) => `["t${n}","T${n}","T${n}","#23477e"]`)
      .join(',\n');
  const won = (...ref: number[]) => `["typed",${ref},"home","90-80",90,80,90,80,0]`;
  const cup = {
    ...encodeTournament(make('knockout', 4)),
    teams: teams(4),
    draw: null,
    journal: [won(0, 0, 0, 3), won(1, 0, 1, 2), won(2, 0, 0, 1)].join(',\n'),
  };
  const swiss = {
    ...cup,
    format: make('swiss', 3).format,
    teams: teams(3),
    journal: '["paired",0,[0,1,2,-1]]',
  };
  const draw = { regions: ['East', 'West'], regionOf: [0, 1, 1, 0], lineOf: [1, 1, 2, 2] };

  function check(old: unknown) {
    const { data, error } = tournament1Schema.safeParse(old);
    if (!data) return refuse(error.issues[0]!.message);
    return checkTournament(upgradeTournament(data, null), BUILT_IN_SPORTS);
  }

  test('sound tournaments open', () => {
    expect([cup, { ...cup, draw }, swiss].map((old) => check(old).ok)).toEqual([true, true, true]);
  });

  test.each<[unknown, string]>([
    [{ ...cup, teams: cup.teams.slice(0, -3) }, 'team list cannot be read'],
    [{ ...cup, teams: cup.teams.replace('#', '') }, 'Line 1 of its team list'],
    [{ ...cup, teams: cup.teams.replace('"T2"', '"T1"') }, 'already a team'],
    [{ ...cup, format: { ...cup.format, kind: 'swiss', rounds: 1e9 } }, 'at most 3 rounds'],
    [{ ...cup, draw: { ...draw, lineOf: [1, 1, 2, 1e9] } }, 'seed lines'],
    [{ ...cup, draw: { ...draw, regionOf: [0, 1, 2, 0] } }, 'seed lines'],
    [{ ...swiss, draw: { regions: [], regionOf: [0, 0, 0], lineOf: [1, 2, 2] } }, 'seed lines'],
    [{ ...cup, journal: `${cup.journal},` }, 'results cannot be read'],
    [{ ...cup, journal: `${cup.journal},\n["won"]` }, 'Line 4 of its results cannot be read'],
    [
      { ...cup, journal: cup.journal.replace('"home"', '"visitor"') },
      'Line 3 of its results does not fit',
    ],
    [{ ...cup, journal: '["forfeit",99,0,0,3,null]' }, 'Line 1'],
    [{ ...cup, journal: '["forfeit",0,1,0,3,null]' }, 'Line 1'],
    [{ ...cup, journal: '["handicaps",0,0,0,3,[{"start":-5},{}]]' }, 'Line 1'],
    [{ ...cup, journal: '["withdrew",4]' }, 'Line 1'],
    [{ ...cup, journal: '["paired",0,[0,1,2,3]]' }, 'Line 1'],
    [{ ...swiss, journal: '["paired",0,[0,0,1,-1]]' }, 'Line 1'],
    [{ ...swiss, journal: '' }, 'no pairings'],
  ])('a damaged tournament is refused (%#: $1)', (damaged, words) => {
    expect(check(damaged)).toEqual(refusal(words));
  });
});

describe('format 2', () => {
  const cup = encodeTournament(playOn(make('knockout', 4)));
  const withRow = (...row: unknown[]) => ({ journal: [...cup.journal, row] });
  const withCell = (place: number, cell: unknown) => ({
    entrants: cup.entrants.map((row, line) =>
      line === 1 ? (row as unknown as unknown[]).with(place, cell) : row,
    ),
  });

  test.each<[object, string]>([
    [{ sport: 'quoits' }, '“quoits”'],
    [{ entrants: [] }, 'at least 2 teams'],
    [withCell(0, 0), 'same key'],
    [withCell(0, 1e9), 'Line 2 of its team list'],
    [withCell(1, 1), 'seed order'],
    [withCell(2, 9), 'seed lines'],
    [withCell(3, 'East'), 'seed lines'],
    [withCell(5, null), 'Line 2 of its team list'],
    [withRow('won'), 'Line 4 of its results cannot be read'],
    [withRow('constructor'), 'Line 4 of its results cannot be read'],
    [withRow('forfeit', 0, 0, 0, 3, null), 'Line 4 of its results cannot be read'],
    [withRow('forfeit', 0, 0, 0, 3, 'home'), 'Line 4 of its results does not fit'],
    [withRow('replay', 3, 0), 'Line 4 of its results does not fit'],
    [{ journal: cup.journal.toReversed() }, 'Line 1 of its results does not fit'],
  ])('opening refuses what does not fit, and drops nothing (%#: $1)', (damage, words) => {
    const stored = storedTournamentSchema.parse({ ...cup, ...damage });
    expect(decodeTournament(stored, BUILT_IN_SPORTS)).toEqual(refusal(words));
  });
});
