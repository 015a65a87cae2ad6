import { newMatch, type Match } from '../../src-shared/match/match';
import { openingSide } from '../../src-shared/match/terms';
import { sportById } from '../../src-shared/sports/list';
import { newId, newSeed } from '../app/ids';
import { library } from '../app/library.svelte';
import { router } from '../app/router.svelte';

export interface Exit {
  readonly label: string;
  go(): unknown;
}

/** What a match is part of: how it is saved, and where its players go next. */
export interface Occasion {
  /** "Quick match", or the tournament and the round. */
  readonly label: string;
  readonly back: Exit;
  save(match: Match): void;
  /** Whether a finished match may be taken back, which may clear later results. */
  mayReopen(match: Match): Promise<boolean>;
  /** Asked once the match is over. */
  ending(match: Match): { readonly upset: boolean; readonly onward: Exit };
}

/** Stores a quick match with fresh dice, and returns its id. */
export function startQuickMatch(
  setup: Pick<Match, 'sport' | 'teams' | 'terms' | 'players'>,
): string {
  const { sport, teams, terms, players } = setup;
  const seed = newSeed();
  const first = openingSide(sportById(sport), seed);
  const match = newMatch({
    id: newId(),
    tournament: null,
    sport,
    seed,
    teams,
    terms: { ...terms, first },
    updatedAt: Date.now(),
  });
  void library.save({ put: { matches: [{ ...match, players }] } });
  return match.id;
}

export function quickOccasion(): Occasion {
  return {
    label: 'Quick match',
    back: { label: 'Back', go: () => router.back() },
    save: (match) => void library.save({ put: { matches: [match] } }),
    mayReopen: () => Promise.resolve(true),
    ending: (match) => ({
      upset: false,
      onward: {
        label: 'Play again',
        go: () => router.replace({ screen: 'match', id: startQuickMatch(match) }),
      },
    }),
  };
}
