import { saveText } from './save-text';

/** Asks where to save what `makeCsv` made. `name` has no ending. */
export function saveCsv(name: string, csv: string): Promise<void> {
  return saveText('csv', name, csv);
}
