import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { unwrap } from '../../../src-shared/result';
import {
  checkTournament,
  tournamentSchema,
  type Tournament,
} from '../../../src-shared/tournament/tournament';
import { playedGames } from '../../../src-shared/tournament/view/game';
import { placingsOf } from '../../../src-shared/tournament/view/placings';
import { make, playOn } from './build';

// Written by release 1.0. If one of these fails, stored tournaments would no longer open as
// they were saved: mend the code, never the file.
const released: { tournament: Tournament; games: string; placings: string }[] = JSON.parse(
  readFileSync(new URL('../../fixtures/tournaments-1.0.json', import.meta.url), 'utf8'),
);

test.each(released)('$tournament.name opens as it was saved', ({ tournament, games, placings }) => {
  const t = unwrap(checkTournament(tournamentSchema.parse(tournament)));
  expect(
    playedGames(t)
      .map(({ id }) => id)
      .join(' '),
  ).toBe(games);
  expect(
    placingsOf(t)
      .map(({ place, entrant }) => `${place}:${entrant.name}`)
      .join(' '),
  ).toBe(placings);
});

const cup = playOn(make('knockout', 4));
const swiss = make('swiss', 3);
const draw = { regions: ['East', 'West'], regionOf: [0, 1, 1, 0], lineOf: [1, 1, 2, 2] };

test.each<[Tournament, string]>([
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
  expect(checkTournament(damaged)).toEqual({ ok: false, reason: expect.stringContaining(words) });
});
