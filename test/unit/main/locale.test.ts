import { expect, it, vi } from 'vitest';
import { regionalLocale } from '../../../src-main/system/locale';
import { csvStyleFor } from '../../../src-shared/files/csv/csv-style';
import { paperFor } from '../../../src-shared/print/request/request';

const app = vi.hoisted(() => ({ getSystemLocale: vi.fn(), getLocaleCountryCode: vi.fn() }));
vi.mock('electron', () => ({ app }));

it.each([
  ['Windows in Canada', 'en-CA', 'CA', 'Letter', 'commas'],
  ['Windows in Québec', 'fr-CA', 'CA', 'Letter', 'semicolons'],
  ['Windows in Serbia', 'sr-Latn-RS', 'RS', 'A4', 'semicolons'],
  ['Windows in Switzerland', 'de-CH', 'CH', 'A4', 'semicolons-point'],
  ['macOS in English, in Germany', 'en-US@rg=dezzzz', 'DE', 'A4', 'semicolons'],
  ['macOS in German, in the US', 'de-US', 'US', 'Letter', 'commas'],
  ['Linux in Mexico', 'es-MX', '', 'Letter', 'commas'],
  ['Linux in Iceland', 'is-IS', '', 'A4', 'semicolons'],
  ['Linux in Britain', 'en-GB', '', 'A4', 'commas'],
  ['Linux with no locale', 'en-US@posix', '', 'Letter', 'commas'],
  ['Catalan, with no region', 'ca', '', 'A4', 'commas'],
])('%s', (_, system, country, paper, csv) => {
  app.getSystemLocale.mockReturnValue(system);
  app.getLocaleCountryCode.mockReturnValue(country);
  const locale = regionalLocale();
  expect([paperFor(locale), csvStyleFor(locale)]).toEqual([paper, csv]);
});
