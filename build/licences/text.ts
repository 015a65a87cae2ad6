import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';

interface Licensed {
  readonly name: string;
  /** Where it is installed, if it is. */
  readonly folder?: string;
  readonly licence?: string;
}

/** For a package that comes without its licence, or only within another. */
const KEPT = 'build/licences/texts';
const NOTICE_FILE = /^(licen[cs]e|copying|notice|ofl)/i;

const ISC = /Permission to use, copy, modify, and.*PERFORMANCE OF THIS SOFTWARE/;
const BSD = /Redistribution and use in source.*POSSIBILITY OF SUCH DAMAGE/;

/** The licences that may be shipped, each known by words from its start and from its end. */
const WHOLE_TEXTS = new Map([
  ['MIT', /Permission is hereby granted.*OTHER DEALINGS IN THE SOFTWARE/],
  ['ISC', ISC],
  ['0BSD', ISC],
  ['BSD-2-Clause', BSD],
  ['BSD-3-Clause', BSD],
  ['Apache-2.0', /TERMS AND CONDITIONS FOR USE.*Accepting Warranty or Additional Liability/],
  ['OFL-1.1', /SIL OPEN FONT LICENSE Version 1\.1.*OTHER DEALINGS IN THE FONT SOFTWARE/],
  ['BlueOak-1.0.0', /Blue Oak Model License.*No Liability/],
]);

/** A package's licences and notices. Throws unless each licence that it declares is there whole. */
export function licenceText({ name, folder, licence }: Licensed): string {
  const own = folder
    ? readdirSync(folder, { withFileTypes: true })
        .filter((entry) => entry.isFile() && NOTICE_FILE.test(entry.name))
        .map((entry) => join(folder, entry.name))
    : [];
  const kept = `${KEPT}/${name}.txt`;
  const text = [...own, ...[kept].filter((path) => existsSync(path))]
    .map((path) => readFileSync(path, 'utf8').trim())
    .join('\n\n');

  const words = text.replace(/\s+/g, ' ');
  const holds = (id: string): boolean => WHOLE_TEXTS.get(id)?.test(words) ?? false;
  const needs = licence?.replace(/[()]/g, '').split(' AND ');
  const choices = needs?.map((need) => need.split(' OR ')) ?? [[...WHOLE_TEXTS.keys()]];
  if (choices.every((ids) => ids.some(holds))) return text;
  throw new Error(
    choices.every((ids) => ids.some((id) => WHOLE_TEXTS.has(id)))
      ? `${name} is shipped without the full text of its licence. Put that in ${kept}.`
      : `${name} is under ${licence}, which is not among the licences that may be shipped.`,
  );
}
