import fc from 'fast-check';
import { createHash } from 'node:crypto';
import { readdirSync } from 'node:fs';
import { gunzipSync, gzipSync } from 'node:zlib';
import { describe, expect, it } from 'vitest';
import { readArchive } from '../../../src-main/backup/archive-file';
import { MOST_LINE_BYTES } from '../../../src-main/system/lines';
import { nameSchema } from '../../../src-shared/base/name';
import { ok, unwrap } from '../../../src-shared/base/result';
import { checkLibrary } from '../../../src-shared/files/archive/check';
import { decodeTournament } from '../../../src-shared/library/codec/decode-tournament';
import { FORMAT } from '../../../src-shared/library/format-number';
import { BUILT_IN_SPORTS } from '../../../src-shared/sports/built-in';
import { withOwnGames } from '../../../src-shared/sports/own/catalogue';
import { summaryOf } from '../../../src-shared/tournament/view/summarise';
import {
  longMatches,
  NO_RECORDS,
  NOW,
  packed,
  smallLibrary,
  teamsNamed,
} from '../../fixtures/library';
import { describedTournaments, releasedJson } from '../../fixtures/released';

const LIBRARY = smallLibrary();
const FILE = await packed(LIBRARY);
const TEXT = gunzipSync(FILE);
const LINES = TEXT.toString().trimEnd().split('\n').slice(0, -1);

/** `readArchive`, with the matches read too. */
async function parseArchiveFile(bytes: Uint8Array) {
  const archive = await readArchive(bytes);
  if (!archive.ok) return archive;
  const { header, library } = archive.value;
  const matches = [];
  for await (const match of library.matches()) matches.push(match);
  return ok({ header, library: { ...library, matches } });
}

async function reasonFor(bytes: Uint8Array) {
  const archive = await parseArchiveFile(bytes);
  return archive.ok ? null : archive.reason;
}

/** As another program would write it, from the manual. */
function signed(lines: readonly string[]) {
  const body = lines.map((line) => `${line}\n`).join('');
  return Buffer.from(`${body}{"sha256":"${createHash('sha256').update(body).digest('hex')}"}\n`);
}

