import { at } from '../../base/arrays';
import { other, perSide, SIDES, type PerSide } from '../../base/side';
import { SPENDS, type TennisState } from './rally';
import { returnAid, returnChances } from './returns';
import { ballChance, solvePoint, type Decision, type Tactics } from './solver';
import { STYLES } from './styles';
import { bestSpend } from './tables';
import { cachedByTerms, type TennisTerms } from './terms';
import { tablesKey, tablesOf } from './variants';

/** Only the tables, the styles and what is added to returns bear on a point. */
function pointKey({ rules, handicaps, styles }: TennisTerms): string {
  const players = SIDES.map((side) => {
    const { always, favoured } = returnAid(handicaps[side]);
    return `${styles[side]} ${always} ${favoured}`;
  });
  return `${tablesKey(tablesOf(rules))} ${players.join()}`;
}

export const tacticsOf = cachedByTerms(
  pointKey,
  ({ rules, handicaps, styles }): PerSide<Tactics> => {
    const tables = tablesOf(rules);
    const players = perSide((side) => ({
      habit: STYLES.find(({ id }) => id === styles[side])?.habit ?? null,
      returns: returnChances(returnAid(handicaps[side], tables.plus)),
    }));
    return solvePoint(tables, players);
  },
);

export function decisionAt({ terms, side, stroke, bonus }: TennisState): Decision {
  const tactics = tacticsOf(terms)[side];
  return stroke === 'shot' ? at(tactics.shots, bonus) : tactics[stroke];
}

/** The chance of the point for a side that has seen its roll and adds `spent` to it. */
export function spendChance(state: TennisState, spent: number): number {
  const { terms, tables, side, power, ball } = state;
  return ballChance(tacticsOf(terms)[other(side)].facing, tables[power], 'shot', ball + spent, 0);
}

export function bestSpendAt({ tables, power, ball, bonus }: TennisState): number {
  return bestSpend(tables[power], ball, bonus);
}

/** The chance that the side to act wins this point. */
export function pointChance(state: TennisState): number {
  switch (state.phase) {
    case 'choose':
      return decisionAt(state).chance;
    case 'roll':
      return decisionAt(state)[state.power];
    case 'spend':
      return spendChance(state, bestSpendAt(state));
    case 'return':
      return at(tacticsOf(state.terms)[state.side].facing, state.ball);
  }
}

export function pointOnServe(terms: TennisTerms): PerSide<number> {
  const tactics = tacticsOf(terms);
  return perSide((side) => tactics[side]['first-serve'].chance);
}

export function choose(state: TennisState, luck: number): string {
  if (state.phase === 'spend') return at(SPENDS, bestSpendAt(state));
  return luck < decisionAt(state).hardShare ? 'hard' : 'soft';
}
