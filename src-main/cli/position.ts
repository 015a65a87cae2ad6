import { at } from '../../src-shared/base/arrays';
import { nameKey, parseName } from '../../src-shared/base/name';
import { perSide, SIDE_LABELS, SIDES, type PerSide, type Side } from '../../src-shared/base/side';
import { listed } from '../../src-shared/base/words';
import { playDice, playPoints } from '../../src-shared/files/dice-script/script';
import { newMatch, withTimeline, type Match } from '../../src-shared/match/match';
import { openingSide, settled, styleIn, type Matchup } from '../../src-shared/match/terms';
import { BUILT_IN_SPORTS } from '../../src-shared/sports/built-in';
import { allStyles } from '../../src-shared/sports/core/catalogue';
import type { Sport, Terms, Timeline } from '../../src-shared/sports/core/sport';
import { withDistinctShortNames } from '../../src-shared/teams/short-name';
import { badgeOf, colourAt, newTeam, type Badge } from '../../src-shared/teams/team';
import { flagsIn, UsageError, must, type FlagGroup, type Flags } from './flags';
import { ratedHandicaps, ratingFlagsGiven, SIDE_RATING_FLAGS } from './rating-flags';
import { calledBy, rulesOf, seedOf, settingsOf, sideHandicapFlags, sportOf } from './sport-flags';

const SCRIPTS = ['--dice', '--points'];
const STYLE_IDS = allStyles(BUILT_IN_SPORTS).map(({ id }) => id);

export const POSITION_FLAGS: FlagGroup = {
  title: 'The match',
  flags: [
    ['--home <NAME>', 'the name of the Home side'],
    ['--visitor <NAME>', 'the name of the Visitors'],
    ['--first <SIDE>', 'home or visitor: who starts, where the rules leave that open'],
    ['--home-style <ID>', `how Home chooses: ${listed(STYLE_IDS, 'or')}`],
    ['--visitor-style <ID>', 'the same for the Visitors'],
    ...SIDE_RATING_FLAGS,
    ['--settle', 'play a level match on to a winner, as a knockout does'],
    ['--dice <DICE>', 'play only these dice, in the order rolled: "4 3 1 6 …"'],
    ['--points <WINNERS>', 'play only these points: HHVH…'],
  ],
};

/** The match that the flags describe, played as far as any `--dice` or `--points` go. */
export interface Position {
  readonly sport: Sport;
  readonly match: Match;
  readonly timeline: Timeline;
  /** Whether `--dice` or `--points` gave its play. */
  readonly scripted: boolean;
}

/** `tossed` lets the seed say who starts an unscripted match, in a sport that tosses for it. */
export function positionOf(flags: Flags, tossed: boolean, warnings: string[]): Position {
  const sport = sportOf(flags);
  const seed = seedOf(flags);
  const scripts = flags.among(SCRIPTS);
  const first = flags.choice('--first', SIDES);
  const opener = first ?? (tossed && scripts.length === 0 ? undefined : 'home');
  const matchup = matchupIn(flags, sport, opener, warnings);
  const terms: Terms = {
    ...(flags.has('--settle') ? settled(sport, matchup) : matchup),
    first: opener ?? openingSide(sport, seed),
  };
  let timeline: Timeline = { state: sport.start(terms), steps: [] };
  if (first && sport.opening === 'fixed' && sport.prompt(timeline.state)?.side !== first) {
    throw new UsageError(
      `--first does not apply to ${calledBy(sport)}, whose rules say who starts.`,
    );
  }
  if (sport.shortcut(timeline.state)?.kind !== 'point') {
    flags.forbid(
      ['--points'],
      `does not apply to ${calledBy(sport)}. Choose the sport with --sport.`,
    );
  }
  for (const flag of scripts) {
    const play = flag === '--dice' ? playDice : playPoints;
    timeline = must(play(sport, timeline, flags.text(flag) ?? ''), flag);
  }
  const now = Date.now();
  const setup = { id: 'match', tournament: null, sport: sport.id, seed, terms, updatedAt: now };
  const match = withTimeline(sport, newMatch({ ...setup, teams: teamsOf(flags) }), timeline, now);
  return { sport, match, timeline, scripted: scripts.length > 0 };
}

function matchupIn(
  flags: Flags,
  sport: Sport,
  opener: Side | undefined,
  warnings: string[],
): Matchup {
  const rules = rulesOf(flags, sport, warnings);
  const handicaps = perSide((side) => ({
    ...sport.handicap.defaults,
    ...settingsOf(flags, sport, 'handicap', `${side}-`),
  }));
  const styles = perSide((side) => styleOf(flags, sport, side));
  const [rated] = ratingFlagsGiven(flags);
  if (!rated) return { rules, handicaps, styles };
  flags.forbid(
    flagsIn([sideHandicapFlags(flags.sports)]),
    `does not go with ${rated}, which sets both handicaps.`,
  );
  return {
    rules,
    handicaps: ratedHandicaps(flags, sport, { rules, styles }, opener, warnings),
    styles,
  };
}

function styleOf(flags: Flags, sport: Sport, side: Side): string {
  const flag = `--${side}-style`;
  if (!sport.choices)
    flags.forbid([flag], `does not apply to ${calledBy(sport)}, which has no styles.`);
  const ids = sport.choices?.styles.map(({ id }) => id) ?? [];
  return styleIn(sport, flags.choice(flag, ids));
}

function teamsOf(flags: Flags): PerSide<Badge> {
  const names = perSide(
    (side) => flags.read(`--${side}`, (text) => parseName(text, 'team')) ?? SIDE_LABELS[side],
  );
  if (nameKey(names.home) === nameKey(names.visitor)) {
    throw new UsageError(`Both sides are called “${names.home}”. Give each a name of its own.`);
  }
  const teams = withDistinctShortNames(
    SIDES.map((side, place) => newTeam(side, names[side], { colour: colourAt(place) })),
  );
  return perSide((side) => badgeOf(at(teams, SIDES.indexOf(side))));
}
