import { app } from 'electron';

/**
 * The person's language and region, such as `fr-CA`. Electron's own locale is only the language of
 * its menus, which is `en-GB` in Canada.
 */
export function regionalLocale(): string {
  const system = app.getSystemLocale();
  const [language] = system.split(/[-_@]/);
  // The country code can be empty on Linux.
  const region = app.getLocaleCountryCode() || /[-_]([A-Z]{2})\b/.exec(system)?.[1];
  return [language, region].filter(Boolean).join('-');
}
