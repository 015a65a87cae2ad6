import { SIDES, type PerSide } from '../../base/side';
import type { BlankSheet, SheetBlock } from '../core/paper';
import type { TennisHandicap } from './handicap';
import { returnAid } from './returns';
import {
  LOVE,
  openingScore,
  ordinaryGame,
  serverAt,
  setFormat,
  type TennisGame,
} from './scoreboard';
import { goodRolls, POWER_LABELS, POWERS, RETURN_DICE, STROKE_DICE } from './tables';
import { hasGames, type TennisRules } from './terms';
import { tablesOf } from './variants';

export function blankSheet(rules: TennisRules, handicaps: PerSide<TennisHandicap>): BlankSheet {
  const sheet = { reminder: reminder(rules, handicaps), blocks: blankBlocks(rules) };
  if (hasGames(rules)) return sheet;
  const styles = { home: '', visitor: '' };
  return { ...sheet, headStart: openingScore({ rules, handicaps, styles, first: 'home' }).points };
}

function reminder(rules: TennisRules, handicaps: PerSide<TennisHandicap>): string[] {
  const tables = tablesOf(rules);
  const serves = POWERS.map((power) => {
    const good = goodRolls(tables, 'first-serve', power);
    return `${POWER_LABELS[power]}: ${STROKE_DICE[power]} dice, ${good}.`;
  });
  const aids = SIDES.map((side) => returnAid(handicaps[side]));
  const plus = tables.plus > 0 ? ` plus ${tables.plus}` : '';
  const helped = aids.some(({ always, favoured }) => always + favoured > 0);
  return [
    `${serves.join(' ')} Lower is in the net, higher is out; two faults lose the point. In a rally, an ace’s number is just in.`,
    `Return with ${RETURN_DICE} dice${plus}${helped ? ' and any return bonus' : ''}: reach the ball’s number, and add any of the excess to your shot after rolling it.`,
    ...(aids.some(({ favoured }) => favoured > 0)
      ? [
          'For a bonus “on dice 11–23”, use one coloured die and read it first: coloured 2 and white 3 are 23.',
        ]
      : []),
    hasGames(rules)
      ? 'Tally each game’s points in its own column, and tick the winner of each tie-break point.'
      : 'Tick the winner of each point in its column.',
    'A and B show who serves: A is whoever serves first in that part.',
  ];
}

/** Columns beyond the closest finish, for a race that goes on at deuce. */
const SPARE_POINTS = 4;
const GAMES_WITHOUT_TIEBREAK = 48;

function numberedBlock(
  label: string,
  total: string,
  cells: number,
  openerServes: (played: number) => boolean,
): SheetBlock {
  const places = Array.from({ length: cells }, (_, place) => place);
  return {
    label,
    rows: [{ label: '', cells }],
    total,
    heads: places.map((place) => String(place + 1)),
    serves: places.map((place) => (openerServes(place) ? 'A' : 'B')),
  };
}

function raceBlock(label: string, game: TennisGame): SheetBlock {
  const cells = 2 * game.target + SPARE_POINTS;
  return numberedBlock(
    label,
    'Points',
    cells,
    (played) => serverAt(game, 'home', played) === 'home',
  );
}

/** A column for each game of a set, and for each point of a tie-break. */
function blankBlocks(rules: TennisRules): SheetBlock[] {
  // Only in the first set is the first server known before play.
  return Array.from({ length: rules.firstTo > 0 ? 1 : rules.sets }, (_, index) =>
    setBlocks(rules, index).map((block): SheetBlock =>
      index === 0 ? { ...block, tossed: true } : block,
    ),
  ).flat();
}

function setBlocks(rules: TennisRules, index: number): SheetBlock[] {
  if (rules.firstTo > 0) return [raceBlock(`First to ${rules.firstTo}`, ordinaryGame(rules))];
  const { target, suddenAt, tiebreak } = setFormat(rules, { ...LOVE, home: index });
  if (tiebreak.kind === 'match-tiebreak') {
    return [raceBlock(hasGames(rules) ? 'Match tie-break' : 'Tie-break', tiebreak)];
  }
  const label = `Set ${index + 1}`;
  const cells = suddenAt === null ? GAMES_WITHOUT_TIEBREAK : 2 * target;
  const games = numberedBlock(label, 'Games', cells, (played) => played % 2 === 0);
  return suddenAt === null ? [games] : [games, raceBlock(`${label} tie-break`, tiebreak)];
}
