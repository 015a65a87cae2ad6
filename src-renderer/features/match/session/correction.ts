import { ok, refuse, type Result } from '../../../../src-shared/base/result';
import { counted } from '../../../../src-shared/base/words';
import { seededDice } from '../../../../src-shared/dice/seeded';
import type { MatchDraft } from '../../../../src-shared/library/drafts';
import { answer } from '../../../../src-shared/match/answer';
import type { Match } from '../../../../src-shared/match/match';
import { rewound } from '../../../../src-shared/match/timeline';
import type { Entry } from '../../../../src-shared/sports/core/log';
import type { RollLine } from '../../../../src-shared/sports/core/paper';
import type { Sport, Step, Timeline } from '../../../../src-shared/sports/core/sport';
import {
  cellsBeyond,
  cellsOf,
  isInPeriods,
  placeOfStep,
  readPeriodSheet,
} from '../sheet/period-sheet';
import { isForegone } from './moves';
import { faceFault } from '../sheet/typed-dice';

// Correcting dice that are already in the log. The unit is the turn, or in tennis the point, since
// one die can change how many more are rolled in it.

/** What would come of other dice in a turn or a point. */
export interface Correction {
  /** How those dice are drawn. */
  readonly rolls: readonly RollLine[];
  /** How many more dice the turn needs. */
  readonly wanted: number;
  readonly play: Result<CorrectedPlay>;
}

export interface CorrectedPlay {
  readonly timeline: Timeline;
  readonly draft: MatchDraft;
  /** How many later entries no longer fit, and are taken out of the match. */
  readonly dropped: number;
}

interface MatchInPlay {
  readonly sport: Sport;
  readonly match: Match;
  readonly timeline: Timeline;
}

/** Dice that the seed rolled are the match's own, and nobody can have mistyped them. */
export function isTypedRoll(
  { sport, match, timeline }: MatchInPlay,
  place: number,
  realDice: boolean,
): boolean {
  const step = timeline.steps[place];
  if (step?.entry.kind !== 'dice' || isForegone(sport, step.before)) return false;
  const { dice } = step.entry;
  return realDice || dice.join() !== seededDice(match.seed, place, dice.length).join();
}

/** The rolls of the turn or point that has the step at `place`, with their places in the log. */
export function rollsAround(
  { sport, timeline: { steps } }: MatchInPlay,
  place: number,
): { place: number; dice: readonly number[] }[] {
  const stretchOf = (step?: Step): number | undefined =>
    step && sport.stretches(step.before)[0]?.completed;
  const stretch = stretchOf(steps[place]);
  return steps.flatMap((step, at) =>
    step.entry.kind === 'dice' && stretchOf(step) === stretch && !isForegone(sport, step.before)
      ? [{ place: at, dice: step.entry.dice }]
      : [],
  );
}

/** `text` is the dice of `rollsAround`, with a space after each roll. */
export function corrected(
  play: MatchInPlay,
  draft: MatchDraft,
  place: number,
  text: string,
): Correction {
  return isInPeriods(play.sport, play.match.terms)
    ? correctedTurn(play, draft, place, text)
    : { rolls: [], wanted: 0, play: correctedPoint(play, place, text) };
}

/** Every other turn keeps its dice, even if the sides would then have played in another order. */
function correctedTurn(
  { sport, match, timeline: old }: MatchInPlay,
  draft: MatchDraft,
  place: number,
  text: string,
): Correction {
  const step = old.steps[place] as Step;
  const { column, side, key } = placeOfStep(step);
  const cells = { ...cellsOf(old), [key]: { total: '', dice: text } };
  const { columns, timeline, spare } = readPeriodSheet(sport, match.terms, cells);
  const { rolls = [], wanted = 0, fault = null } = columns[column]?.sides[side] ?? {};
  const refused = (reason: string): Correction => ({ rolls, wanted, play: refuse(reason) });

  const latest = key === placeOfStep(old.steps.at(-1) ?? step).key;
  if (fault) return refused(fault);
  if (text.trim() === '') return refused('Type the dice of this turn.');
  if (wanted > 0 && !latest) {
    return refused(`The turn goes on: add ${counted(wanted, 'more die', 'more dice')}.`);
  }
  const others = ({ steps }: Timeline): number =>
    steps.filter((each) => placeOfStep(each).key !== key).length;
  const dropped = others(old) - others(timeline);
  // A half-typed roll stays if it is still the one that is wanted.
  const asked = (at: Timeline): string => JSON.stringify(sport.prompt(at.state));
  const typed = dropped === 0 && asked(old) === asked(timeline) ? draft.dice : [];
  const ahead = sport.prompt(timeline.state) ? cellsBeyond(draft.cells, timeline) : {};
  const left = { dice: spare.length > 0 ? spare : typed, cells: ahead };
  return { rolls, wanted, play: ok({ timeline, draft: left, dropped }) };
}

/** Later play stands for as long as each entry answers the same side, in the same point. */
function correctedPoint(play: MatchInPlay, place: number, text: string): Result<CorrectedPlay> {
  const { sport, timeline: old } = play;
  const wrong = faceFault(text);
  if (wrong) return refuse(wrong);
  const rolls = rollsAround(play, place);
  const groups = text.match(/\d+/g) ?? [];
  const shape = (all: readonly { length: number }[]): string => all.map((r) => r.length).join(', ');
  const takes = shape(rolls.map(({ dice }) => dice));
  if (shape(groups) !== takes) return refuse(`Keep the number of dice in each roll: ${takes}.`);
  const changed = new Map(
    rolls.map((roll, n) => [roll.place, Array.from(groups[n] ?? '', Number)]),
  );

  const asks = (state: unknown): string =>
    [sport.prompt(state)?.side, sport.stretches(state)[0]?.completed].join();
  const from = rewound(old, rolls[0]?.place ?? place);
  const steps = [...from.steps];
  let { state } = from;
  for (const step of old.steps.slice(steps.length)) {
    const dice = changed.get(steps.length);
    const entry: Entry = dice ? { kind: 'dice', dice } : step.entry;
    const after = answer(sport, state, entry);
    // A roll that was made by itself, because it could not matter, must be rolled once it can.
    const invented = isForegone(sport, step.before) && !isForegone(sport, state);
    if (!after.ok || invented || asks(state) !== asks(step.before)) break;
    steps.push({ before: state, entry, after: after.value });
    state = after.value;
  }
  const dropped = old.steps.length - steps.length;
  return ok({ timeline: { state, steps }, draft: { dice: [], cells: {} }, dropped });
}
