import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { nameKey } from '../../../src-shared/base/name';
import { unwrap } from '../../../src-shared/base/result';
import { checkLibrary } from '../../../src-shared/files/archive/check';
import { CHOICES, type ImportChoice } from '../../../src-shared/files/archive/conflict';
import { versionClash } from '../../../src-shared/files/archive/games';
import { planImport } from '../../../src-shared/files/archive/merge';
import { makeTeamsCsv } from '../../../src-shared/files/team-list/team-csv';
import { parseTeamList } from '../../../src-shared/files/team-list/team-list';
import { teamIn } from '../../../src-shared/library/follow-games';
import type { Library } from '../../../src-shared/library/library';
import { savingGame } from '../../../src-shared/library/save-game';
import { playedAmong, sportsAmong } from '../../../src-shared/records/played';
import { teamRecord } from '../../../src-shared/records/team-record';
import { BUILT_IN_SPORTS } from '../../../src-shared/sports/built-in';
import type { OwnDefinition } from '../../../src-shared/sports/own/definition';
import { sportIdFor } from '../../../src-shared/sports/own/version';
import { changed, cup, libraryOf, NO_RECORDS, NOW, streamed, TEAMS } from '../../fixtures/library';
import { CHESS, hockey, sportFor, sportsOf, withGame } from '../../fixtures/own-games';

const [FIRST, SECOND] = [sportIdFor(hockey()), sportIdFor(hockey(6))];
const withCup = (library: Library, id: string, game: OwnDefinition) =>
  changed(library, { put: libraryOf([cup(id, { sport: sportFor(game) })]) });

/** Hockey, a cup of it, and a team and a preset that have something in it. */
const PLAYED = changed(withCup(withGame(NO_RECORDS, hockey()), 'Ice', hockey()), {
  put: {
    teams: [
      { ...TEAMS[0]!, handicaps: { [FIRST]: { extraShots: 3 } }, ratings: { [FIRST]: 1600 } },
    ],
    presets: [
      {
        id: 'p',
        name: 'Wild',
        sport: FIRST,
        policy: { kind: 'even', handicap: { extraShots: 3 } },
      },
    ],
  },
});

const sound = async (library: Library) =>
  unwrap(await checkLibrary(streamed(library), BUILT_IN_SPORTS));
const offered = (library: Library) => sportsOf(library).own.map(({ id }) => id);
const namesIn = (library: Library) => sportsOf(library).own.map(({ name }) => name);

describe('a version’s id', () => {
  it('follows from the rules alone, in whatever order they are written', () => {
    const backwards = Object.fromEntries(Object.entries(hockey()).reverse()) as OwnDefinition;
    expect(sportIdFor(backwards)).toBe(FIRST);
    expect(FIRST).toMatch(/^hockey-[0-9a-f]{16}$/);
    expect(SECOND).not.toBe(FIRST);
  });

  it.each(['将棋', '7 Wonders', 'Pétanque à deux, the very long version', '__proto__', '🎲'])(
    'can be stored for a game called %s',
    async (name) => {
      expect(sportIdFor({ ...CHESS, name })).toMatch(/^[a-z][a-z\d-]{0,39}$/);
      expect(namesIn(withGame(NO_RECORDS, { ...CHESS, name }))).toEqual([name]);
    },
  );
});

