import { LIMITS } from '../../../src-shared/base/limits';
import { mayBeText, textOfFile } from '../../../src-shared/files/table/file-kind';
import type { ListOptions } from '../../../src-shared/files/team-list/options';
import {
  parseTeamFile,
  parseTeamList,
  refusedList,
  TOO_LARGE,
  type TeamList,
} from '../../../src-shared/files/team-list/team-list';
import type { Sport } from '../../../src-shared/sports/core/sport';
import { sports } from '../../state/sports';

/** With more bytes than this, a text box is slow to type in. */
const MOST_EDITABLE = 400_000;

export interface TextFile {
  /** Its text, so that mistakes can be mended in place. Null if it is too long, blank or unreadable. */
  readonly editable: string | null;
  readonly encodingAssumed: boolean;
}

/** Null for a file that has no encoding to choose, such as a workbook. */
export async function readTextFile(file: File, encoding?: string): Promise<TextFile | null> {
  const bytes = file.size <= LIMITS.teamFileBytes ? await bytesOf(file) : null;
  if (!bytes || !mayBeText(bytes)) return null;
  const decoded = textOfFile(bytes, encoding);
  if (!decoded.ok) return { editable: null, encodingAssumed: false };
  const { text, encodingAssumed } = decoded.value;
  const fits = file.size <= MOST_EDITABLE && text.trim() !== '';
  return { editable: fits ? text.replace(/\r\r?\n|\r/g, '\n') : null, encodingAssumed };
}

export async function listIn(
  source: File | string,
  sport: Sport,
  options?: ListOptions,
): Promise<TeamList | null> {
  const listSports = { chosen: sport, catalogue: sports };
  if (typeof source === 'string')
    return source.trim() === '' ? null : parseTeamList(source, listSports, options);
  if (source.size > LIMITS.teamFileBytes) return refusedList(TOO_LARGE);
  const bytes = await bytesOf(source);
  return bytes
    ? parseTeamFile(bytes, listSports, options)
    : refusedList(`“${source.name}” cannot be read as a file.`);
}

export async function bytesOf(file: File): Promise<Uint8Array | null> {
  try {
    return new Uint8Array(await file.arrayBuffer());
  } catch {
    return null;
  }
}

/** Where a row, counted from 1, starts and ends in a text. */
export function rangeOfRow(text: string, row: number): [start: number, end: number] {
  const lines = text.split('\n', row);
  const end = lines.join('\n').length;
  return [end - (lines.at(-1)?.length ?? 0), end];
}
