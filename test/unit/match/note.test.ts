import fc from 'fast-check';
import { expect, it } from 'vitest';
import { matchSchema } from '../../../src-shared/match/match';
import { NOTE_LENGTH, withNote } from '../../../src-shared/match/note';
import { printed } from '../print/read-back';
import { finished, matchSubject, unplayed } from '../print/subjects';

const match = finished(unplayed());

it('keeps lines, drops what is unprintable, and goes away when blank', () => {
  const noted = withNote(match, ' One\r\n\u202eTwo\u0000\t👨‍👩‍👧 ');
  expect(noted.note).toBe('One\nTwo 👨‍👩‍👧');
  expect(withNote(noted, ' \n')).toStrictEqual(match);
});

it('counts characters, and is refused past its limit', () => {
  expect(withNote(match, '🎲'.repeat(NOTE_LENGTH + 1)).note).toBe('🎲'.repeat(NOTE_LENGTH));
  const { error } = matchSchema.safeParse({ ...match, note: 'a'.repeat(NOTE_LENGTH + 1) });
  expect(error?.issues[0]?.message).toBe('A note has at most 1000 characters.');
});

it('can be stored, whatever is typed', () => {
  fc.assert(
    fc.property(fc.string({ unit: 'binary', maxLength: 1200, size: 'max' }), (text) => {
      const noted = withNote(match, text);
      expect(matchSchema.parse(JSON.parse(JSON.stringify(noted))).note).toBe(noted.note);
    }),
  );
});

it.each(['box-score', 'compact'] as const)('is printed on the %s sheet', async (sheet) => {
  const note = `Won at the <b>buzzer</b>.\n${'a\n'.repeat(400)}The end.`;
  const { text } = await printed(sheet, matchSubject(withNote(match, note)));
  expect(text).toContain('Won at the <b>buzzer</b>.');
  expect(text).toMatch(/The\s+end\./);
});
