/** Black or white, whichever is the more readable on a `#rrggbb` colour: never below 4.5 to 1. */
export function inkOn(colour: string): string {
  const channel = (start: number): number => {
    const level = parseInt(colour.slice(start, start + 2), 16) / 255;
    return level <= 0.04045 ? level / 12.92 : ((level + 0.055) / 1.055) ** 2.4;
  };
  const luminance = 0.2126 * channel(1) + 0.7152 * channel(3) + 0.0722 * channel(5);
  return luminance > 0.179 ? '#000000' : '#ffffff';
}
