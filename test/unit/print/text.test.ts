import { describe, expect, it } from 'vitest';
import { loadFont } from '../../../src-main/cli/pdf';
import { unwrap } from '../../../src-shared/base/result';
import { makePdf } from '../../../src-shared/print/pdf';
import { paperFor, parsePaper, parseSheet } from '../../../src-shared/print/request/request';
import { BUILT_IN_SPORTS } from '../../../src-shared/sports/built-in';
import { faultsOf, poppler, printed } from './read-back';
import { finished, matchSubject, unplayed } from './subjects';

const against = (name: string) => matchSubject(finished(unplayed(name)));
const requestFor = (name: string) =>
  ({ sheet: 'box-score', paper: 'A4', subject: against(name), now: 0 }) as const;

/** The words of the Home side's name, from left to right on the page. */
async function leftToRight(name: string) {
  const { words } = (await printed('compact', against(name))).pages[0]!;
  const label = words.find((word) => word.text === 'Home')!;
  return words
    .filter((word) => word.bottom < label.top + 1 && word.bottom > label.top - 8 && word.left < 190)
    .sort((a, b) => a.left - b.left)
    .map((word) => word.text);
}

/** Poppler's boxes hold letters in the order of the page. */
const backwards = (word: string) => [...word].reverse().join('');

describe('names', () => {
  it.each([
    'Zażółć Gęślą Jaźń',
    'İstanbul Başakşehir Iğdır',
    'Đội tuyển Việt Nam Ẩ',
    'Ολυμπιακός Πειραιώς',
    'Спартак Київ Ђорђе',
    '北京猛虎队',
    '臺灣雲豹籃球隊',
    '東京タイガースの働き',
    '서울 호랑이 똠',
    'النادي الأهلي السلام',
    'پرسپولیس تهران',
    'מכבי תל אביב',
    '<img src=x onerror=alert(1)>',
    '=1+1',
    '__proto__',
    'constructor',
    'BYE',
    'Office (fine) \\ waffle',
  ])('prints %s so that it can be found', async (name) => {
    const { bytes, warnings } = await printed('box-score', against(name));
    expect(warnings).toEqual([]);
    expect(poppler(bytes)).toContain(name);
  });

  it('orders right-to-left words around digits and Latin', async () => {
    expect(await leftToRight('מכבי 1906 חיפה')).toEqual([
      backwards('חיפה'),
      '1906',
      backwards('מכבי'),
    ]);
    expect(await leftToRight('نادي Real Madrid ٢٠٢٤')).toEqual([
      '٢٠٢٤',
      'Real',
      'Madrid',
      backwards('نادي'),
    ]);
    expect(await leftToRight('FC תל אביב')).toEqual(['FC', backwards('אביב'), backwards('תל')]);
    expect(await leftToRight('מכבי (חיפה)')).toEqual([`(${backwards('חיפה')})`, backwards('מכבי')]);
  });

  it('joins Arabic letters, which makes a word narrower than its letters apart', async () => {
    const width = async (name: string) => {
      const { words } = (await printed('compact', against(name))).pages[0]!;
      const word = words.findLast(({ text }) => text.includes('ب'))!;
      return word.right - word.left;
    };
    expect(await width('ببببب')).toBeLessThan((await width('ب')) * 5 * 0.7);
  });

  it.each(['猛'.repeat(80), 'النادي الأهلي '.repeat(5).trim(), 'ש'.repeat(80)])(
    'fits the long name %s',
    async (name) => {
      for (const sheet of ['box-score', 'compact', 'score-sheet'] as const) {
        expect((await printed(sheet, against(name))).warnings).toEqual([]);
      }
    },
  );

  it.each(['🦉', '👍🏽', '👨‍👩‍👧‍👦', '🇧🇷', '🏴󠁧󠁢󠁳󠁣󠁴󠁿', '1️⃣', '❤️', '🏳️‍🌈'])(
    'prints %s as one picture',
    async (emoji) => {
      const { warnings, pages } = await printed('compact', against(`Owls ${emoji} Club`));
      expect(warnings).toEqual([]);
      const [before, after] = ['Owls', 'Club'].map((text) =>
        pages[0]!.words.findLast((word) => word.text === text)!,
      );
      // An emoji is 1.27 ems wide, and has a space on each side.
      expect((after!.left - before!.right) / (before!.bottom - before!.top)).toBeCloseTo(1.75, 1);
    },
  );

  it('names each character that it cannot print', async () => {
    const { warnings, text } = await printed('box-score', against('Tigers ก \u{13000}'));
    expect(text).toContain('Tigers □ □');
    expect(warnings).toEqual([
      expect.stringMatching(/^“ก” \(U\+0E01\) in “Tigers/),
      expect.stringContaining('(U+13000)'),
    ]);
  });
});

