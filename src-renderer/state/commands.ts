import type { MenuCommand } from '../../src-shared/ipc/channels';
import { isShortcut, keyOf } from './keys';

const handlers = new Map<MenuCommand, (() => unknown)[]>();

/**
 * Takes over a menu command and its shortcut, until the function returned is called:
 * `$effect(() => onCommand('print', …))`. The latest taker wins.
 */
export function onCommand(command: MenuCommand, handler: () => unknown): () => void {
  const others = (): (() => unknown)[] =>
    (handlers.get(command) ?? []).filter((h) => h !== handler);
  handlers.set(command, [...others(), handler]);
  return () => handlers.set(command, others());
}

export function isTyping(target: EventTarget | null = document.activeElement): boolean {
  const TEXT =
    'textarea, select, input:not([type=radio], [type=checkbox], [type=range], [data-keypad])';
  return target instanceof HTMLElement && target.matches(TEXT);
}

export function isDialogOpen(): boolean {
  return document.querySelector('dialog[open]') !== null;
}

export function runCommand(command: MenuCommand): void {
  const edits = command === 'undo' || command === 'redo';
  // A form that is marked so undoes its own typing, in order with its other changes.
  const ownUndo = document.activeElement?.closest('[data-own-undo]');
  if (edits && isTyping() && !ownUndo) document.execCommand(command);
  // Acting behind a dialog would throw away what is being typed in it.
  else if (!isDialogOpen()) handlers.get(command)?.at(-1)?.();
}

const SHORTCUTS = new Map<string, MenuCommand>([
  ['z', 'undo'],
  ['shift+z', 'redo'],
  ['y', 'redo'],
  ['p', 'print'],
  ['f', 'find'],
  ['n', 'new-tournament'],
]);

export function runShortcut(event: KeyboardEvent): void {
  if (!isShortcut(event)) return;
  const command = SHORTCUTS.get((event.shiftKey ? 'shift+' : '') + keyOf(event).toLowerCase());
  if (!command) return;
  event.preventDefault();
  runCommand(command);
}
