import type { Bridge } from '../../src-shared/ipc/channels';

declare global {
  interface Window {
    readonly boxcars: Bridge;
  }
}

/** The window's only way out. What is sent must be plain data: keep it in `$state.raw`. */
export const bridge: Bridge = window.boxcars;