describe('fonts', () => {
  async function loadedFor(name: string) {
    const files: string[] = [];
    await makePdf(requestFor(name), BUILT_IN_SPORTS, (file) => (files.push(file), loadFont(file)));
    return files.filter((file) => /noto|plex/.test(file));
  }

  it('are loaded only when a name needs them', async () => {
    expect(await loadedFor('Łódź Αθήνα Київ')).toEqual([]);
    expect(await loadedFor('Owls 🦉')).toEqual([expect.stringContaining('noto-emoji')]);
    expect(await loadedFor('חיפה')).toEqual(Array(2).fill(expect.stringContaining('hebrew')));
    expect(await loadedFor('호')).toEqual(Array(2).fill(expect.stringContaining('noto-sans-kr')));
  });

  it('that cannot be read are a refusal, not a crash', async () => {
    const made = await makePdf(requestFor('Owls'), BUILT_IN_SPORTS, async () => new Uint8Array(9));
    expect(made).toEqual({ ok: false, reason: expect.stringContaining('font') });
  });
});

describe('a request', () => {
  it('always gives the same bytes, and reports rising progress up to 1', async () => {
    const told: number[] = [];
    const first = unwrap(
      await makePdf(requestFor('北京'), BUILT_IN_SPORTS, loadFont, (done) => told.push(done)),
    );
    const again = unwrap(
      await makePdf(structuredClone(requestFor('北京')), BUILT_IN_SPORTS, loadFont),
    );
    expect(Buffer.compare(first.bytes, again.bytes)).toBe(0);
    expect(told).toEqual(told.toSorted((a, b) => a - b));
    expect(told.at(-1)).toBe(1);
  });

  it('is set on the paper asked for', async () => {
    const size = async (paper: 'A4' | 'Letter') => {
      const [page] = (await printed('box-score', against('Owls'), { paper })).pages;
      return [page!.width, page!.height].map(Math.round);
    };
    expect(await size('A4')).toEqual([595, 842]);
    expect(await size('Letter')).toEqual([612, 792]);
  });

  it('takes its paper from the locale', () => {
    expect(['en-US', 'fr-CA', 'es_MX.UTF-8'].map(paperFor)).toEqual(Array(3).fill('Letter'));
    expect(['en-GB', 'ca', 'de', 'ca-ES'].map(paperFor)).toEqual(Array(4).fill('A4'));
  });

  it('is refused with the choices when a word is unknown', () => {
    expect(parsePaper('letter')).toEqual({ ok: true, value: 'Letter' });
    expect(parsePaper('A3')).toMatchObject({ reason: 'The paper must be A4 or Letter, not “A3”.' });
    expect(parseSheet('bracket', 'match')).toMatchObject({
      reason: expect.stringContaining('compact'),
    });
    expect(parseSheet('constructor', 'tournament').ok).toBe(false);
  });
});

it('the read-back check sees overlapping and straying words', () => {
  const word = (text: string, left: number) => ({
    text,
    left,
    right: left + 20,
    top: 50,
    bottom: 60,
  });
  const words = [word('a', 20), word('b', 35), word('c', 55), word('d', 90)];
  expect(faultsOf({ width: 100, height: 100, words, text: '' })).toEqual([
    '“a” overlaps “b”',
    '“d” leaves the page',
  ]);
});
