export interface Toast {
  readonly id: number;
  readonly text: string;
  /** A `bad` toast stays until it is dismissed. */
  readonly tone?: 'plain' | 'bad';
  readonly action?: { readonly label: string; run(): unknown };
}

const LINGER_MS = 7000;

class Toasts {
  shown = $state.raw<readonly Toast[]>([]);
  #count = 0;

  /** News replaces older news, so an Undo button always belongs to the latest change. */
  show(text: string, options: Pick<Toast, 'tone' | 'action'> = {}): void {
    const id = ++this.#count;
    const kept = this.shown.filter((toast) => toast.tone === 'bad' && toast.text !== text);
    this.shown = [...kept.slice(-2), { id, text, ...options }];
    if (options.tone !== 'bad') setTimeout(() => this.dismiss(id), LINGER_MS);
  }

  fail(reason: string): void {
    this.show(reason, { tone: 'bad' });
  }

  dismiss(id: number): void {
    this.shown = this.shown.filter((toast) => toast.id !== id);
  }

  dropNews(): void {
    this.shown = this.shown.filter(({ tone }) => tone === 'bad');
  }

  dropActions(): void {
    if (this.shown.some(({ action }) => action)) {
      this.shown = this.shown.filter(({ action }) => !action);
    }
  }
}

export const toasts = new Toasts();
