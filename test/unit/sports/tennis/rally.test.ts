import { describe, expect, it } from 'vitest';
import { playDice } from '../../../../src-shared/files/dice-script/script';
import { answer } from '../../../../src-shared/match/answer';
import { tennis } from '../../../../src-shared/sports/tennis/tennis';
import { NAMES } from '../script';
import { diceFor, games, played, rolled, type Setup } from './match';

const DICE = { hard: 3, soft: 2 };
const calls = (dice: string, setup?: Setup, points = '') =>
  played(points, dice, setup)
    .steps.slice(points.length)
    .map((step) => tennis.commentary(step, NAMES))
    .filter(Boolean);
const won = (dice: string, setup?: Setup) => played('', dice, setup).state.score.won;
const NONE = { home: 0, visitor: 0 };
const HOME = { home: 1, visitor: 0 };
const VISITOR = { home: 0, visitor: 1 };

describe('the serve table', () => {
  it.each([
    ['hard', 3, 6, 'fault'],
    ['hard', 7, 12, 'in'],
    ['hard', 13, 14, 'ace'],
    ['hard', 15, 18, 'fault'],
    ['soft', 2, 3, 'fault'],
    ['soft', 4, 9, 'in'],
    ['soft', 10, 10, 'ace'],
    ['soft', 11, 12, 'fault'],
  ] as const)('%s %i to %i: %s', (power, low, high, result) => {
    for (let total = low; total <= high; total++) {
      const serve = `${power} ${diceFor(total, DICE[power])}`;
      const first = played('', serve).state;
      const second = played('', `hard 1 1 1 ${serve}`).state;
      if (result === 'in') {
        for (const state of [first, second]) {
          expect(state).toMatchObject({ phase: 'return', side: 'visitor', ball: total });
        }
      } else if (result === 'ace') {
        expect([first.score.won, second.score.won]).toEqual([HOME, HOME]);
      } else {
        expect(first).toMatchObject({ stroke: 'second-serve', side: 'home', score: { won: NONE } });
        expect(second.score.won).toEqual(VISITOR);
        expect(calls(serve)[0]).toContain(total < 7 ? 'into the net' : ', out');
      }
    }
  });
});

describe('the shot table', () => {
  it.each([
    ['hard', 3, 6, 'into the net'],
    ['hard', 7, 14, 'in'],
    ['hard', 15, 18, 'out'],
    ['soft', 2, 3, 'into the net'],
    ['soft', 4, 10, 'in'],
    ['soft', 11, 12, 'out'],
  ] as const)('%s %i to %i: %s', (power, low, high, result) => {
    for (let total = low; total <= high; total++) {
      const script = `hard 2 3 3  4 4  ${power} ${diceFor(total, DICE[power])}`;
      expect(calls(script).at(-1)).toMatch(new RegExp(` ${total}, ${result}[.:]`));
      const { state } = played('', script);
      if (result === 'in')
        expect(state).toMatchObject({ phase: 'return', side: 'home', ball: total });
      else expect(state.score.won).toEqual(HOME);
    }
  });
});

describe('returns and the bonus', () => {
  it('explains each rule at work', () => {
    expect(calls('hard 2 3 3  5 5  soft 1 2 +2  1 3')).toEqual([
      'Owls: Hard serve of 8, in.',
      'Bears: Return of 10 beats the 8, for a bonus of 2.',
      'Bears: Soft 3, lifted over the net to 5.',
      'Owls: Return of 4 falls short of the 5, so that shot is a winner. Love–15.',
    ]);
  });

  it.each([
    ['soft 4 5 +2', 'Soft 9, pushed out to 11', HOME],
    ['soft 4 5 +1', 'Soft 9, driven deeper to 10', NONE],
    ['soft 1 2', 'Soft 3, into the net, with bonus to spare', HOME],
    ['soft 1 1 +1', 'Soft 2, lifted to 3 but still in the net', HOME],
    ['hard 1 1 1 +2', 'it takes 7 to clear it', HOME],
    ['hard 6 6 6 +1', '14 is the most that stays in', HOME],
  ])('reads %s with the bonus added', (shot, words, points) => {
    expect(calls(`hard 2 3 3  5 5  ${shot}`).at(-1)).toContain(words);
    expect(won(`hard 2 3 3  5 5  ${shot}`)).toEqual(points);
  });

  it('loses a return one short, and gives a tie no bonus', () => {
    expect(won('hard 2 3 3  3 4')).toEqual(HOME);
    expect(played('', 'hard 2 3 3  4 4').state).toMatchObject({ stroke: 'shot', bonus: 0 });
  });

  it('carries no unused bonus to a later shot', () => {
    const { state } = played('', 'hard 2 3 3  6 6  soft 2 3  2 3  soft 2 3  2 3');
    expect(state).toMatchObject({ side: 'visitor', bonus: 0, rally: 3 });
  });

  it('still rolls the return of a 13, which a return bonus can reach', () => {
    const rally = 'hard 2 3 3  4 4  hard 4 4 5';
    expect(tennis.prompt(played('', rally).state)).toMatchObject({ kind: 'dice', count: 2 });
    expect(won(`${rally}  6 6`)).toEqual(VISITOR);
    expect(played('', `${rally}  6 6`, { home: { return: 3 } }).state.bonus).toBe(2);
  });

  it('leaves an ace an ace, whatever the return bonus', () => {
    expect(won('soft 5 5', { visitor: { return: 3 } })).toEqual(HOME);
  });

  it('records the longest rally, but not one whose end is unknown', () => {
    const rally = 'hard 2 3 3  4 4  soft 2 3  2 3  soft 2 3';
    expect(tennis.feats[0]!.measure(played('', `${rally}  1 1  soft 5 5`).state)).toBe(3);
    const cut = tennis.apply(played('', rally).state, { kind: 'point', winner: 'home' });
    expect(tennis.feats[0]!.measure(cut)).toBe(0);
  });
});

