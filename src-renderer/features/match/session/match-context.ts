import type { Match } from '../../../../src-shared/match/match';
import { isUpset } from '../../../../src-shared/match/upset';
import type { Tournament } from '../../../../src-shared/tournament/tournament';
import type { BoardProps } from '../../../parts/boards/core/board';
import { library } from '../../../state/library.svelte';
import { startQuickMatch } from '../../../state/quick-match';
import { router } from '../../../state/router.svelte';
import { sports } from '../../../state/sports';

export interface ExitLink {
  readonly label: string;
  go(): unknown;
}

/** What a match is part of: how it is saved, and where its players go next. */
export interface MatchContext {
  /** "Quick match", or the tournament and the round. */
  readonly label: string;
  readonly back: ExitLink;
  readonly notes?: BoardProps['notes'];
  /** The tournament as it now stands. A quick match has none. */
  tournament?(): Tournament;
  save(match: Match): void;
  /** Whether a finished match may be changed to this one, which may clear later results. */
  mayCorrect(match: Match): Promise<boolean>;
  /** Asked once the match is over. */
  ending(match: Match): { readonly upset: boolean; readonly onward: ExitLink };
}

export function quickContext(): MatchContext {
  return {
    label: 'Quick match',
    back: { label: 'Back', go: () => router.back() },
    save: (match) => void library.save({ put: { matches: [match] } }),
    mayCorrect: () => Promise.resolve(true),
    ending: (match) => ({
      upset: isUpset(sports.get(match.sport), match),
      onward: {
        label: 'Play again',
        go: () => router.replace({ screen: 'match', id: startQuickMatch(match) }),
      },
    }),
  };
}
