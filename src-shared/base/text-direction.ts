/** Finds Arabic or Hebrew, or the invisible mark that makes a line run from right to left. */
export const RIGHT_TO_LEFT = /[\p{Script_Extensions=Arabic}\p{Script_Extensions=Hebrew}\u200f]/u;

/** Text between these two invisible marks has a direction of its own. */
export const ISOLATE_START = '\u2068';
export const ISOLATE_END = '\u2069';

/** A name for use inside a sentence, marked so that it cannot reorder the words around it. */
export function isolated(name: string): string {
  return RIGHT_TO_LEFT.test(name) ? `${ISOLATE_START}${name}${ISOLATE_END}` : name;
}
