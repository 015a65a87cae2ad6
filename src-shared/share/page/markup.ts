const TEXT = Symbol('markup');

/** HTML that is safe to put in a page. Only `markup` can make it, so no escape can be forgotten. */
export interface Markup {
  readonly [TEXT]: string;
}

/** Strings are escaped, lists are joined, and what is absent leaves nothing. */
type MarkupPart = Markup | string | number | false | null | undefined | readonly MarkupPart[];

const ENTITIES: Readonly<Record<string, string>> = {
  '&': '&amp;',
  '<': '&lt;',
  '>': '&gt;',
  '"': '&quot;',
  "'": '&#39;',
};

/** A template of HTML, whose own line breaks and indents are dropped. Quote every attribute. */
export function markup(strings: TemplateStringsArray, ...parts: readonly MarkupPart[]): Markup {
  const text = strings.map((own, n) => own.replace(/\n */g, '') + htmlOf(parts[n])).join('');
  return { [TEXT]: text };
}

/** A style sheet, in which entities mean nothing. It cannot close its element: `<` is escaped. */
export function styleElement(css: string): Markup {
  return { [TEXT]: `<style>${css.replaceAll('<', '\\3c ')}</style>` };
}

export function htmlOf(part: MarkupPart): string {
  if (part === false || part === null || part === undefined) return '';
  if (typeof part !== 'object')
    return String(part).replace(/[&<>"']/g, (sign) => ENTITIES[sign] ?? '');
  return TEXT in part ? part[TEXT] : part.map(htmlOf).join('');
}

/** A `class` attribute, with the space before it, or nothing if there is no class to give. */
export function classes(...names: readonly (string | false | undefined)[]): Markup {
  const given = names.filter(Boolean).join(' ');
  return given ? markup` class="${given}"` : markup``;
}
