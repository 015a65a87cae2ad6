import stringify from 'json-stringify-pretty-compact';
import { ok, refuse, type Result } from '../../base/result';
import { counted } from '../../base/words';
import type { GameNote } from '../../sports/definition/game-definition';
import { examineOwn, type OwnDefinition } from '../../sports/own/definition';
import { decodeText, ENCODING_ASSUMED } from '../text/encoding';
import { MOST_GAME_BYTES } from './file-name';
import { parseJsonText } from './json-text';

// A game file is a definition as JSON, with the number of its format as one more field.

const FORMAT_FIELD = 'boxcarsGame';
const GAME_FORMAT = 1;
const PROBLEMS_TOLD = 3;
const NOT_A_GAME = `It is not a Boxcars game, which is JSON that has "${FORMAT_FIELD}": ${GAME_FORMAT}.`;

export interface GameFile {
  readonly definition: OwnDefinition;
  /** What may not be as its author meant, though the game can be played. */
  readonly warnings: readonly string[];
}

export function makeGameFile(definition: OwnDefinition): string {
  return `${stringify({ [FORMAT_FIELD]: GAME_FORMAT, ...definition }, { maxLength: 100 })}\n`;
}

/** For a game file that has been given another ending. */
export function startsAsGame(bytes: Uint8Array): boolean {
  return String.fromCharCode(...bytes.subarray(0, 40)).includes(`"${FORMAT_FIELD}"`);
}

export function parseGameFile(bytes: Uint8Array): Result<GameFile> {
  if (bytes.length > MOST_GAME_BYTES) return refuse('A game file has at most 1 MB.');
  const decoded = decodeText(bytes);
  if (!decoded.ok) return decoded;
  const { text, encodingAssumed } = decoded.value;
  if (text.trim() === '') return refuse('It is empty.');
  if (!text.includes(FORMAT_FIELD)) return refuse(NOT_A_GAME);
  // Names that look alike must be alike, since rules refer to each other by them.
  const json = parseJsonText(text.normalize('NFC').replaceAll('\u00a0', ' '));
  if (!json.ok) return json;
  const { value, lineOf } = json.value;

  const { [FORMAT_FIELD]: format, ...given }: Record<string, unknown> = Object(value);
  if (format === undefined) return refuse(NOT_A_GAME);
  // Before anything else, because a later format may differ in every other way.
  if (typeof format === 'number' && Number.isInteger(format) && format > GAME_FORMAT) {
    return refuse(`A newer Boxcars made it (game format ${format}). Update Boxcars to open it.`);
  }
  if (format !== GAME_FORMAT) {
    return refuse(`Line ${lineOf([FORMAT_FIELD])}: “${FORMAT_FIELD}” must be ${GAME_FORMAT}.`);
  }

  if (typeof given.name === 'string') given.name = given.name.trim();
  const { definition, problems, remarks } = examineOwn(given);
  const placed = (note: GameNote): string => `Line ${lineOf(note.path)}: ${note.text}`;
  if (!definition) {
    const notes = [...problems, ...remarks];
    const left = notes.length - PROBLEMS_TOLD;
    const more = left > 0 ? [`And ${counted(left, 'more problem')}.`] : [];
    return refuse([...notes.slice(0, PROBLEMS_TOLD).map(placed), ...more].join(' '));
  }
  const doubt = encodingAssumed
    ? [`${ENCODING_ASSUMED} If words look wrong, save it as UTF-8.`]
    : [];
  return ok({ definition, warnings: [...doubt, ...remarks.map(placed)] });
}
