import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect } from 'vitest';
import { printOnNode } from '../../../src-main/cli/pdf';
import { unwrap } from '../../../src-shared/base/result';
import type {
  PrintRequest,
  SheetKind,
  PrintSubject,
} from '../../../src-shared/print/request/request';
import type { SportCatalogue } from '../../../src-shared/sports/core/catalogue';

interface Word {
  text: string;
  left: number;
  top: number;
  right: number;
  bottom: number;
}

export interface ReadPage {
  width: number;
  height: number;
  words: Word[];
  /** In the order of drawing, with single spaces. */
  text: string;
}

const ENTITIES = { lt: '<', gt: '>', amp: '&', quot: '"', apos: "'" };
const WORD = /<word xMin="(.+?)" yMin="(.+?)" xMax="(.+?)" yMax="(.+?)">(.*?)<\/word>/g;

/** Through a file and with LF, because on Windows a pipe may be read as text, and lines end in CRLF. */
export function poppler(bytes: Uint8Array, ...flags: string[]) {
  const cwd = mkdtempSync(join(tmpdir(), 'boxcars-pdf-'));
  try {
    writeFileSync(join(cwd, 'read.pdf'), bytes);
    const options = { cwd, encoding: 'utf8', maxBuffer: 1 << 28 } as const;
    const text = execFileSync('pdftotext', [...flags, 'read.pdf', '-'], options);
    return text.replace(/[\r\u202a-\u202c]/g, '');
  } finally {
    rmSync(cwd, { recursive: true, maxRetries: 5 });
  }
}

function pagesOf(bytes: Uint8Array): ReadPage[] {
  const texts = poppler(bytes, '-raw').split('\f');
  const pages = poppler(bytes, '-bbox').split('<page ').slice(1);
  return pages.map((page, i) => ({
    width: Number(/width="(.+?)"/.exec(page)![1]),
    height: Number(/height="(.+?)"/.exec(page)![1]),
    text: texts[i]!.replace(/\s+/g, ' '),
    words: [...page.matchAll(WORD)].map(([, left, top, right, bottom, text]) => ({
      text: text!.replace(/&(\w+);/g, (_, name: keyof typeof ENTITIES) => ENTITIES[name]),
      left: Number(left),
      top: Number(top),
      right: Number(right),
      bottom: Number(bottom),
    })),
  }));
}

/** Words that overlap, or that stray into the edge which a printer cannot reach. */
export function faultsOf({ words, width, height }: ReadPage): string[] {
  const [edge, slack] = [14, 0.3];
  const faults: string[] = [];
  const sorted = words.toSorted((a, b) => a.top - b.top);
  sorted.forEach((a, i) => {
    if (Math.min(a.left, a.top, width - a.right, height - a.bottom) < edge) {
      faults.push(`“${a.text}” leaves the page`);
    }
    for (let j = i + 1; j < sorted.length && sorted[j]!.top < a.bottom - slack; j++) {
      const b = sorted[j]!;
      const shared = Math.min(a.right, b.right) - Math.max(a.left, b.left);
      if (shared > slack) faults.push(`“${a.text}” overlaps “${b.text}”`);
    }
  });
  return faults;
}

/** Prints a sheet and reads it back. Whatever else a test asks, no word may be misplaced. */
export async function printed(
  sheet: SheetKind,
  subject: PrintSubject,
  rest: Partial<PrintRequest> = {},
  sports?: SportCatalogue,
) {
  const made = unwrap(await printOnNode({ sheet, subject, paper: 'A4', now: 0, ...rest }, sports));
  const pages = pagesOf(made.bytes);
  expect(pages).toHaveLength(made.pages);
  const faults = pages.flatMap((page, i) => faultsOf(page).map((fault) => `p${i + 1}: ${fault}`));
  expect(faults.slice(0, 10)).toEqual([]);
  const text = pages.map((page) => page.text).join(' ');
  /** Whether the text is there, wherever its lines were broken. */
  const squeezed = text.replaceAll(' ', '');
  const has = (wanted: string) => squeezed.includes(wanted.replaceAll(' ', ''));
  return { ...made, pages, text, has };
}
