import { seededBelow } from '../../../src-shared/dice/seeded';
import { newTeam } from '../../../src-shared/library/team';
import { unwrap } from '../../../src-shared/result';
import type { Side } from '../../../src-shared/side';
import { SPORTS } from '../../../src-shared/sports/list';
import { typeScore } from '../../../src-shared/tournament/edit/results';
import { defaultFormat, type Format, type FormatKind } from '../../../src-shared/tournament/format';
import { createTournament, defaultSetup, type Setup } from '../../../src-shared/tournament/setup';
import type { Tournament } from '../../../src-shared/tournament/tournament';
import { fixturesIn, stagesOf, type Fixture } from '../../../src-shared/tournament/view/fixture';
import { findGame, nextGame, type Game } from '../../../src-shared/tournament/view/game';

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
  return defaultSetup(SPORTS[0]!, given);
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
export function winning(tournament: Tournament, gameId: string, winner: string, margin = 10) {
  const { teams } = findGame(tournament, gameId)!;
  if (!['home', 'visitor', teams.home.name, teams.visitor.name].includes(winner)) {
    throw new Error(`${winner} is not in ${gameId}.`);
  }
  const home = winner === 'home' || winner === teams.home.name;
  const score = home ? `${80 + margin}-80` : `80-${80 + margin}`;
  return unwrap(typeScore(tournament, gameId, score, 0));
}

export function win(...args: Parameters<typeof winning>) {
  return winning(...args).tournament;
}

export function favourite({ teams }: Game): Side {
  return teams.home.seed < teams.visitor.seed ? 'home' : 'visitor';
}

/** Plays on in order until `pick` gives nothing or all is over. */
export function playOn(from: Tournament, pick: (game: Game) => string | null = favourite) {
  let tournament = from;
  for (let game; (game = nextGame(tournament));) {
    const winner = pick(game);
    if (!winner) break;
    tournament = win(tournament, game.id, winner);
  }
  return tournament;
}

/** A `pick` that tosses a seeded coin for each game. */
export function atRandom(seed: number) {
  return (game: Game): Side => (seededBelow(seed, game.id, 2) === 0 ? 'home' : 'visitor');
}

/** "T1 v Winner of match 2" */
export function labels({ slots }: Fixture) {
  return slots.map(({ label }) => label).join(' v ');
}

/** Both ends included. */
export function range(least: number, most: number) {
  return Array.from({ length: most - least + 1 }, (_, index) => least + index);
}
