import { colourAt, newTeam } from '../../../src-shared/library/team';
import { at, unwrap } from '../../../src-shared/result';
import { SPORTS } from '../../../src-shared/sports/list';
import { simulateAll, type Scope } from '../../../src-shared/tournament/edit/simulate';
import { defaultFormat } from '../../../src-shared/tournament/format';
import { createTournament, defaultSetup } from '../../../src-shared/tournament/setup';
import type { App } from '../../e2e/app';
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
  const change = { put: { teams, tournaments: [tournament], matches } };
  await app.ask('library:commit', { change, undoable: false });
}
