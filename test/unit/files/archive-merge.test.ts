import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { nameKey } from '../../../src-shared/base/name';
import { unwrap } from '../../../src-shared/base/result';
import { swapped } from '../../../src-shared/base/side';
import { checkLibrary } from '../../../src-shared/files/archive/check';
import { CHOICES, type ImportChoice } from '../../../src-shared/files/archive/conflict';
import { planImport } from '../../../src-shared/files/archive/merge';
import { perCollection } from '../../../src-shared/library/collections';
import type { Library } from '../../../src-shared/library/library';
import { playedOut } from '../../../src-shared/match/match';
import { BUILT_IN_SPORTS } from '../../../src-shared/sports/built-in';
import {
  changed,
  cup,
  inIdOrder,
  libraryOf,
  NO_RECORDS,
  quickSetup,
  smallLibrary,
  streamed,
  TEAMS,
  teamsNamed,
} from '../../fixtures/library';
import { opened } from '../../fixtures/stored';

const OURS = inIdOrder(smallLibrary());
const NONE = { teams: 0, presets: 0, tournaments: 0, matches: 0 };

function imported(file: Library, ours: Library, choices: readonly ImportChoice[] = []) {
  let count = 0;
  const change = planImport(file, ours, BUILT_IN_SPORTS).changeFor(choices, () => `new-${++count}`);
  return changed(ours, change);
}

describe('an import', () => {
  it('into an empty library gives the file', () => {
    expect(imported(OURS, NO_RECORDS)).toEqual(OURS);
  });

  it('of what we have changes nothing', () => {
    expect(planImport(OURS, OURS, BUILT_IN_SPORTS).preview).toMatchObject({
      added: NONE,
      conflicts: [],
    });
    expect(imported(OURS, OURS)).toEqual(OURS);
  });

  it('fills in the matches that a tournament has lost', () => {
    const holed = { ...OURS, matches: OURS.matches.slice(1) };
    expect(planImport(OURS, holed, BUILT_IN_SPORTS).preview).toMatchObject({
      added: { matches: 1 },
      conflicts: [],
    });
    expect(imported(OURS, holed)).toEqual(OURS);
  });

  it('shows how far each version of a tournament has got', () => {
    expect(
      planImport(libraryOf([cup('Autumn')]), OURS, BUILT_IN_SPORTS).preview.conflicts,
    ).toMatchObject([
      {
        collection: 'tournaments',
        ours: { facts: '2 of 5 played' },
        theirs: { facts: '5 of 5 played' },
      },
    ]);
  });

  it('replaces a tournament together with its matches', () => {
    const after = imported(libraryOf([cup('Spring', {}, 1)]), OURS, ['replace']);
    expect(after.matches.filter(({ tournament }) => tournament?.id === 'Spring')).toHaveLength(1);
  });

  it('takes a team of the same name for ours, so that its results add up', () => {
    const teams = teamsNamed(['Owls', 'Wolves'], 'abroad');
    const file = libraryOf([cup('Away', { teams })], { teams });
    const after = imported(file, OURS);
    expect(after.teams.map(({ name }) => name)).toEqual(['Wolves', ...TEAMS.map((t) => t.name)]);
    const away = after.tournaments.find(({ id }) => id === 'Away')!;
    expect(opened(away).entrants.map(({ id }) => id)).toEqual(['team-0', 'abroad-1']);
    expect(after.matches.find((m) => m.tournament?.id === 'Away')!.teams.home.id).toBe('team-0');
    expect(planImport(file, after, BUILT_IN_SPORTS).preview).toMatchObject({
      added: NONE,
      conflicts: [],
    });
  });

  it('brings the settings that we lack, and the hand-overs of tournaments that arrive', () => {
    const preferences = (theme: string) => ({ id: 'preferences', values: { theme } }) as const;
    const odds = { id: 'odds', setUps: [] } as const;
    const handOvers = ['Away', 'Spring'].map((id) => ({
      id,
      teams: [{ id: 'team-0', style: 'bold' }],
    }));
    const file = libraryOf([cup('Away'), cup('Spring')], {
      settings: [odds, preferences('dark')],
      handOvers,
    });
    expect(imported(file, { ...OURS, settings: [preferences('light')] })).toMatchObject({
      settings: [odds, preferences('light')],
      handOvers: [handOvers[0]],
    });
  });

  const names = fc.shuffledSubarray(['Owls', 'Bears', 'Owls 2', 'Elk', 'Cod'], { minLength: 2 });
  const library = fc
    .tuple(names, fc.constantFrom('a', 'b'), fc.nat(4), fc.constantFrom('One', 'Two'))
    .map(([names, prefix, games, id]) => {
      const teams = teamsNamed(names, prefix);
      const matches = [playedOut(BUILT_IN_SPORTS.usual, quickSetup('quick', teams))];
      return inIdOrder(libraryOf([cup(id, { teams }, games)], { teams, matches }));
    });
  const choices = (among: readonly ImportChoice[]) =>
    fc.array(fc.constantFrom(...among), { minLength: 8 });

  it('leaves a sound library with unique names, whatever is chosen', () =>
    fc.assert(
      fc.asyncProperty(library, library, choices(CHOICES), async (file, ours, chosen) => {
        const after = imported(file, ours, chosen);
        unwrap(await checkLibrary(streamed(after), BUILT_IN_SPORTS));
        expect(new Set(after.teams.map(({ name }) => nameKey(name))).size).toBe(after.teams.length);
      }),
    ));

  it('touches nothing of ours unless told to replace it', () =>
    fc.assert(
      fc.property(library, library, choices(['keep', 'copy']), (file, ours, chosen) => {
        const after = imported(file, ours, chosen);
        perCollection((collection) =>
          expect(after[collection]).toEqual(expect.arrayContaining([...ours[collection]])),
        );
      }),
    ));
});

describe('the full check', () => {
  const [match, ...others] = OURS.matches;
  const withMatch = (fields: object) => ({
    ...OURS,
    matches: [{ ...match!, ...fields }, ...others],
  });
  const otherDice = playedOut(BUILT_IN_SPORTS.usual, { ...match!, seed: 99 });
  const withHandicaps = (handicaps: object) => ({ ...OURS, teams: [{ ...TEAMS[0]!, handicaps }] });

  it.each([
    ['an impossible roll', withMatch({ log: '123' }), 'Entry 1'],
    ['a log that stops early', withMatch({ log: '43165612' }), 'does not follow from its dice'],
    ['a result left out', withMatch({ outcome: null }), 'does not follow from its dice'],
    ['a score that its bracket does not have', withMatch(otherDice), 'that “Autumn Cup” records'],
    ['a recorded match half played', withMatch({ log: '43165612', outcome: null }), 'records'],
    ['a match between other teams', withMatch({ teams: swapped(match!.teams) }), 'records'],
    [
      'a result that its bracket lacks',
      libraryOf([{ ...cup('A'), tournament: cup('A', {}, 4).tournament }]),
      'records',
    ],
    ['a match under another id', withMatch({ id: 'stray' }), 'does not belong'],
    ['a missing tournament', { ...OURS, tournaments: [] }, 'is not in the file'],
    ['an unknown sport', withHandicaps({ curling: {} }), 'no sport called “curling”'],
    ['a face of 7', withHandicaps({ 'college-basketball': { rerolls: '7' } }), 'The team “Owls”'],
  ])('refuses %s', async (_, library, reason) => {
    expect(await checkLibrary(streamed(library as Library), BUILT_IN_SPORTS)).toEqual({
      ok: false,
      reason: expect.stringContaining(reason),
    });
  });
});
