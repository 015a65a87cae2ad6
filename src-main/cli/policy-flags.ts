import { perSide } from '../../src-shared/base/side';
import { listed } from '../../src-shared/base/words';
import { ratingDoubt, ratingRemarks } from '../../src-shared/handicap/field-ratings';
import {
  defaultPolicy,
  POLICY_KINDS,
  usesOwnHandicaps,
  type Policy,
  type PolicyKind,
} from '../../src-shared/handicap/policy';
import type { Sport } from '../../src-shared/sports/core/sport';
import type { Setup } from '../../src-shared/tournament/setup/setup';
import { flagsIn, wholeNumber, type FlagGroup, type Flags } from './flags';
import { withScaleFlags } from './rating-flags';
import { calledBy, evenHandicapFlags, settingsOf, sideHandicapFlags } from './sport-flags';

const POLICY_IDS = Object.keys(POLICY_KINDS) as PolicyKind[];

export const POLICY_FLAGS: FlagGroup['flags'] = [
  ['--handicap <POLICY>', `${listed(POLICY_IDS, 'or')} (default: the sport’s)`],
  ['--upset-rate <PERCENT>', 'what --handicap graded aims at'],
];

/** The flags that only one policy takes. Giving one chooses that policy. */
const ownFlags = ({ sports }: Flags): (readonly [PolicyKind, readonly string[]])[] => [
  ['home', flagsIn([sideHandicapFlags(sports)])],
  ['even', flagsIn([evenHandicapFlags(sports)])],
  ['graded', ['--upset-rate']],
  ['rating', ['--rating-scale']],
];

export function policyOf(flags: Flags, sport: Sport): Policy {
  const implied =
    ownFlags(flags).find(([, own]) => flags.among(own).length > 0)?.[0] ??
    (flags.has('--home-edge') ? 'rating' : undefined);
  const policy = defaultPolicy(sport, flags.choice('--handicap', POLICY_IDS) ?? implied);
  for (const [kind, own] of ownFlags(flags)) {
    if (kind !== policy.kind) flags.forbid(own, `goes only with --handicap ${kind}.`);
  }
  return withScaleFlags(flags, sport, adjusted(flags, sport, policy));
}

function adjusted(flags: Flags, sport: Sport, policy: Policy): Policy {
  if (policy.kind === 'home') {
    const handicaps = perSide((side) => ({
      ...policy.handicaps[side],
      ...settingsOf(flags, sport, 'handicap', `${side}-`),
    }));
    return { ...policy, handicaps };
  }
  if (policy.kind === 'even') {
    return {
      ...policy,
      handicap: { ...policy.handicap, ...settingsOf(flags, sport, 'handicap', '') },
    };
  }
  const percent = flags.text('--upset-rate')?.replace(/%$/, '');
  if (percent === undefined) return policy;
  return { kind: 'graded', upsetRate: wholeNumber('--upset-rate', percent) / 100 };
}

/**
 * What a list says of its teams' strength that the policy leaves unused, or needs and lacks. The
 * list never chooses the policy, since a released call must go on giving the same results.
 */
export function strengthWarnings(setup: Setup, flags: Flags): string[] {
  return [...handicapWarnings(setup), ...ratingWarnings(setup, flags)];
}

function handicapWarnings({ teams, sport, policy }: Setup): string[] {
  const sports = new Set(teams.flatMap(({ handicaps }) => Object.keys(handicaps)));
  const used = usesOwnHandicaps(policy);
  if (sports.has(sport.id)) {
    return used ? [] : ['The teams’ own handicaps are not used. To use them, add --handicap team.'];
  }
  if (sports.size > 0) {
    return [`The list has handicaps only for ${listed([...sports])}, not for ${calledBy(sport)}.`];
  }
  return used ? ['The list gives no handicaps, so every team has the default.'] : [];
}

function ratingWarnings({ teams, sport, policy }: Setup, flags: Flags): string[] {
  const sports = new Set(teams.flatMap(({ ratings = {} }) => Object.keys(ratings)));
  if (sports.size > 0 && !sports.has(sport.id)) {
    return [`The list has ratings only for ${listed([...sports])}, not for ${calledBy(sport)}.`];
  }
  if (policy.kind !== 'rating') {
    if (sports.size === 0) return [];
    const how = flags.has('--handicap') ? 'give' : 'add';
    return [`The teams’ ratings are not used. To use them, ${how} --handicap rating.`];
  }
  const doubt = ratingDoubt(sport, policy.scale, teams);
  return ratingRemarks(sport, policy.scale, teams).map(({ text }) =>
    text === doubt && text.includes('read as')
      ? `${text} --rating-scale says which they are.`
      : text,
  );
}
