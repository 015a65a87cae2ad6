import { memo } from './memo';

/** Letters whose stroke or ligature is no accent to Unicode, and curled apostrophes. */
const TYPED_AS: Readonly<Record<string, string>> = {
  ø: 'o',
  ł: 'l',
  đ: 'd',
  ð: 'd',
  ı: 'i',
  ß: 'ss',
  æ: 'ae',
  œ: 'oe',
  þ: 'th',
  '‘': "'",
  '’': "'",
  ʻ: "'",
};

/** Lower case, without accents, and with every dash a hyphen. */
const plain = memo(
  (text: string) => text,
  (text: string) =>
    text
      .normalize('NFKD')
      .replace(/\p{M}/gu, '')
      .replace(/\p{Pd}/gu, '-')
      .toLowerCase()
      .replace(/[^ -~]/g, (letter) => TYPED_AS[letter] ?? letter),
  10_000,
);

/**
 * The items for which every word of the query is part of one of their texts, whatever its case and
 * accents: "10 EQUIPE" finds "Équipe 10". A blank query finds them all.
 */
export function searchByWords<T>(
  items: readonly T[],
  query: string,
  textsOf: (item: T) => readonly string[],
): readonly T[] {
  const words = plain(query).match(/\S+/g);
  if (!words) return items;
  return items.filter((item) => {
    const texts = textsOf(item).map((text) => plain(text));
    return words.every((word) => texts.some((text) => text.includes(word)));
  });
}
