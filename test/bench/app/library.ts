import { at } from '../../../src-shared/base/arrays';
import { unwrap } from '../../../src-shared/base/result';
import { encodeTournament } from '../../../src-shared/library/codec/encode-tournament';
import { colourAt, newTeam } from '../../../src-shared/teams/team';
import { createTournament } from '../../../src-shared/tournament/edit/create';
import { simulateAll, type Scope } from '../../../src-shared/tournament/edit/simulate';
import { defaultFormat } from '../../../src-shared/tournament/setup/format';
import { defaultSetup } from '../../../src-shared/tournament/setup/setup';
import type { App } from '../../e2e/app';
import { SPORTS } from '../../fixtures/sports';
import { teamName } from '../../unit/print/cups';

/** Stores a knockout, with its teams, played as far as `scope`. */
export async function storeKnockout(
  app: App,
  name: string,
  size: number,
  scope: Scope,
  sport = at(SPORTS, 0),
) {
  const teams = Array.from({ length: size }, (_, place) =>
    newTeam(`team${place}`, teamName(place), { colour: colourAt(place) }),
  );
  const setup = defaultSetup(sport, { name, teams, format: defaultFormat('knockout', size) });
  const origin = { id: name.replaceAll(' ', '-'), seed: size, now: Date.now() };
  const { tournament, matches } = simulateAll(
    unwrap(createTournament(setup, origin)),
    scope,
    [],
    origin.now,
  );
  const change = { put: { teams, tournaments: [encodeTournament(tournament)], matches } };
  await app.ask('library:commit', { change });
}
