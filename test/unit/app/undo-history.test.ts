import { expect, test } from 'vitest';
import { NO_HISTORY, withoutStale, withStep } from '../../../src-renderer/app/undo-history';
import { make } from '../tournament/build';
import { loggedMatch } from '../match/samples';

test('a roll makes undo forget the steps that would wipe it, and no others', () => {
  const history = [
    { label: 'team', change: { remove: { teams: ['owls'] } } },
    { label: 'rename', change: { put: { tournaments: [make('knockout', 4)] } } },
    { label: 'other', change: { remove: { tournaments: ['shield'] } } },
    { label: 'simulate', change: { remove: { matches: ['cup/k1.2'] } } },
  ].reduce(withStep, NO_HISTORY);
  const roll = { put: { matches: [loggedMatch('43165612', { id: 'cup/k1.1' })] } };
  expect(withoutStale(history, roll).past.map(({ label }) => label)).toEqual(['team', 'other']);
});
