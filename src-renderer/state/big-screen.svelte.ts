import { bridge } from './bridge';

/** Whether the window is the big screen. It stays on from a bracket to its matches and back. */
class BigScreen {
  on = $state(false);

  set(on: boolean): void {
    if (on === this.on) return;
    this.on = on;
    void bridge.ask('window:fullscreen', on);
  }
}

export const bigScreen = new BigScreen();
