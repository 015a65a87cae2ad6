import { formatChance } from '../../../../src-shared/base/words';
import type { Decision, Tactics } from '../../../../src-shared/sports/tennis/solver';
import { POWERS, spanOf, type Power } from '../../../../src-shared/sports/tennis/tables';

/** One situation, the stroke that is best in it, and each stroke's chance of the point. */
export interface BestPlay {
  readonly when: string;
  readonly best: Power;
  readonly chances: Readonly<Record<Power, string>>;
}

const bestOf = ({ hard, soft }: Decision): Power => (hard >= soft ? 'hard' : 'soft');

function rowOf(when: string, first: Decision, last = first): BestPlay {
  const [hard = '', soft = ''] = POWERS.map((power) => {
    const [from, to] = [formatChance(first[power]), formatChance(last[power])];
    return from === to ? from : `${from.replace('%', '')}–${to}`;
  });
  return { when, best: bestOf(first), chances: { hard, soft } };
}

/** The two serves, and then each run of bonuses for which one shot is best. */
export function bestPlays(tactics: Tactics): BestPlay[] {
  const runs: { from: number; to: number; first: Decision; last: Decision }[] = [];
  for (const [bonus, shot] of tactics.shots.entries()) {
    const run = runs.at(-1);
    if (run && bestOf(run.first) === bestOf(shot)) Object.assign(run, { to: bonus, last: shot });
    else runs.push({ from: bonus, to: bonus, first: shot, last: shot });
  }
  return [
    rowOf('First serve', tactics['first-serve']),
    rowOf('Second serve', tactics['second-serve']),
    ...runs.map(({ from, to, first, last }) =>
      rowOf(runs.length > 1 ? `Shot, bonus ${spanOf(from, to)}` : 'Shot, any bonus', first, last),
    ),
  ];
}
