import { perSide, type PerSide } from '../../base/side';
import type { Luck } from '../../dice/luck';
import type { Ending, Endings, Handicaps, Odds, Sport, Terms } from '../core/sport';
import type { ScoresOnlyGame } from './game';
import { outcomeFrom, parseTotals } from './result';

/**
 * Ratings reach the odds through handicaps in every sport. Here the only one is a side's lead in
 * Elo points, which changes nothing at the table and is never shown.
 */
type EloLead = { readonly eloLead: number };
type NoRules = Record<string, never>;
type Unplayed = Terms<NoRules, EloLead>;

const MOST_LEAD = 1200;
/** What it is worth to win three matches in five. */
const HOME_LEAD = 70;
const LEVEL: EloLead = { eloLead: 0 };

const leadOf = (eloLead: number): PerSide<EloLead> => ({ home: { eloLead }, visitor: LEVEL });

const HANDICAPS: Handicaps<EloLead> = {
  fields: [
    { key: 'eloLead', label: 'Elo lead', kind: 'number', least: 0, most: MOST_LEAD, fine: true },
  ],
  defaults: LEVEL,
  describe: () => '',
  homeAdvantage: leadOf(HOME_LEAD),
  defaultPolicy: 'even',
  stepUp: ({ eloLead }) => ({ eloLead: Math.min(eloLead + HOME_LEAD, MOST_LEAD) }),
  steps: () => Array.from({ length: MOST_LEAD + 1 }, (_, lead) => leadOf(lead)),
  ratings: { scale: 'elo', spread: 10 },
};

/** Home's share of the result under Elo, where a draw counts half. */
function expected({ handicaps: { home, visitor } }: Unplayed): number {
  return 1 / (1 + 10 ** ((visitor.eloLead - home.eloLead) / 400));
}

/** Ratings say nothing of draws, so one match in four between equals is taken to be drawn. */
function oddsOf({ canDraw }: ScoresOnlyGame): Odds<NoRules, EloLead, Unplayed> {
  const draw = (terms: Unplayed): number =>
    canDraw && !terms.mustSettle ? expected(terms) * (1 - expected(terms)) : 0;
  const win = (terms: Unplayed): number => expected(terms) - draw(terms) / 2;
  return {
    win,
    draw,
    figures: () => [],
    spread: noDice,
    endings: (terms) => new PickedEndings(win(terms), draw(terms)),
  };
}

/** There are no dice to give a score, so only the winner is drawn. */
class PickedEndings implements Endings {
  constructor(
    private readonly won: number,
    private readonly drawn: number,
  ) {}

  draw(luck: Luck, ending: Ending): void {
    const fraction = luck.fraction();
    ending.home = ending.visitor = 0;
    ending.lead = fraction < this.won ? 1 : fraction < this.won + this.drawn ? 0 : -1;
  }
}

function noDice(): never {
  throw new Error('This game has scores only, and no dice.');
}

/** Its matches are never under way: each has no result yet, or one that was typed. */
export function scoresOnlySport(
  game: ScoresOnlyGame,
  id: string,
): Sport<NoRules, EloLead, Unplayed> {
  const { name, canDraw, lowWins } = game;
  const nothing = perSide(() => 0);
  return {
    id,
    name,
    shortName: name,
    tagline: describeScoresOnly(game),
    scoresOnly: true,
    board: 'periods',
    rules: { fields: [], defaults: {}, describe: () => '', lengths: [] },
    handicap: HANDICAPS,
    opening: 'fixed',
    overtimeBadge: '',
    lowWins,
    canDraw: () => canDraw,
    tallyUnit: () => 'point',
    start: (terms) => terms,
    prompt: () => null,
    shortcut: () => null,
    apply: noDice,
    choices: null,
    score: () => ({
      finished: false,
      winner: null,
      scoreline: '',
      totals: nothing,
      tally: nothing,
      overtimes: 0,
      periods: [],
    }),
    stretches: () => [],
    situation: () => '',
    rollFor: () => '',
    commentary: noDice,
    boxScore: () => ({ line: [], sections: [], notes: [] }),
    counts: () => [],
    blankSheet: () => ({
      reminder: [
        `Write the final score, or tick the winner.${lowWins ? ' The lower score wins.' : ''}`,
      ],
      noHandicaps: true,
      blocks: [{ label: 'Won', rows: [{ label: '', cells: 1 }], total: null }],
    }),
    guide: () => [{ title: 'Keeping score', rules: rulesOf(game).map((text) => ({ text })) }],
    parseFinal(text, { mustSettle }, names) {
      const totals = parseTotals(text);
      if (!totals.ok) return totals;
      const match = { canDraw: canDraw && !mustSettle, lowWins };
      return outcomeFrom(match, { totals: totals.value }, names);
    },
    exampleFinal: () => '3-1',
    odds: oddsOf(game),
    feats: [],
  };
}

/** "Scores only · low wins · can be drawn" */
function describeScoresOnly({ canDraw, lowWins }: ScoresOnlyGame): string {
  return ['Scores only', lowWins && 'low wins', canDraw && 'can be drawn']
    .filter(Boolean)
    .join(' · ');
}

function rulesOf({ canDraw, lowWins }: ScoresOnlyGame): string[] {
  return [
    'Play by the game’s own rules. Then type the score, or just pick the winner.',
    `The ${lowWins ? 'lower' : 'higher'} score wins.`,
    canDraw
      ? 'A match can be drawn. In a knockout the players settle it, and you say who won.'
      : 'A match cannot be drawn. If the score is level, you say who won.',
  ];
}
