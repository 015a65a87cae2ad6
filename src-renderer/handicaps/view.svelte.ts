import { at } from '../../src-shared/result';
import { SPORTS } from '../../src-shared/sports/list';

/** Where the Handicaps screen was left, so that coming back from a match finds it there. */
export const view = $state<{ sport: string; tab: 'saved' | 'designer' }>({
  sport: at(SPORTS, 0).id,
  tab: 'saved',
});
