/** Returns whether it took the file. */
type DropHandler = (file: File) => boolean;

let handlers: DropHandler[] = [];

/** Offers each file dropped on the window to `handler`, latest first: `$effect(() => onDrop(…))`. */
export function onDrop(handler: DropHandler): () => void {
  handlers = [handler, ...handlers];
  return () => (handlers = handlers.filter((other) => other !== handler));
}

export function deliverDrop(file: File): boolean {
  return handlers.some((handler) => handler(file));
}
