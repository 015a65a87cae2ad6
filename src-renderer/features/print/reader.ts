import { getDocument, PDFWorker, type PDFDocumentLoadingTask } from 'pdfjs-dist';
import ReaderWorker from 'pdfjs-dist/build/pdf.worker.min.mjs?worker';

/** Draws the pages of one PDF. It is imported on first use, as pdf.js is large. */
export class PdfReader {
  readonly #port = new ReaderWorker();
  readonly #task: PDFDocumentLoadingTask;

  constructor(bytes: Uint8Array) {
    this.#task = getDocument({
      // A copy, because pdf.js transfers the buffer to its worker and the original may yet be
      // saved.
      data: bytes.slice(),
      worker: PDFWorker.create({ port: this.#port }),
      isEvalSupported: false,
      useSystemFonts: false,
      useWasm: false,
    });
  }

  /** A page, counted from 1, as a picture so many pixels wide and as text. */
  async draw(
    number: number,
    pixels: number,
    signal: AbortSignal,
  ): Promise<{ canvas: HTMLCanvasElement; text: string }> {
    const page = await (await this.#task.promise).getPage(number);
    signal.throwIfAborted();
    const viewport = page.getViewport({ scale: pixels / page.getViewport({ scale: 1 }).width });
    const canvas = document.createElement('canvas');
    canvas.width = viewport.width;
    canvas.height = viewport.height;
    const drawing = page.render({ canvas, viewport });
    signal.addEventListener('abort', () => drawing.cancel());
    await drawing.promise;
    const { items } = await page.getTextContent();
    page.cleanup();
    return { canvas, text: items.map((item) => ('str' in item ? item.str : '')).join(' ') };
  }

  async close(): Promise<void> {
    await this.#task.destroy();
    this.#port.terminate();
  }
}
