import { expect, it } from 'vitest';
import { shippedPackages } from '../../../build/licences';
import { FONT_FILES } from '../../../src-shared/print/type/font-files';

const shipped = shippedPackages();

it('has a notice for every font, and for libraries within libraries', () => {
  const fonts = FONT_FILES.map((file) => file.split('/').slice(0, 2).join('/'));
  const names = shipped.map(({ name }) => name);
  expect(names).toEqual(expect.arrayContaining([...fonts, 'dexie', 'svelte', 'pdfmake', 'pdfkit']));
  expect(names).not.toContain('vitest');
});

it('ships nothing that is not permissive', () => {
  const PERMISSIVE = /^(MIT|ISC|0BSD|BSD-[23]-Clause|Apache-2\.0|OFL-1\.1|BlueOak-1\.0\.0|Zlib)$/;
  const doubtful = shipped.filter(({ licence, text }) =>
    licence === 'see below'
      ? !text.includes('Permission is hereby granted')
      : !licence
          .replace(/[()]/g, '')
          .split(/ AND | OR /)
          .every((part) => PERMISSIVE.test(part)),
  );
  expect(doubtful.map(({ name, licence }) => `${name}: ${licence}`)).toEqual([]);
});
