import fc from 'fast-check';
import {
  GROUNDS,
  type GameDefinition,
} from '../../../src-shared/sports/definition/game-definition';

const ROLLS = ['Attack', 'Kick', 'Bonus'];
const COUNTERS = ['lives', 'coins'];

const whole = (min: number, max: number) => fc.integer({ min, max });
const seldom = <T>(value: fc.Arbitrary<T>) =>
  fc.oneof({ weight: 3, arbitrary: fc.constant(undefined) }, value);
const faces = (minLength: number) => fc.subarray([1, 2, 3, 4, 5, 6], { minLength, maxLength: 4 });

/** Settings are keyed and named once the whole game is made. */
const SETTING = { key: fc.constant(''), name: fc.constant('') };

function amount(min: number, max: number) {
  const one = whole(min, max);
  const byPeriod = fc.oneof(one, fc.array(one, { minLength: 1, maxLength: 3 }));
  const handicap = fc.record({
    ...SETTING,
    most: whole(1, 3),
    applies: fc.constantFrom('each', 'always', 'first', 'last', 'shared'),
    subtracts: seldom(fc.constant(true)),
    home: seldom(whole(0, 1)),
  });
  return fc.oneof(
    { weight: 20, arbitrary: one },
    {
      weight: 4,
      arbitrary: fc.record({ value: byPeriod, visitor: seldom(byPeriod), extra: seldom(one) }),
    },
    { weight: 2, arbitrary: fc.record({ value: one, handicaps: fc.tuple(handicap) }) },
    fc.record({ value: one, lengths: fc.record({ ...SETTING, choices: fc.tuple(one) }) }),
  );
}

function gameWith(rolls: string[], counters: string[]) {
  const roll = fc.constantFrom(...rolls);
  const ifCounted = <T>(make: (counter: fc.Arbitrary<string>) => fc.Arbitrary<T>) =>
    counters.length > 0 ? seldom(make(fc.constantFrom(...counters))) : fc.constant(undefined);
  const row = fc.record({
    name: fc.constantFrom('Goal', 'Near miss', 'Foul'),
    when: fc.oneof(
      fc.constantFrom('doubles', 'all-alike', 'odd', 'even', 'else'),
      fc.record({ total: amount(1, 8), upTo: seldom(amount(6, 14)) }),
      fc.record({ faces: fc.array(whole(1, 6), { minLength: 1, maxLength: 2 }) }),
    ),
    if: ifCounted((counter) =>
      fc.record({ counter, atLeast: seldom(whole(0, 2)), atMost: seldom(whole(0, 2)) }),
    ),
    score: fc.oneof(amount(0, 3), amount(0, 7), fc.constantFrom('total', undefined)),
    scoreCounter: ifCounted((counter) => counter),
    change: ifCounted((counter) =>
      fc.tuple(
        fc.oneof(fc.record({ counter, by: whole(-1, 2) }), fc.record({ counter, to: whole(0, 2) })),
      ),
    ),
    call: seldom(roll),
    ends: seldom(fc.constant(true)),
  });
  const rollCalled = (name: string) =>
    fc.record({
      name: fc.constant(name),
      dice: amount(1, 4),
      reroll: seldom(
        fc.record({
          faces: faces(0),
          to: fc.constantFrom('add', 'replace'),
          handicap: seldom(fc.record({ ...SETTING, visitor: seldom(faces(0)) })),
          coloured: seldom(amount(0, 2)),
        }),
      ),
      keep: seldom(fc.record({ which: fc.constantFrom('best', 'worst'), dice: amount(1, 3) })),
      read: fc.oneof(
        fc.constant({ kind: 'sum' }),
        fc.record({ kind: fc.constant('count'), faces: faces(1), each: seldom(amount(1, 3)) }),
        {
          weight: 4,
          arbitrary: fc.record({
            kind: fc.constant('table'),
            rows: fc.array(row, { minLength: 1, maxLength: 5 }),
          }),
        },
      ),
    });
  const counterCalled = (name: string) =>
    fc.record({
      name: fc.constant(name),
      starts: seldom(amount(0, 1)),
      most: amount(2, 3),
      ends: fc.boolean(),
      worth: seldom(whole(1, 3)),
    });
  const times = fc.oneof(fc.constant(undefined), amount(1, 3), fc.constant('until-ended'));
  const turn = fc.array(fc.record({ roll, times }), { minLength: 1, maxLength: 2 });
  return fc.record({
    name: fc.constant('Any game'),
    ground: fc.constantFrom(...GROUNDS),
    words: fc.record({
      period: fc.constant('round'),
      point: fc.constant('point'),
      numbersOn: fc.boolean(),
    }),
    periods: whole(1, 4),
    starts: fc.record({
      first: fc.constantFrom('home', 'visitor', 'agreed'),
      later: fc.constantFrom('same', 'alternate', 'behind'),
      extra: seldom(fc.constantFrom('home', 'visitor')),
    }),
    wins: fc.constantFrom('high', 'high', 'low'),
    stopsOnceWon: fc.boolean(),
    level: fc.constantFrom('draw', 'extra'),
    turn,
    extraTurn: seldom(turn),
    rolls: fc.tuple(...rolls.map(rollCalled)),
    counters: fc.tuple(...counters.map(counterCalled)),
    homeStart: seldom(whole(0, 2)),
  });
}

/** A well-shaped definition that uses any of the parts. Some can never end, or never break a tie. */
export const anyGame = fc
  .tuple(whole(1, ROLLS.length), whole(0, COUNTERS.length))
  .chain(([rolls, counters]) => gameWith(ROLLS.slice(0, rolls), COUNTERS.slice(0, counters)))
  .map((made): GameDefinition => {
    let settings = 0;
    return JSON.parse(JSON.stringify(made), (_, value) => {
      if (value?.key !== '') return value;
      const letter = String.fromCharCode(65 + settings++);
      return { ...value, key: `help${letter}`, name: `Help ${letter}` };
    });
  });
