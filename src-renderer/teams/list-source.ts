import { decodeText, hasSignature } from '../../src-shared/files/encoding';
import {
  parseTeamFile,
  parseTeamList,
  refusedList,
  TOO_LARGE,
  type TeamList,
} from '../../src-shared/files/team-list';
import { LIMITS } from '../../src-shared/limits';
import type { Sport } from '../../src-shared/sports/sport';

/** Past this a text box is slow to type in. */
const MOST_EDITABLE = 400_000;

/** The text of a file, so that its mistakes can be mended in place. Null if it has none to edit. */
export async function editableText(file: File): Promise<string | null> {
  const bytes = file.size <= MOST_EDITABLE ? await bytesOf(file) : null;
  const text = bytes && !hasSignature(bytes, 'PK\x03\x04') ? decodeText(bytes) : null;
  return text?.ok && text.value.trim() !== '' ? text.value.replace(/\r\r?\n|\r/g, '\n') : null;
}

export async function listIn(source: File | string, sport: Sport): Promise<TeamList | null> {
  if (typeof source === 'string') return source.trim() === '' ? null : parseTeamList(source, sport);
  if (source.size > LIMITS.teamFileBytes) return refusedList(TOO_LARGE);
  const bytes = await bytesOf(source);
  return bytes
    ? parseTeamFile(bytes, sport)
    : refusedList(`“${source.name}” cannot be read as a file.`);
}

async function bytesOf(file: File): Promise<Uint8Array | null> {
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
