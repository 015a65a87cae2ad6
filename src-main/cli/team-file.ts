import { createReadStream } from 'node:fs';
import { makeRemark } from '../../src-shared/files/remark';
import { parseTeamFile, type TeamList } from '../../src-shared/files/team-list';
import { LIMITS } from '../../src-shared/limits';
import type { Sport } from '../../src-shared/sports/sport';
import { counted } from '../../src-shared/words';
import { troubleWith } from '../disk';
import { Mistake } from './flags';

export const STANDARD_INPUT = '-';

const PROBLEMS_TOLD = 3;
const WARNINGS_TOLD = 12;

export async function readTeamFile(
  path: string,
  sport: Sport,
  warnings: string[],
): Promise<TeamList> {
  const list = await parseTeamFile(await bytesOf(path), sport);
  const source = path === STANDARD_INPUT ? 'The team list' : path;
  const told = (remarks: TeamList['problems'], most: number, noun: string): string[] => [
    ...remarks.slice(0, most).map(makeRemark),
    ...(remarks.length > most ? [`And ${counted(remarks.length - most, `more ${noun}`)}.`] : []),
  ];
  if (list.problems.length > 0) {
    throw new Mistake(`${source}: ${told(list.problems, PROBLEMS_TOLD, 'problem').join(' ')}`);
  }
  warnings.push(
    ...told(list.warnings, WARNINGS_TOLD, 'warning').map((text) => `${source}: ${text}`),
  );
  return list;
}

/** Stops just past the limit, since a pipe has no size to check and may never end. */
async function bytesOf(path: string): Promise<Uint8Array> {
  const chunks: Buffer[] = [];
  let length = 0;
  try {
    for await (const chunk of path === STANDARD_INPUT ? process.stdin : createReadStream(path)) {
      chunks.push(chunk as Buffer);
      length += (chunk as Buffer).length;
      if (length > LIMITS.teamFileBytes) break;
    }
  } catch (error) {
    throw new Mistake(`Cannot read “${path}”: ${troubleWith(error)}.`);
  }
  return Buffer.concat(chunks);
}
