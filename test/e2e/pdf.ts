import { execFileSync } from 'node:child_process';

/** A PDF's text, laid out as on the page, by Poppler. */
export function pdfText(path: string): string {
  return execFileSync('pdftotext', ['-layout', '-enc', 'UTF-8', path, '-'], {
    encoding: 'utf8',
    maxBuffer: 2 ** 28,
  });
}
