/**
 * Resolves once what is being built now has been drawn. Code that the first screen can do without
 * is loaded after this, or it would be run first and hold the screen up.
 */
export function painted(): Promise<void> {
  return new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
}
