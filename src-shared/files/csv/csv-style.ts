import type { DecimalMark } from '../../teams/rating';

/** A spreadsheet opens a CSV file in columns only if it is written as its own region writes them. */
export interface CsvStyle {
  readonly separator: ',' | ';';
  readonly decimalMark: DecimalMark;
}

export const CSV_STYLES = {
  commas: { separator: ',', decimalMark: '.' },
  semicolons: { separator: ';', decimalMark: ',' },
  'semicolons-point': { separator: ';', decimalMark: '.' },
} as const satisfies Record<string, CsvStyle>;

/** Listed here because Chromium's `Intl` has no number formats for Iceland, Georgia and others. */
const DECIMAL_COMMA_REGIONS = new Set(
  `AD AL AM AT AX AZ BA BE BG BY CY CZ DE DK EE ES FI FO FR GE GL GR HR HU IS IT LT LU LV MC MD ME
   MK NL NO PL PT RO RS RU SE SI SK SM TR UA VA XK
   AR AW BO BR CL CO CR CW EC GF GP HT MQ PY SR UY VE
   AO BF BI BJ CD CF CG CI CM CV DJ DZ GA GN MA MG ML MZ NE RE SN TD TG TN ZA
   ID KG KH KZ LA NC PF TJ TL TM UZ VN`.split(/\s+/),
);

/** The usual style for a locale such as `de-AT`. The region decides, whatever the language. */
export function csvStyleFor(locale: string): keyof typeof CSV_STYLES {
  const [, region = ''] = locale.split('-');
  if (region === 'CH' || region === 'LI') return 'semicolons-point';
  return DECIMAL_COMMA_REGIONS.has(region) || locale === 'fr-CA' ? 'semicolons' : 'commas';
}
