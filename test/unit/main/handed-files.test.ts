import { resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect, it } from 'vitest';
import { filesAmong, HandedFiles } from '../../../src-main/system/handed-files';

const FOLDER = resolve('club');

it('finds the files among a launch’s arguments', () => {
  const far = resolve('Coupe d’été #2.boxcars');
  const args = ['--log-net-log=net.json', '.', 'teams.csv', '../Cup.BOXCARS', 'old.json'];
  expect(filesAmong([...args, 'a.boxcarsgame', far, pathToFileURL(far).href], FOLDER)).toEqual([
    resolve('Cup.BOXCARS'),
    resolve('club/old.json'),
    resolve('club/a.boxcarsgame'),
    far,
    far,
  ]);
});

it('keeps a broken URL as a file, which the import then cannot read', () => {
  expect(filesAmong(['file:///100%.boxcars'], FOLDER)).toEqual([
    expect.stringMatching(/100%\.boxcars$/),
  ]);
});

it('holds each file once, in order, until it is removed', () => {
  const handed = new HandedFiles();
  handed.add(['/a.boxcars', '/b.boxcars', '/a.boxcars']);
  handed.remove(0);
  handed.add(['/a.boxcars']);
  expect(handed.waiting).toEqual([
    { id: 1, name: 'b.boxcars' },
    { id: 2, name: 'a.boxcars' },
  ]);
  expect([handed.pathOf(0), handed.pathOf(2)]).toEqual([undefined, '/a.boxcars']);
});
