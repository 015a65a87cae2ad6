import { expect, it } from 'vitest';
import { newTeam, TEAM_COLOURS } from '../../../src-shared/teams/team';
import { toldApart } from '../../../src-shared/teams/told-apart';

const pair = (home: string, visitor: string) => ({
  home: newTeam('o', 'Owls', { colour: home }),
  visitor: newTeam('b', 'Bears', { colour: visitor }),
});
const hex = (name: string) => TEAM_COLOURS.find((colour) => colour.name === name)!.hex;

it.each([
  ['Navy', 'Crimson'],
  ['Forest', 'Gold'],
  ['Sky', 'Navy'],
])('leaves %s and %s alone', (home, visitor) => {
  const teams = pair(hex(home), hex(visitor));
  expect(toldApart(teams)).toBe(teams);
});

it.each([
  ['Navy', 'Navy', 'lighter'],
  ['Crimson', 'Maroon', 'lighter'],
  ['Forest', 'Teal', 'lighter'],
  ['Gold', 'Sand', 'darker'],
])('against %s, makes %s %s', (home, visitor, way) => {
  const teams = pair(hex(home), hex(visitor));
  const apart = toldApart(teams);
  expect(apart.home).toEqual(teams.home);
  expect(apart.visitor.colour > teams.visitor.colour ? 'lighter' : 'darker').toBe(way);
});

it('finds a shade that is far enough for any two colours', () => {
  const levels = ['00', '55', '80', 'ff'];
  const colours = [
    ...TEAM_COLOURS.map((colour) => colour.hex),
    ...levels.flatMap((r) => levels.flatMap((g) => levels.map((b) => `#${r}${g}${b}`))),
  ];
  const alike = colours.flatMap((home) =>
    colours.flatMap((visitor) => {
      const apart = toldApart(pair(home, visitor));
      const sound = toldApart(apart) === apart && /^#[\da-f]{6}$/.test(apart.visitor.colour);
      return sound ? [] : [`${home} ${visitor}`];
    }),
  );
  expect(alike).toEqual([]);
});
