export const MOST_STATIONS = 99;

/** Why there cannot be so many tables to play at, if there cannot. 0 stands for none. */
export function stationCountFault(count: number): string | null {
  if (Number.isInteger(count) && count >= 0 && count <= MOST_STATIONS) return null;
  return `The number of tables must be a whole number from 0 to ${MOST_STATIONS}, not ${count}.`;
}
