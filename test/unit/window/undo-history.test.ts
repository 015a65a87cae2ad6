import { expect, test } from 'vitest';
import {
  NO_HISTORY,
  recordsOf,
  withoutStale,
  withStep,
} from '../../../src-renderer/state/undo-history';
import type { Change } from '../../../src-shared/library/change';
import { cup, libraryOf } from '../../fixtures/library';
import { loggedMatch } from '../match/samples';

const step = (label: string, change: Change) => ({
  id: label,
  label,
  place: 'teams',
  records: recordsOf(change),
});

test('a roll makes undo forget the steps that would wipe it, and no others', () => {
  const history = [
    step('team', { remove: { teams: ['owls'] } }),
    step('rename', { put: libraryOf([cup('cup', {}, 0)]) }),
    step('other', { remove: { tournaments: ['shield'] } }),
    step('simulate', { remove: { matches: ['cup/k1.2'] } }),
  ].reduce(withStep, NO_HISTORY);
  const roll = recordsOf({ put: { matches: [loggedMatch('43165612', { id: 'cup/k1.1' })] } });
  expect(withoutStale(history, roll).past.map(({ label }) => label)).toEqual(['team', 'other']);
});

test('a step that is forgotten takes with it the earlier steps that would wipe what it did', () => {
  const [league, final] = [cup('league', {}, 0), cup('final', {}, 0)];
  const history = [
    step('score', { put: libraryOf([league]) }),
    step('team', { remove: { teams: ['owls'] } }),
    step('correct both', { put: libraryOf([league, final]) }),
    step('later score', { put: libraryOf([league]) }),
  ].reduce(withStep, NO_HISTORY);
  const { past } = withoutStale(history, recordsOf({ put: libraryOf([final]) }));
  expect(past.map(({ label }) => label)).toEqual(['team', 'later score']);
});
