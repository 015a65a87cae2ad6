import { unwrap } from '../../../src-shared/base/result';
import { ratedPolicy } from '../../../src-shared/handicap/policy';
import type { Sport } from '../../../src-shared/sports/core/sport';
import type { Rating } from '../../../src-shared/teams/rating';
import { colourAt, newTeam, withRating } from '../../../src-shared/teams/team';
import { createTournament } from '../../../src-shared/tournament/edit/create';
import { simulateAll, type Scope } from '../../../src-shared/tournament/edit/simulate';
import { defaultFormat, type Format } from '../../../src-shared/tournament/setup/format';
import { defaultSetup } from '../../../src-shared/tournament/setup/setup';
import type { Tournament } from '../../../src-shared/tournament/tournament';
import { SPORTS } from '../../fixtures/sports';

const TOWNS =
  'Harbour Copper Maple Granite Willow Prairie Juniper Thistle Lantern Orchard Saltmarsh Foxglove Redcliff Bramble Kestrel Millbrook Northgate'.split(
    ' ',
  );
const MASCOTS =
  'Owls Bears Comets Otters Hornets Bison Herons Lynx Badgers Ravens Stags Wolves Pilots Miners Rovers Giants'.split(
    ' ',
  );

export function teamName(place: number) {
  const round = Math.floor(place / (TOWNS.length * MASCOTS.length));
  return `${TOWNS[place % TOWNS.length]} ${MASCOTS[place % MASCOTS.length]}${round ? ` ${round + 1}` : ''}`;
}

interface Options extends Partial<Format> {
  name?: string;
  sport?: Sport;
  nameOf?: (place: number) => string;
  /** Has the teams play to these ratings. */
  ratingOf?: (place: number) => Rating | undefined;
}

/** A tournament that has not begun, as a subject to print. */
export function cup(size: number, options: Options = {}) {
  const {
    name = 'Kitchen Table Cup',
    sport = SPORTS[0]!,
    nameOf = teamName,
    ratingOf,
    ...given
  } = options;
  const teams = Array.from({ length: size }, (_, i) =>
    withRating(newTeam(`t${i}`, nameOf(i), { colour: colourAt(i) }), sport.id, ratingOf?.(i)),
  );
  const format = defaultFormat(given.kind ?? 'knockout', size, given);
  const setup = defaultSetup(sport, {
    name,
    teams,
    format,
    ...(ratingOf && { policy: ratedPolicy(sport, teams) }),
  });
  const tournament = unwrap(createTournament(setup, { id: 'cup', seed: 7, now: NOW }));
  return { kind: 'tournament', tournament, matches: [] } as const;
}

const NOW = Date.UTC(2026, 2, 14, 12);

export function played(
  { tournament }: { tournament: Tournament },
  scope: Scope = { kind: 'rest' },
) {
  const edit = simulateAll(tournament, scope, [], NOW);
  return { kind: 'tournament', tournament: edit.tournament, matches: edit.matches } as const;
}