describe('editing a game', () => {
  const edited = withGame(PLAYED, hockey(6));

  it('changes no tournament and no match, and every result still follows from its dice', async () => {
    expect([edited.tournaments, edited.matches]).toEqual([PLAYED.tournaments, PLAYED.matches]);
    expect(offered(edited)).toEqual([SECOND]);
    await sound(edited);
  });

  it('takes ratings, handicaps and presets along', () => {
    expect(edited.teams[0]!.handicaps).toEqual({ [SECOND]: { extraShots: 3 } });
    expect(edited.teams[0]!.ratings).toEqual({ [SECOND]: 1600 });
    expect(edited.presets[0]!.sport).toBe(SECOND);
  });

  it('lets a team bring them back to a tournament of the earlier rules', () => {
    expect(teamIn(sportFor(hockey()), edited.teams[0]!, sportsOf(edited))).toEqual(PLAYED.teams[0]);
  });

  it('leaves out a handicap that the new rules forbid, and leaves its preset behind', async () => {
    const tighter = withGame(PLAYED, hockey(4, 2));
    expect(tighter.teams[0]!.handicaps).toEqual({ [sportIdFor(hockey(4, 2))]: {} });
    expect(tighter.presets[0]!.sport).toBe(FIRST);
    await sound(tighter);
  });

  it('keeps one record across the versions, even once the game is deleted', () => {
    const both = withCup(edited, 'Frost', hockey(6));
    for (const library of [both, changed(both, { remove: { games: ['game'] } })]) {
      const sports = sportsOf(library);
      const played = playedAmong(library.matches, sports);
      expect(played).toHaveLength(10);
      expect(sportsAmong(played, sports).map(({ id }) => id)).toEqual([SECOND]);
      expect(teamRecord(TEAMS[0]!.id, played, sports).bySport).toHaveLength(1);
    }
  });

  it('back to what it was makes no third version', () => {
    const back = withGame(edited, hockey());
    expect([back.gameVersions.length, offered(back)]).toEqual([2, [FIRST]]);
  });

  it.each([
    [{ ...CHESS, name: ' hockey ' }, 'There is already a game called “hockey”.'],
    [{ ...CHESS, name: 'Tennis' }, 'There is already a game called “Tennis”.'],
    [{ ...CHESS, name: ' ' }, 'The game needs a name.'],
    [{ ...hockey(), name: 'Lost', turn: [{ roll: 'Saves' }] }, 'Saves'],
  ])('refuses %j', (definition, reason) => {
    const saving = savingGame(PLAYED, BUILT_IN_SPORTS, definition, { id: 'new', now: NOW });
    expect(saving).toEqual({ ok: false, reason: expect.stringContaining(reason) });
  });
});

describe('a deleted game', () => {
  const deleted = changed(PLAYED, { remove: { games: ['game'] } });

  it('is off the list, and its results stand', async () => {
    expect(offered(deleted)).toEqual([]);
    await sound(deleted);
  });

  it('is the same game when it is made again', () => {
    expect(withGame(deleted, hockey(), 'other').games).toEqual(PLAYED.games);
  });
});

