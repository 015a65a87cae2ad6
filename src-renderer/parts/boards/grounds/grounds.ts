import type { Ground } from '../../../../src-shared/sports/definition/game-definition';

export const GROUND_LABELS: Readonly<Record<Ground, string>> = {
  table: 'Card table',
  rink: 'Ice rink',
  pitch: 'Soccer pitch',
  court: 'Basketball court',
  gridiron: 'Football field',
  diamond: 'Baseball diamond',
  oval: 'Cricket oval',
  links: 'Golf course',
};
