/** "2031", "2031–32" or "2031/2032" at the end of a name, or ", season 2". */
const SEASON_MARK = /(?:, season \d{1,4}|\s\d{4}(?:[-–/]\d{2}(?:\d{2})?)?)$/i;

/** "Cup 2031" is followed by "Cup 2032", "Cup 2031–32" by "Cup 2032–33", and "Cup" by "Cup, season 2". */
export function followingName(name: string): string {
  const mark = (SEASON_MARK.exec(name) ?? /\s\d{1,4}$/.exec(name))?.[0];
  if (!mark) return `${name}, season 2`;
  const next = mark.replace(/\d+/g, (digits, start: number) => {
    const number = String(Number(digits) + 1);
    const endsRange = /[-–/]/.test(mark.charAt(start - 1));
    return endsRange ? number.padStart(digits.length, '0').slice(-digits.length) : number;
  });
  return name.slice(0, -mark.length) + next;
}

/** The name without the year or the season's number at its end. */
export function withoutSeasonMark(name: string): string {
  return name.replace(SEASON_MARK, '') || name;
}

/** A name that ends in the same year or number as the season's: "Cup 2031" in "League 2031". */
export function inSeason(name: string, seasonName: string): string {
  const mark = SEASON_MARK.exec(seasonName)?.[0];
  return mark ? withoutSeasonMark(name) + mark : name;
}
