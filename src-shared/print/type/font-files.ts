/** Every font that a sheet may need, by its path below `node_modules` and below `out/fonts`. */

export type FontRole = 'text' | 'strong' | 'heading' | 'figures';

export const ROLE_FILES: Readonly<Record<FontRole, string>> = {
  text: '@expo-google-fonts/source-sans-3/400Regular/SourceSans3_400Regular.ttf',
  strong: '@expo-google-fonts/source-sans-3/700Bold/SourceSans3_700Bold.ttf',
  heading: '@expo-google-fonts/bitter/700Bold/Bitter_700Bold.ttf',
  figures: '@fontsource/barlow-condensed/files/barlow-condensed-latin-600-normal.woff',
};

export const WEIGHTS = [400, 700] as const;
export type Weight = (typeof WEIGHTS)[number];

/** Plex keeps each Arabic letter in one glyph, dots and all, so its text can be searched. */
export const SCRIPT_FILES = {
  arabic: (weight: Weight): string =>
    `@fontsource/ibm-plex-sans-arabic/files/ibm-plex-sans-arabic-arabic-${weight}-normal.woff`,
  hebrew: (weight: Weight): string =>
    `@fontsource/noto-sans-hebrew/files/noto-sans-hebrew-hebrew-${weight}-normal.woff`,
};

/** Emoji in outline, at a weight that sits with both plain and bold text. */
export const EMOJI_FILE = '@expo-google-fonts/noto-emoji/500Medium/NotoEmoji_500Medium.ttf';

/** Where a face comes from. `weight` picks one out of a variable font. */
export interface FontSource {
  readonly file: string;
  readonly weight?: Weight;
}

/** Each of these comes in about a hundred slices, with an index of what each slice holds. */
export const CJK_FAMILIES = ['sc', 'tc', 'jp', 'kr'] as const;
export type CjkFamily = (typeof CJK_FAMILIES)[number];

export function sliceIndexFile(family: CjkFamily): string {
  return `@fontsource-variable/noto-sans-${family}/unicode.json`;
}

export function sliceFile(family: CjkFamily, slice: string): string {
  return `@fontsource-variable/noto-sans-${family}/files/noto-sans-${family}-${slice}-wght-normal.woff2`;
}

/** What the build copies. A `*` stands for any part of a file's name. */
export const FONT_FILES: readonly string[] = [
  ...Object.values(ROLE_FILES),
  ...Object.values(SCRIPT_FILES).flatMap((fileOf) => WEIGHTS.map(fileOf)),
  EMOJI_FILE,
  ...CJK_FAMILIES.flatMap((family) => [sliceIndexFile(family), sliceFile(family, '*')]),
];
