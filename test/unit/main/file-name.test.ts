import fc from 'fast-check';
import { posix, win32 } from 'node:path';
import { expect, it } from 'vitest';
import { safeFileName } from '../../../src-main/system/file-name';

it.each([
  ['Owls v Bears', 'Owls v Bears.pdf'],
  ['../x', 'x.pdf'],
  ['<img src=x onerror=alert(1)>', 'img src=x onerror=alert(1).pdf'],
  ['=1+1', '=1+1.pdf'],
  ['__proto__', '__proto__.pdf'],
  ['BYE', 'BYE.pdf'],
  ['CON', '_CON.pdf'],
  ['Cup 2025/26: final?', 'Cup 2025 26 final.pdf'],
  ['...', 'Boxcars.pdf'],
  ['山猫', '山猫.pdf'],
])('%s is saved as %s', (name, file) => {
  expect(safeFileName(name, 'pdf')).toBe(file);
});

it('always gives one short, visible file name', () => {
  fc.assert(
    fc.property(fc.oneof(fc.string(), fc.string({ unit: 'binary', minLength: 100 })), (name) => {
      const file = safeFileName(name, 'csv');
      expect([posix.basename(file), win32.basename(file)]).toEqual([file, file]);
      expect(file).toMatch(/^[^. ].*\.csv$/);
      expect(Buffer.byteLength(file)).toBeLessThan(200);
    }),
  );
});
