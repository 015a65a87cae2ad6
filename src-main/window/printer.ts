import type { BrowserWindow } from 'electron';
import type { Request } from '../../src-shared/ipc/channels';

/** Electron tells these two apart from other failures only by their wording. */
const CANCELLED = /cancel/i;
const NO_PRINTER = /no printers|enumerate printers/i;

/**
 * Opens the system's print dialog on the window's page, which shows only its sheets to a printer.
 * Returns false if the person cancelled.
 */
export function printWindow(
  { webContents }: BrowserWindow,
  { paper, landscape }: Request<'window:print'>,
): Promise<boolean> {
  return new Promise((resolve, reject) => {
    webContents.print(
      { pageSize: paper, landscape, margins: { marginType: 'none' }, printBackground: true },
      (printed, reason) => {
        if (printed || CANCELLED.test(reason)) return resolve(printed);
        const why = NO_PRINTER.test(reason)
          ? 'No printer was found. Add one in the system’s settings, or save the PDF.'
          : `The pages could not be printed (${reason}). Check the printer, or open the PDF and print from there.`;
        reject(new Error(why));
      },
    );
  });
}