describe('bad input', () => {
  const spending = rolled('', 'hard 2 3 3  5 5  soft 1 2').state;

  it('refuses more bonus than is held', () => {
    const before = structuredClone(spending);
    expect(answer(tennis, spending, { kind: 'choice', option: '+3' })).toMatchObject({
      ok: false,
      reason: expect.stringContaining('+0, +1 or +2'),
    });
    expect(spending).toEqual(before);
  });

  it('refuses a choice out of turn', () => {
    expect(answer(tennis, spending, { kind: 'choice', option: '+1' }, 'home').ok).toBe(false);
    expect(answer(tennis, spending, { kind: 'choice', option: 'hard' }).ok).toBe(false);
    expect(playDice(tennis, played('', 'hard 2 3 3'), 'soft').ok).toBe(false);
    expect(playDice(tennis, played(''), 'hard 2 3 3 +1').ok).toBe(false);
  });

  it('refuses anything after match point', () => {
    const { state } = played(games('HHHHHH'), '', { sets: 1 });
    const over = { ok: false, reason: 'The match is over.' };
    expect(answer(tennis, state, { kind: 'point', winner: 'home' })).toEqual(over);
    expect(answer(tennis, state, { kind: 'choice', option: 'hard' })).toEqual(over);
  });
});

describe('what a person is offered', () => {
  const { offer, choose } = tennis.choices!;

  it.each([
    ['soft 1 2', '+4'],
    ['soft 4 4', '+2'],
    ['hard 1 1 1', '+4'],
    ['soft 5 6', '+0'],
  ])('preselects the best spend of 4 on %s', (shot, best) => {
    const { state } = rolled('', `hard 2 3 3  6 6  ${shot}`);
    expect(offer(state).preselected).toBe(best);
    expect(choose(state, 0.5)).toBe(best);
  });

  it('has a key for each of the largest bonuses', () => {
    const { state } = rolled('', 'soft 2 2  6 6  hard 1 1 1', { visitor: { return: 3 } });
    expect(
      offer(state)
        .options.map(({ key }) => key)
        .join(''),
    ).toBe('0123456789TE');
    expect(offer(state).preselected).toBe('+11');
  });

  it('gives the coach’s chance for hard and soft', () => {
    const { options, preselected } = offer(played('').state);
    expect(options.map(({ key, hint }) => `${key} ${hint}`)).toEqual([
      'H 3 dice: in on 7–12, ace on 13–14',
      'S 2 dice: in on 4–9, ace on 10',
    ]);
    expect(options[0]!.chance).toBeCloseTo(0.831243022, 9);
    expect(options[1]!.chance).toBeLessThan(options[0]!.chance);
    expect(preselected).toBe('hard');
  });

  it('plays each style as it is described', () => {
    const picks = (style: string) =>
      ['', 'hard 1 1 1', 'hard 2 3 3  4 4'].map((dice) => {
        const { state } = played('', dice, { styles: [style, style] });
        return [0.1, 0.9].map((luck) => choose(state, luck)[0]).join('');
      });
    expect(picks('best')).toEqual(['hh', 'hh', 'hh']);
    expect(picks('club')).toEqual(['hh', 'ss', 'hs']);
    expect(picks('steady')).toEqual(['ss', 'ss', 'ss']);
  });
});
