import { createReadStream } from 'node:fs';
import { LIMITS } from '../../src-shared/base/limits';
import { counted } from '../../src-shared/base/words';
import { parseTeamFile, type TeamList } from '../../src-shared/files/team-list/team-list';
import { ENCODING_ASSUMED } from '../../src-shared/files/text/encoding';
import { firstRemarks, makeRemark, type ListRemark } from '../../src-shared/files/text/remark';
import type { Sport } from '../../src-shared/sports/core/sport';
import { causeOf } from '../system/disk';
import { readStart } from '../system/read-start';
import { UsageError, type Flags } from './flags';
import { flagsFor, listOptionsOf } from './list-flags';
import { catalogueFor } from './sport-flags';

export const STANDARD_INPUT = '-';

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
  warnings.push(...tellRemarks(source, list, flagsFor, '--encoding'));
  return list;
}

/** Throws if a file has problems, and otherwise gives its warnings, each with the flags that would settle it. */
export function tellRemarks<Remedy extends { readonly kind: string }>(
  source: string,
  read: Readonly<Record<'problems' | 'warnings', readonly ListRemark<Remedy>[]>> & {
    encodingAssumed?: true;
  },
  remedyOf: (remedy: Remedy) => string,
  encodingFlag: string,
): string[] {
  const told = (remarks: readonly ListRemark<Remedy>[], most: number, noun: string): string[] => {
    const shown = firstRemarks(remarks, most);
    const left = remarks.length - shown.length;
    return [
      ...shown.map(
        (remark) => makeRemark(remark) + (remark.remedy ? ` ${remedyOf(remark.remedy)}` : ''),
      ),
      ...(left > 0 ? [`And ${counted(left, `more ${noun}`)}.`] : []),
    ];
  };
  const doubts = read.encodingAssumed
    ? [
        `${ENCODING_ASSUMED} If names look wrong, give its encoding, such as ${encodingFlag} windows-1251.`,
      ]
    : [];
  if (read.problems.length > 0) {
    throw new UsageError(
      `${source}: ${[...told(read.problems, PROBLEMS_TOLD, 'problem'), ...doubts].join(' ')}`,
    );
  }
  return [...doubts, ...told(read.warnings, WARNINGS_TOLD, 'warning')].map(
    (text) => `${source}: ${text}`,
  );
}

export async function bytesOf(path: string): Promise<Uint8Array> {
  try {
    const stream = path === STANDARD_INPUT ? process.stdin : createReadStream(path);
    return await readStart(stream, LIMITS.teamFileBytes);
  } catch (error) {
    throw new UsageError(`Cannot read “${path}”: ${causeOf(error)}.`);
  }
}
