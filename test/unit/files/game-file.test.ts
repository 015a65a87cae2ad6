import fc from 'fast-check';
import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { unwrap } from '../../../src-shared/base/result';
import { makeGameFile, parseGameFile } from '../../../src-shared/files/game/game-file';
import { READY_MADE } from '../../../src-shared/sports/games/ready-made';
import { CHESS, hockey } from '../../fixtures/own-games';

const FILE = makeGameFile({ ...hockey(), tagline: 'Très vite' });
const read = (text: string | Uint8Array) => parseGameFile(Buffer.from(text));
const lineWith = (text: string) => FILE.split('\n').findIndex((line) => line.includes(text)) + 1;
function faultIn(text: string | Uint8Array) {
  const file = read(text);
  return file.ok ? null : file.reason;
}

describe('a game file', () => {
  it.each([...READY_MADE.values(), CHESS])(
    'gives back $name, with nothing to remark',
    (definition) => {
      expect(unwrap(read(makeGameFile(definition)))).toEqual({ definition, warnings: [] });
    },
  );

  it('is as the manual shows it', () => {
    const manual = readFileSync('docs/game-file.md', 'utf8');
    const examples = [...manual.matchAll(/```json([^]*?)```/g)].map(([, text]) => read(text!));
    expect(examples.map((example) => unwrap(example).definition.name)).toEqual(['Hockey', 'Chess']);
  });

  it('is short, and starts with its format', () => {
    expect(FILE).toMatch(/^\{\n {2}"boxcarsGame": 1,\n {2}"name": "Hockey",\n/);
    expect(FILE.split('\n').length).toBeLessThan(30);
  });

  it.each([
    ['Windows line ends', FILE.replaceAll('\n', '\r\n')],
    ['a byte-order mark', `\ufeff${FILE}`],
    ['UTF-16, as PowerShell redirects it', Buffer.from(`\ufeff${FILE}`, 'utf16le')],
    ['Windows-1252', Buffer.from(FILE, 'latin1')],
    ['decomposed accents', FILE.normalize('NFD')],
    ['no-break spaces', FILE.replaceAll(' ', '\u00a0')],
    ['comments', `// Ours\n${FILE.replace('"periods"', '/* three */ "periods"')}`],
    ['a comma after the last item', FILE.replace(/\n\}\n$/, ',\n}')],
  ])('is the same with %s', (_, text) => {
    expect(unwrap(read(text)).definition).toEqual(unwrap(read(FILE)).definition);
  });

  it.each([
    ['"periods": 3,', '"periods": 3', lineWith('"starts"'), 'A comma is missing'],
    ['"rink"', '“rink”', lineWith('"ground"'), 'straight double quotes'],
    [
      '"periods": 3,',
      '"periods": 3, "periods": 4,',
      lineWith('"periods"'),
      '“periods” is given twice',
    ],
    ['"periods": 3', '"periods": 31', lineWith('"periods"'), 'from 1 to 30'],
    ['"periods": 3', '"periods": "4"', lineWith('"periods"'), 'no quotes: 4, not "4"'],
    ['"wins": "high",', '', 1, 'is missing. It can be “high” or “low”'],
    ['"roll": "Shots"', '"roll": "shots"', lineWith('"turn"'), 'The game has “Shots”'],
    ['"faces": [6]', '"faces": [7]', lineWith('"faces"'), 'from 1 to 6'],
    ['"roll": "Shots"', '"roll": "Saves"', lineWith('"turn"'), 'Saves'],
    ['"tagline"', '"tagLine"', lineWith('"tagline"'), 'no part called “tagLine”'],
    ['"tagline"', '"__proto__"', lineWith('"tagline"'), '__proto__'],
    ['"boxcarsGame": 1', '"boxcarsGame": "1"', 2, 'must be 1'],
  ])('names the line and the cause when %s is %s', (good, bad, line, cause) => {
    const fault = faultIn(FILE.replace(good, bad));
    expect(fault).toMatch(new RegExp(`^Line ${line}[:,]`));
    expect(fault).toContain(cause);
  });

  it.each([
    ['{"boxcarsGame": 2, "anything": []}', 'A newer Boxcars made it (game format 2)'],
    [FILE + ' '.repeat(2 ** 20), 'at most 1 MB'],
    [`{"boxcarsGame": ${'['.repeat(100_000)}`, 'more than 32 deep'],
    [`{"boxcarsGame": ${'[}'.repeat(100_000)}`, 'Line 1'],
    [FILE.slice(0, -3), 'cut short'],
    [' \n', 'It is empty.'],
    ['name,seed\nOwls,1\n', 'It is not a Boxcars game'],
    ['["boxcarsGame"]', 'It is not a Boxcars game'],
    ['{"boxcarsGame": 1, "name": "Go", "scoresOnly": true, "canDraw": "no"}', 'true or false'],
  ])('is refused whole (%#)', (text, reason) => expect(faultIn(text)).toContain(reason));

  it('is read or refused, and never throws, however it is cut and patched', () => {
    const patch = fc.oneof(
      fc.string(),
      fc.constantFrom('{', '}', '[', ']', ',', '"', 'null', '1e999'),
    );
    fc.assert(
      fc.property(fc.nat(FILE.length), fc.nat(12), patch, (from, length, text) => {
        const fault = faultIn(FILE.slice(0, from) + text + FILE.slice(from + length));
        if (fault) expect(fault).toMatch(/^(Line \d+[:,]|It is not a Boxcars game|A newer)/);
      }),
      { numRuns: 500 },
    );
  });
});
