import { Mistake, type Flags } from './flags';
import type { Report } from './output';

export async function titleOddsVerb(path: string, flags: Flags): Promise<Report> {
  throw new Mistake(`Title odds are not available for ${path} (${flags.text('--format')}).`);
}
