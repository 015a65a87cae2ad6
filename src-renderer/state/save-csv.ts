import { CSV_STYLES, csvStyleFor, type CsvStyle } from '../../src-shared/files/csv/csv-style';
import { bridge } from './bridge';
import { preferences } from './preferences.svelte';
import { saveText } from './save-text';

/** Asks where to save a table, made in the style of the person's spreadsheet. `name` has no ending. */
export function saveCsv(name: string, make: (style: CsvStyle) => string): Promise<void> {
  return saveText('csv', name, make(CSV_STYLES[preferences.csv ?? csvStyleFor(bridge.locale)]));
}
