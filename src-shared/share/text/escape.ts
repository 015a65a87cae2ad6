/**
 * A space of no width. Forums find mentions, links and smilies after they have read any escapes,
 * and BBCode has no escape that every forum knows, so these are broken up instead.
 */
const BREAK = '\u200b';

/** What a forum would act on by itself: "@ada", "#12", "https://", "www.", ":smile:", ":)". */
const ACTED_ON = /[@#](?=\S)|:(?=\S)(?!\d\d(?![\w:]))|www(?=\.)/gi;

/** Markdown's signs, with those of common extensions, and what starts a list or underlines a line. */
const MARKDOWN_SIGNS = /[\\`*_[\]<>|~&#$^{}=]|^[-+](?!\d)|(?<=^\d+)[.)](?!\d)/g;

/** A single line of text, as Markdown that shows exactly that text. */
export function markdownText(line: string): string {
  return line.replace(ACTED_ON, `$&${BREAK}`).replace(MARKDOWN_SIGNS, '\\$&');
}

/** A single line of text, as BBCode that shows exactly that text. Some forums read HTML too. */
export function bbcodeText(line: string): string {
  return line.replace(ACTED_ON, `$&${BREAK}`).replace(/\[|[<&](?=\S)/g, `$&${BREAK}`);
}
