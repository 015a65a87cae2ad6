import { allStyles } from '../../src-shared/files/cells';
import { playDice, playPoints } from '../../src-shared/files/script';
import { nameKey, parseName } from '../../src-shared/library/name';
import { badgeOf, colourAt, newTeam, type Badge } from '../../src-shared/library/team';
import { newMatch, withTimeline, type Match } from '../../src-shared/match/match';
import { openingSide, styleIn } from '../../src-shared/match/terms';
import { perSide, SIDE_LABELS, SIDES, type PerSide, type Side } from '../../src-shared/side';
import type { Sport, Terms, Timeline } from '../../src-shared/sports/sport';
import { listed } from '../../src-shared/words';
import { Mistake, must, type FlagGroup, type Flags } from './flags';
import { rulesOf, seedOf, settingFlags, settingsOf, sportOf } from './sport-flags';

const SCRIPTS = ['--dice', '--points'];
const STYLE_IDS = allStyles().map(({ id }) => id);

export const POSITION_FLAGS: FlagGroup = {
  title: 'The match',
  flags: [
    ['--home <NAME>', 'the name of the Home side'],
    ['--visitor <NAME>', 'the name of the Visitors'],
    ['--first <SIDE>', 'home or visitor: who starts, where the rules leave that open'],
    ['--home-style <ID>', `how Home chooses: ${listed(STYLE_IDS, 'or')}`],
    ['--visitor-style <ID>', 'the same for the Visitors'],
    ['--dice <DICE>', 'play only these dice, in the order rolled: "4 3 1 6 …"'],
    ['--points <WINNERS>', 'play only these points: HHVH…'],
  ],
};

export const SIDE_HANDICAP_FLAGS: FlagGroup = {
  title: 'Handicaps',
  flags: settingFlags('handicap', ['home-', 'visitor-']),
};

/** A match as far as its flags take it. */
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
  const terms: Terms = {
    rules: rulesOf(flags, sport, warnings),
    handicaps: perSide((side) => ({
      ...sport.handicap.defaults,
      ...settingsOf(flags, sport, 'handicap', `${side}-`),
    })),
    styles: perSide((side) => styleOf(flags, sport, side)),
    first: first ?? (tossed && scripts.length === 0 ? openingSide(sport, seed) : 'home'),
  };
  let timeline: Timeline = { state: sport.start(terms), steps: [] };
  if (first && sport.opening === 'fixed' && sport.prompt(timeline.state)?.side !== first) {
    throw new Mistake(`--first does not apply to ${sport.id}, whose rules say who starts.`);
  }
  if (sport.shortcut(timeline.state)?.kind !== 'point') {
    flags.forbid(['--points'], `does not apply to ${sport.id}. Choose the sport with --sport.`);
  }
  for (const flag of scripts) {
    const play = flag === '--dice' ? playDice : playPoints;
    timeline = must(play(sport, timeline, flags.text(flag) ?? ''), flag);
  }
  const now = Date.now();
  const setup = { id: 'match', tournament: null, sport: sport.id, seed, terms, updatedAt: now };
  const match = withTimeline(newMatch({ ...setup, teams: teamsOf(flags) }), timeline, now);
  return { sport, match, timeline, scripted: scripts.length > 0 };
}

function styleOf(flags: Flags, sport: Sport, side: Side): string {
  const flag = `--${side}-style`;
  if (!sport.choices) flags.forbid([flag], `does not apply to ${sport.id}, which has no styles.`);
  const ids = sport.choices?.styles.map(({ id }) => id) ?? [];
  return styleIn(sport, flags.choice(flag, ids));
}

function teamsOf(flags: Flags): PerSide<Badge> {
  const names = perSide(
    (side) => flags.read(`--${side}`, (text) => parseName(text, 'team')) ?? SIDE_LABELS[side],
  );
  if (nameKey(names.home) === nameKey(names.visitor)) {
    throw new Mistake(`Both sides are called “${names.home}”. Give each a name of its own.`);
  }
  return perSide((side) =>
    badgeOf(newTeam(side, names[side], { colour: colourAt(SIDES.indexOf(side)) })),
  );
}
