import type { Drawings } from '../../../src-shared/print/drawings';
import { makeDrawings, makePdf } from '../../../src-shared/print/pdf';
import type { Printed } from '../../../src-shared/print/request/request';
import { serveJob } from '../../state/job-worker';
import { requestOf, type PdfJob } from './pdf-job';

async function loadFont(file: string): Promise<Uint8Array> {
  const response = await fetch(`/fonts/${file}`);
  if (!response.ok) throw new Error(`${file} is missing.`);
  return new Uint8Array(await response.arrayBuffer());
}

serveJob<PdfJob, Printed | Drawings>((job, report, sports) => {
  const request = requestOf(job, sports);
  if (!request.ok) return request;
  return job.forPrinter
    ? makeDrawings(request.value, sports, loadFont)
    : makePdf(request.value, sports, loadFont, report);
});
