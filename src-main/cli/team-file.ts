import { createReadStream } from 'node:fs';
import { LIMITS } from '../../src-shared/base/limits';
import { counted } from '../../src-shared/base/words';
import { parseTeamFile, type TeamList } from '../../src-shared/files/team-list/team-list';
import { ENCODING_ASSUMED } from '../../src-shared/files/text/encoding';
import { makeRemark, type ListRemark } from '../../src-shared/files/text/remark';
import type { Sport } from '../../src-shared/sports/core/sport';
import { causeOf } from '../system/disk';
import { readStart } from '../system/read-start';
import { UsageError, type Flags } from './flags';
import { flagsFor, listOptionsOf } from './list-flags';
import { catalogueFor } from './sport-flags';

export const STANDARD_INPUT = '-';

const CHOOSE_ENCODING = `${ENCODING_ASSUMED} If names look wrong, give its encoding, such as --encoding windows-1251.`;

const PROBLEMS_TOLD = 3;
const WARNINGS_TOLD = 12;

/** A rating that cannot be read is an error if `usesRatings`, and otherwise only a warning. */
export async function readTeamFile(
  path: string,
  sport: Sport,
  flags: Flags,
  warnings: string[],
  usesRatings = flags.text('--handicap') === 'rating',
): Promise<TeamList> {
  const sports = { chosen: sport, catalogue: catalogueFor(flags) };
  const options = { ...listOptionsOf(flags, sports), ratingsUnused: !usesRatings };
  const list = await parseTeamFile(await bytesOf(path), sports, options);
  const source = path === STANDARD_INPUT ? 'The team list' : path;
  const doubts = list.encodingAssumed ? [CHOOSE_ENCODING] : [];
  if (list.problems.length > 0) {
    throw new UsageError(
      `${source}: ${[...told(list.problems, PROBLEMS_TOLD, 'problem'), ...doubts].join(' ')}`,
    );
  }
  warnings.push(
    ...[...doubts, ...told(list.warnings, WARNINGS_TOLD, 'warning')].map(
      (text) => `${source}: ${text}`,
    ),
  );
  return list;
}

/** The first few remarks, and every one that a flag could settle. */
function told(remarks: readonly ListRemark[], most: number, noun: string): string[] {
  const shown = remarks.filter(({ remedy }, index) => index < most || remedy);
  const left = remarks.length - shown.length;
  return [
    ...shown.map(
      (remark) => makeRemark(remark) + (remark.remedy ? ` ${flagsFor(remark.remedy)}` : ''),
    ),
    ...(left > 0 ? [`And ${counted(left, `more ${noun}`)}.`] : []),
  ];
}

async function bytesOf(path: string): Promise<Uint8Array> {
  try {
    const stream = path === STANDARD_INPUT ? process.stdin : createReadStream(path);
    return await readStart(stream, LIMITS.teamFileBytes);
  } catch (error) {
    throw new UsageError(`Cannot read “${path}”: ${causeOf(error)}.`);
  }
}
