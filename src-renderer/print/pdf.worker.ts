import { makePdf } from '../../src-shared/print/pdf';
import type { Printed, PrintRequest } from '../../src-shared/print/request';
import { serveJob } from '../app/job-worker';

async function loadFont(file: string): Promise<Uint8Array> {
  const response = await fetch(`/fonts/${file}`);
  if (!response.ok) throw new Error(`${file} is missing.`);
  return new Uint8Array(await response.arrayBuffer());
}

serveJob<PrintRequest, Printed>((request, report) => makePdf(request, loadFont, report));
