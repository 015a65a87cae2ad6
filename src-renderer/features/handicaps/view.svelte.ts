import { sports } from '../../state/sports';

/** Where the Handicaps screen was left, so that coming back from a match finds it there. */
export const view = $state<{ sport: string; tab: 'saved' | 'designer' }>({
  sport: sports.usual.id,
  tab: 'saved',
});
