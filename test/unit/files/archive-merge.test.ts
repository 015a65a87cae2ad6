import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { checkLibrary } from '../../../src-shared/files/archive-check';
import { CHOICES, type Choice } from '../../../src-shared/files/archive-conflict';
import { planImport } from '../../../src-shared/files/archive-merge';
import type { Library } from '../../../src-shared/library/change';
import { nameKey } from '../../../src-shared/library/name';
import { perShelf } from '../../../src-shared/library/shelf';
import { playedOut } from '../../../src-shared/match/match';
import { unwrap } from '../../../src-shared/result';
import { swapped } from '../../../src-shared/side';
import { entrantsOf } from '../../../src-shared/tournament/view/progress';
import {
  changed,
  cup,
  inIdOrder,
  libraryOf,
  NO_RECORDS,
  quickSetup,
  smallLibrary,
  TEAMS,
  teamsNamed,
} from '../../fixtures/library';

const OURS = inIdOrder(smallLibrary());
const NONE = perShelf(() => 0);

function imported(file: Library, ours: Library, choices: readonly Choice[] = []) {
  let count = 0;
  const change = planImport(file, ours).changeFor(choices, () => `new-${++count}`);
  return changed(ours, change);
}

describe('an import', () => {
  it('into an empty library gives the file', () => {
    expect(imported(OURS, NO_RECORDS)).toEqual(OURS);
  });

  it('of what we have changes nothing', () => {
    expect(planImport(OURS, OURS).preview).toMatchObject({ added: NONE, conflicts: [] });
    expect(imported(OURS, OURS)).toEqual(OURS);
  });

  it('fills in the matches that a tournament has lost', () => {
    const holed = { ...OURS, matches: OURS.matches.slice(1) };
    expect(planImport(OURS, holed).preview).toMatchObject({ added: { matches: 1 }, conflicts: [] });
    expect(imported(OURS, holed)).toEqual(OURS);
  });

  it('shows how far each version of a tournament has got', () => {
    expect(planImport(libraryOf([cup('Autumn')]), OURS).preview.conflicts).toMatchObject([
      {
        shelf: 'tournaments',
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
    expect(entrantsOf(away).map(({ id }) => id)).toEqual(['team-0', 'abroad-1']);
    expect(after.matches.find((m) => m.tournament?.id === 'Away')!.teams.home.id).toBe('team-0');
    expect(planImport(file, after).preview).toMatchObject({ added: NONE, conflicts: [] });
  });

  const names = fc.shuffledSubarray(['Owls', 'Bears', 'Owls 2', 'Elk', 'Cod'], { minLength: 2 });
  const library = fc
    .tuple(names, fc.constantFrom('a', 'b'), fc.nat(4), fc.constantFrom('One', 'Two'))
    .map(([names, prefix, games, id]) => {
      const teams = teamsNamed(names, prefix);
      const matches = [playedOut(quickSetup('quick', teams))];
      return inIdOrder(libraryOf([cup(id, { teams }, games)], { teams, matches }));
    });
  const choices = (among: readonly Choice[]) =>
    fc.array(fc.constantFrom(...among), { minLength: 8 });

  it('leaves a sound library with unique names, whatever is chosen', () =>
    fc.assert(
      fc.asyncProperty(library, library, choices(CHOICES), async (file, ours, chosen) => {
        const after = imported(file, ours, chosen);
        unwrap(await checkLibrary(after, () => {}));
        expect(new Set(after.teams.map(({ name }) => nameKey(name))).size).toBe(after.teams.length);
      }),
    ));

  it('touches nothing of ours unless told to replace it', () =>
    fc.assert(
      fc.property(library, library, choices(['keep', 'copy']), (file, ours, chosen) => {
        const after = imported(file, ours, chosen);
        perShelf((shelf) => expect(after[shelf]).toEqual(expect.arrayContaining([...ours[shelf]])));
      }),
    ));
});

describe('the full check', () => {
  const [match, ...others] = OURS.matches;
  const withMatch = (fields: object) => ({
    ...OURS,
    matches: [{ ...match!, ...fields }, ...others],
  });
  const otherDice = playedOut({ ...match!, seed: 99 });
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
    expect(await checkLibrary(library as Library, () => {})).toEqual({
      ok: false,
      reason: expect.stringContaining(reason),
    });
  });
});
