import { colourAt, newTeam } from '../../../src-shared/library/team';
import { unwrap } from '../../../src-shared/result';
import { SPORTS } from '../../../src-shared/sports/list';
import type { Sport } from '../../../src-shared/sports/sport';
import { simulateAll, type Scope } from '../../../src-shared/tournament/edit/simulate';
import { defaultFormat, type Format } from '../../../src-shared/tournament/format';
import { createTournament, defaultSetup } from '../../../src-shared/tournament/setup';
import type { Tournament } from '../../../src-shared/tournament/tournament';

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
}

/** A tournament that has not begun, as a subject to print. */
export function cup(size: number, options: Options = {}) {
  const { name = 'Kitchen Table Cup', sport = SPORTS[0]!, nameOf = teamName, ...given } = options;
  const teams = Array.from({ length: size }, (_, i) =>
    newTeam(`t${i}`, nameOf(i), { colour: colourAt(i) }),
  );
  const format = defaultFormat(given.kind ?? 'knockout', size, given);
  const setup = defaultSetup(sport, { name, teams, format });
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