describe('a Boxcars file', () => {
  it('gives back what went in, packed or not', async () => {
    for (const bytes of [FILE, TEXT, signed(LINES)]) {
      const { header, library } = unwrap(await parseArchiveFile(bytes));
      expect(library).toEqual(LIBRARY);
      const counts = {
        teams: 6,
        presets: 1,
        settings: 0,
        gameVersions: 0,
        games: 0,
        handOvers: 0,
        seasons: 0,
        tournaments: 2,
        matches: 9,
      };
      expect(header).toEqual({ boxcars: FORMAT, madeAt: NOW, counts });
    }
  });

  it('keeps any name, and any number of records', async () => {
    const name = fc
      .string({ unit: 'binary', minLength: 1 })
      .filter((n) => nameSchema.safeParse(n).success);
    await fc.assert(
      fc.asyncProperty(fc.array(name), async (names) => {
        const teams = teamsNamed(names).map((team) => ({ ...team, short: 'X' }));
        const library = { ...NO_RECORDS, teams };
        expect(unwrap(await parseArchiveFile(await packed(library))).library).toEqual(library);
      }),
    );
    const many = { ...NO_RECORDS, teams: teamsNamed(Array(9000).fill('山猫 \u2028')) };
    expect(unwrap(await parseArchiveFile(await packed(many))).library).toEqual(many);
  });

  it.each([
    ['packed', FILE],
    ['unpacked', TEXT],
  ])('is refused when cut short anywhere, %s', (_, whole) =>
    fc.assert(
      fc.asyncProperty(fc.nat(whole.length - 1), async (length) => {
        expect(await reasonFor(whole.subarray(0, length))).toMatch(/cut short|not a Boxcars file/);
      }),
      { examples: [[0], [1], [whole.length - 1]] },
    ),
  );

  it('is refused when any bit of its text is changed', () =>
    fc.assert(
      fc.asyncProperty(fc.nat(TEXT.length - 1), fc.nat(7), async (place, bit) => {
        const altered = Buffer.from(TEXT);
        altered[place]! ^= 1 << bit;
        expect(await reasonFor(gzipSync(altered))).not.toBeNull();
      }),
      { numRuns: 300 },
    ));

  it('never gives other data when a packed byte is changed', () =>
    fc.assert(
      fc.asyncProperty(fc.nat(FILE.length - 1), fc.nat(7), async (place, bit) => {
        const altered = Buffer.from(FILE);
        altered[place]! ^= 1 << bit;
        const archive = await parseArchiveFile(altered);
        if (archive.ok) expect(archive.value.library).toEqual(LIBRARY);
        else expect(archive.reason).toMatch(/\.$/);
      }),
      { numRuns: 300 },
    ));

  it('refuses noise', () =>
    fc.assert(
      fc.asyncProperty(fc.uint8Array(), fc.boolean(), async (bytes, pack) => {
        expect(await reasonFor(pack ? gzipSync(bytes) : bytes)).not.toBeNull();
      }),
    ));

  it('opens when it is over 100 MB', async () => {
    const matches = longMatches(106, 1_000_000);
    const header = { boxcars: FORMAT, madeAt: NOW, counts: { matches: matches.length } };
    const lines = [header, ...matches.map((match) => ['matches', match])];
    const file = gzipSync(signed(lines.map((line) => JSON.stringify(line))), { level: 0 });
    expect(file.length).toBeGreaterThan(100 * 1024 * 1024);
    let same = 0;
    for await (const { log } of unwrap(await readArchive(file)).library.matches()) {
      if (log === matches[same]!.log) same++;
    }
    expect(same).toBe(106);
  });

  it('refuses a line that swells past the limit, without unpacking the rest', async () => {
    const filler = gzipSync(Buffer.alloc(MOST_LINE_BYTES / 16));
    const swollen = Buffer.concat([gzipSync(`${LINES[0]}\n`), ...Array(2000).fill(filler)]);
    expect(await reasonFor(swollen)).toContain('cut short or altered');
  });

  it('refuses a newer format, whatever else has changed in it', async () => {
    const newer = Buffer.from(`{"boxcars":${FORMAT + 1},"all":"new"}\n???`);
    expect(await reasonFor(newer)).toContain('A newer Boxcars made it');
  });

  it('names the line and the cause in a file that is well signed but wrong', async () => {
    const wrong = (lines: string[]) => reasonFor(signed(lines));
    expect(await wrong(LINES.with(2, '["players",{}]'))).toBe('Line 3 is not a record.');
    expect(await wrong(LINES.with(2, LINES[1]!))).toBe('Line 3 repeats an earlier team.');
    expect(await wrong(LINES.with(1, LINES[1]!.replace('"#', '"')))).toContain(
      'Line 2: this team’s colour is wrong.',
    );
    expect(await wrong(LINES.slice(0, -1))).toBe('It should hold 9 matches, but holds 8.');
    expect(await wrong(LINES.with(0, '{"boxcars":1}'))).toBe('Its first line is damaged.');
  });
});

describe('the frozen files', () => {
  const FOLDER = 'test/fixtures/formats';
  const formats = Array.from({ length: FORMAT }, (_, index) => index + 1);

  it('are one for each format', () => {
    expect(readdirSync(FOLDER).toSorted()).toEqual(formats.map((f) => `${f}.boxcars`).toSorted());
  });

  it.each(formats)('format %i opens, and every match in it replays', async (format) => {
    const { header, library } = unwrap(await readArchive(`${FOLDER}/${format}.boxcars`));
    expect(header.boxcars).toBe(format);
    unwrap(await checkLibrary(library, BUILT_IN_SPORTS));
    const told = library.tournaments
      .map((stored) => unwrap(decodeTournament(stored, withOwnGames(BUILT_IN_SPORTS, library))))
      .map(summaryOf)
      .map(
        (t) => `${t.sport}, ${t.format}: ${t.played} of ${t.total}, ${t.champion?.name ?? 'open'}`,
      );
    expect({ counts: header.counts, told }).toMatchSnapshot();
  });

  it('format 2 has the tables, brackets and dice to come that release 2 gave it', async () => {
    const { library } = unwrap(await readArchive(`${FOLDER}/2.boxcars`));
    const matches = [];
    for await (const match of library.matches()) matches.push(match);
    const { records, tournaments } = releasedJson(2, 'expected');
    expect({ ...library, matches }).toMatchObject(records);
    expect(describedTournaments({ ...library, matches })).toEqual(tournaments);
  });
});