describe('importing games', () => {
  const planOf = (file: Library, ours: Library) => planImport(file, ours, BUILT_IN_SPORTS);
  function imported(file: Library, ours: Library, choices: readonly ImportChoice[] = []) {
    let count = 0;
    return changed(
      ours,
      planOf(file, ours).changeFor(choices, () => `new-${++count}`),
    );
  }
  const THEIRS = withCup(withGame(NO_RECORDS, hockey(6), 'theirs'), 'Away', hockey(6));

  it('into an empty library gives the file', () => {
    expect(imported(PLAYED, NO_RECORDS)).toEqual(PLAYED);
  });

  it('knows the same rules under another id', () => {
    const file = withGame(NO_RECORDS, hockey(), 'theirs');
    expect(planOf(file, PLAYED).preview).toMatchObject({ unchanged: { games: 1 }, conflicts: [] });
    expect(imported(file, PLAYED)).toEqual(PLAYED);
  });

  it('does not take a team to differ because its game has moved on', () => {
    const { conflicts } = planOf(PLAYED, withGame(PLAYED, hockey(6))).preview;
    expect(conflicts.map(({ collection }) => collection)).toEqual(['games']);
  });

  it.each([
    ['keep', ['Hockey'], FIRST],
    ['replace', ['Hockey'], SECOND],
    ['copy', ['Hockey', 'Hockey 2'], FIRST],
  ] as const)('with other rules under our name, and “%s”', async (choice, names, ours) => {
    expect(planOf(THEIRS, PLAYED).preview.conflicts).toMatchObject([{ collection: 'games' }]);
    const after = imported(THEIRS, PLAYED, [choice]);
    expect(namesIn(after)).toEqual(names);
    expect(offered(after)[0]).toBe(ours);
    expect(after.teams[0]!.ratings).toEqual({ [ours]: 1600 });
    expect(after.tournaments.map(({ sport }) => sport)).toEqual([SECOND, FIRST]);
    expect(sportsOf(after).latestId(SECOND)).toBe(offered(after).at(-1));
    await sound(after);
  });

  it('shows the rule in which two versions differ', () => {
    const [conflict] = planOf(THEIRS, PLAYED).preview.conflicts;
    expect(conflict!.ours.facts).toMatch(/\b(4|four) dice/);
    expect(conflict!.theirs.facts).toMatch(/\b(6|six) dice/);
  });

  it('numbers a game that has a built-in sport’s name', () => {
    const definition = { ...hockey(), name: 'Baseball' };
    const version = { id: sportIdFor(definition), game: 'b', definition, savedAt: NOW };
    const games = [{ id: 'b', name: 'Baseball', sport: version.id }];
    const after = imported({ ...NO_RECORDS, games, gameVersions: [version] }, NO_RECORDS);
    expect(namesIn(after)).toEqual(['Baseball 2']);
    expect(sportsOf(after).latestId(version.id)).toBe(offered(after)[0]);
  });

  it('refuses rules that are missing, unplayable, or not what their id says', async () => {
    const [version] = PLAYED.gameVersions;
    const redefined = (definition: OwnDefinition) => ({
      ...PLAYED,
      gameVersions: [{ ...version!, definition }],
    });
    await expect(sound({ ...PLAYED, gameVersions: [] })).rejects.toThrow(
      'The game “Hockey”: Its rules are not in the file.',
    );
    await expect(sound(redefined({ ...hockey(), turn: [{ roll: 'Saves' }] }))).rejects.toThrow(
      /^The game “Hockey”: .*Saves/,
    );
    expect(versionClash(redefined(hockey(6)), PLAYED)).toMatch(/“Hockey” has other rules/);
    expect(versionClash(PLAYED, PLAYED)).toBeNull();
  });

  it('leaves a sound library with distinct names, whatever each side has done', async () => {
    const step = fc.record({
      id: fc.constantFrom('a', 'b', 'c'),
      name: fc.constantFrom('Hockey', 'Bandy', 'Hockey 2'),
      dice: fc.constantFrom(4, 5),
      then: fc.constantFrom('nothing', 'delete', 'rate'),
    });
    const libraries = fc.array(step, { maxLength: 5 }).map((steps) =>
      steps.reduce((library, { id, name, dice, then }) => {
        if (library.games.some((game) => game.name === name && game.id !== id)) return library;
        const definition = { ...hockey(dice), name };
        const saved = withGame(library, definition, id);
        const handicaps = { [sportIdFor(definition)]: { extraShots: 1 } };
        if (then === 'rate')
          return changed(saved, { put: { teams: [{ ...TEAMS[0]!, handicaps }] } });
        return then === 'delete' ? changed(saved, { remove: { games: [id] } }) : saved;
      }, NO_RECORDS),
    );
    const choices = fc.array(fc.constantFrom(...CHOICES), { minLength: 4, maxLength: 4 });
    await fc.assert(
      fc.asyncProperty(libraries, libraries, choices, async (file, ours, chosen) => {
        const after = imported(file, ours, chosen);
        await sound(after);
        const sports = sportsOf(after);
        for (const { id } of [...file.gameVersions, ...ours.gameVersions])
          expect(sports.find(id)).toBeDefined();
        expect(new Set(namesIn(after).map(nameKey)).size).toBe(after.games.length);
        expect(after.games.map(({ id }) => id)).toEqual(
          expect.arrayContaining(ours.games.map(({ id }) => id)),
        );
      }),
      { numRuns: 150 },
    );
  });
});

it('a team list carries ratings and handicaps in one’s own games, whatever they are called', () => {
  const names = ['Hockey', 'Hockey (ice)', 'Hockey (field)', '🏒', 'Ten-nis'];
  const library = names.reduce(
    (all, name) => withGame(all, { ...hockey(), name }, name),
    NO_RECORDS,
  );
  const catalogue = sportsOf(library);
  const ids = offered(library);
  const ratings = Object.fromEntries(ids.map((id, place) => [id, 1500 + place]));
  const handicaps = Object.fromEntries(ids.map((id, place) => [id, { extraShots: place % 4 }]));
  const csv = makeTeamsCsv(
    TEAMS.map((team) => ({ ...team, ratings, handicaps })),
    catalogue,
  );
  const list = parseTeamList(csv, { chosen: catalogue.usual, catalogue });
  expect(list.problems).toEqual([]);
  expect(list.teams[0]!.ratings).toEqual(ratings);
  expect(list.teams[0]!.handicaps).toEqual(handicaps);
});
