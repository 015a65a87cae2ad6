import { at } from '../../base/arrays';
import { leader, other, swapped, type PerSide, type Side } from '../../base/side';
import { dashed } from '../../base/words';
import { stakesOf, umpireCall } from './calls';
import { playOf, pointWinner, type Hit, type Return, type TennisStep } from './play';
import { aidOf, type TennisState } from './rally';
import { isTiebreak, prizeOf, serverOf } from './scoreboard';
import { makePair, makeScoreline } from './scoreline';
import { bestSpend, landingOf, POWER_LABELS } from './tables';

// A side may be "Ada" or "Owls", so no sentence here has a verb that must agree with a name.
type Names = PerSide<string>;

export function situation(state: TennisState, names: Names): string {
  const { terms, score } = state;
  if (score.winner) return `${matchCall(state, names[score.winner])}.`;
  const stakes = stakesOf(terms, score).map(({ side, label }, _, all) =>
    side === state.side && all.length === 1 ? `${label}!` : `${label} for ${names[side]}.`,
  );
  return [...stakes, turn(state, names)].join(' ');
}

function matchCall(state: TennisState, name: string): string {
  const { game, finishedSets, points, winner } = state.score;
  if (game.kind === 'simple') return `Match to ${name}, ${dashed(winnerFirst(points))}`;
  const facing = (pair: PerSide<number>): PerSide<number> =>
    winner === 'home' ? pair : swapped(pair);
  const sets = finishedSets.map(({ games, tiebreak }) => {
    return { games: facing(games), tiebreak: tiebreak && facing(tiebreak) };
  });
  return `Game, set and match to ${name}, ${dashed(makeScoreline(sets))}`;
}

function winnerFirst({ home, visitor }: PerSide<number>): string {
  return makePair({ home: Math.max(home, visitor), visitor: Math.min(home, visitor) });
}

function turn(state: TennisState, names: Names): string {
  const { side, stroke, power, ball, bonus } = state;
  const name = names[side];
  const held = bonus > 0 ? `a bonus of ${bonus}` : 'no bonus';
  switch (state.phase) {
    case 'choose':
      if (stroke === 'first-serve') return firstServe(state, name);
      return stroke === 'shot' ? `${name} to hit, with ${held}.` : `Second serve for ${name}.`;
    case 'roll': {
      if (stroke === 'shot') return `${name} to hit ${power}, with ${held}.`;
      if (stroke === 'first-serve' && isFirstPoint(state)) {
        return `${name} won the toss, and will roll a ${power} serve.`;
      }
      return `${name} to roll a ${power} ${stroke === 'second-serve' ? 'second ' : ''}serve.`;
    }
    case 'spend':
      return `${name} rolled a ${power} ${ball}, with ${held} to spend.`;
    case 'return': {
      const { always } = aidOf(state);
      return `${name} to return ${ball}${always > 0 ? `, with ${always} added to the roll` : ''}.`;
    }
  }
}

function isFirstPoint({ score: { won } }: TennisState): boolean {
  return won.home + won.visitor === 0;
}

function firstServe(state: TennisState, name: string): string {
  const { game, played } = state.score;
  if (isFirstPoint(state)) return `${name} won the toss, and will serve first.`;
  if (played > 0 || !isTiebreak(game)) return `${name} to serve.`;
  const kind = game.kind === 'tiebreak' ? 'Tie-break' : 'Match tie-break';
  return `${kind}: first to ${game.target}, by two. ${name} to serve one point.`;
}

export function commentary(step: TennisStep, names: Names): string {
  const play = playOf(step);
  if (!play) return '';
  const winner = pointWinner(step);
  const verdict = winner ? ` ${pointCall(step, winner, names)}.` : '';
  if (play.kind === 'awarded') {
    const settled = prizeOf(step.before.score, step.after.score) !== 'point';
    return settled ? verdict.trim() : `Point to ${names[play.winner]}.${verdict}`;
  }
  const action = play.kind === 'hit' ? hitLine(play) : returnLine(play);
  return `${names[play.side]}: ${action}.${verdict}`;
}

function hitLine(hit: Hit): string {
  if (hit.stroke === 'shot') return shotLine(hit);
  const second = hit.stroke === 'second-serve';
  const serve = `${POWER_LABELS[hit.power]} ${second ? 'second ' : ''}serve of ${hit.ball}`;
  if (hit.landing === 'in') return `${serve}, in`;
  if (hit.landing === 'ace') return `${serve}, an ace`;
  const miss = hit.landing === 'net' ? 'into the net' : 'out';
  return `${serve}, ${miss}. ${second ? 'Double fault' : 'Fault'}`;
}

function shotLine({ power, limits, roll, bonus, ball, landing }: Hit): string {
  const shot = `${POWER_LABELS[power]} ${roll}`;
  const unaided = landingOf(limits, 'shot', roll);
  if (landing === 'in') {
    if (unaided === 'net') return `${shot}, lifted over the net to ${ball}`;
    return ball > roll ? `${shot}, driven deeper to ${ball}` : `${shot}, in`;
  }
  if (landing === 'out') {
    if (unaided !== 'out') return `${shot}, pushed out to ${ball}`;
    return `${shot}, out: ${limits.high} is the most that stays in`;
  }
  const netted = ball > roll ? `${shot}, lifted to ${ball} but still in` : `${shot}, into`;
  if (bestSpend(limits, roll, bonus) > 0) return `${netted} the net, with bonus to spare`;
  return `${netted} the net: it takes ${limits.low} to clear it`;
}

function returnLine({ stroke, ball, roll, added, margin }: Return): string {
  const total = added > 0 ? `${roll} + ${added}` : roll;
  if (margin > 0) return `Return of ${total} beats the ${ball}, for a bonus of ${margin}`;
  if (margin === 0) return `Return of ${total} just reaches the ${ball}, with no bonus`;
  const beaten = stroke === 'shot' ? `${ball}, so that shot is a winner` : `serve of ${ball}`;
  return `Return of ${total} falls short of the ${beaten}`;
}

function pointCall({ before, after }: TennisStep, winner: Side, names: Names): string {
  const { score } = after;
  const name = names[winner];
  switch (prizeOf(before.score, score)) {
    case 'point':
      return umpireCall(score, names);
    case 'game': {
      const how = winner === serverOf(before.score) ? 'Game' : 'A break! Game';
      const ahead = leader(score.games);
      const games = `${score.games[winner]}–${ahead ? score.games[other(winner)] : 'all'}`;
      return `${how} to ${name}, ${games}`;
    }
    case 'set': {
      const { games } = at(score.finishedSets, score.finishedSets.length - 1);
      return `Game and set to ${name}, ${dashed(winnerFirst(games))}`;
    }
    case 'match':
      return matchCall(after, name);
  }
}
