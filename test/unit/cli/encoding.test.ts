import { expect, test } from 'vitest';
import { boxcars, file, refusal } from './boxcars';

const SPARTAK = '\xd1\xef\xe0\xf0\xf2\xe0\xea';
const cyrillic = file('cyrillic.txt', Buffer.from(`${SPARTAK}\nOwls`, 'latin1'));

test.each(['run', 'odds'])('%s reads a list in the encoding that is named', async (verb) => {
  const { code, stdout, stderr } = await boxcars(`${verb} --encoding windows-1251`, cyrillic);
  expect({ code, stderr }).toEqual({ code: 0, stderr: '' });
  expect(stdout).toContain('Спартак');
});

test('a list that is taken as Windows-1252 says so, and how to choose another', async () => {
  const told = /read as Windows-1252.*--encoding/;
  const { code, stderr } = await boxcars('run', cyrillic);
  expect(code).toBe(0);
  expect(stderr).toMatch(told);
  const twice = file('twice.txt', Buffer.from(`${SPARTAK}\n${SPARTAK}`, 'latin1'));
  expect(await refusal('run', twice)).toMatch(told);
  expect((await boxcars('run', file('unicode.txt', 'Спартак\nOwls'))).stderr).toBe('');
});

test('an encoding that is unknown, wrong or of no use is refused', async () => {
  expect(await refusal('run --encoding klingon', cyrillic)).toMatch(/--encoding: “klingon” is not/);
  expect(await refusal('run --encoding utf-8', cyrillic)).toMatch(/not valid UTF-8/);
  expect(await refusal('odds --encoding utf-8')).toMatch(/needs a list of teams/);
});
