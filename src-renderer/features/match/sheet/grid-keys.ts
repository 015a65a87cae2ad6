// The fields of a sheet lie in the page as they are read: down each period, and then across.

const fieldsIn = (area: ParentNode): HTMLInputElement[] => [
  ...area.querySelectorAll<HTMLInputElement>('input[data-row]'),
];

/** Moves to the next field that waits to be filled, after `from` if given. False if there is none. */
export function focusOpenField(area: ParentNode, from?: HTMLInputElement): boolean {
  const fields = fieldsIn(area);
  const next = fields.slice(from ? fields.indexOf(from) + 1 : 0).find((f) => 'open' in f.dataset);
  next?.focus();
  return next !== undefined;
}

/** The arrows move as in a spreadsheet. Left and right first move the caret to the end of the text. */
export function moveByArrow(event: KeyboardEvent, grid: ParentNode, from: HTMLInputElement): void {
  if (!event.key.startsWith('Arrow') || event.shiftKey) return;
  const step = ['ArrowUp', 'ArrowLeft'].includes(event.key) ? -1 : 1;
  const across = ['ArrowLeft', 'ArrowRight'].includes(event.key);
  const atEdge = step < 0 ? from.selectionStart === 0 : from.selectionEnd === from.value.length;
  if (across && !atEdge) return;
  const line = fieldsIn(grid).filter(({ dataset }) => !across || dataset.row === from.dataset.row);
  const next = line[line.indexOf(from) + step];
  if (!next) return;
  event.preventDefault();
  next.focus();
}
