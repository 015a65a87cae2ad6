export interface Question {
  readonly title: string;
  readonly text: string;
  /** What would be affected, a line each. */
  readonly items?: readonly string[];
  /** The label of the button that goes ahead. */
  readonly yes: string;
}

class Confirmation {
  open = $state.raw<(Question & { answer(yes: boolean): void }) | null>(null);

  ask(question: Question): Promise<boolean> {
    this.open?.answer(false);
    return new Promise((resolve) => {
      const answer = (yes: boolean): void => {
        this.open = null;
        resolve(yes);
      };
      this.open = { ...question, answer };
    });
  }
}

/** Only for what has consequences that should be seen first. Prefer doing it and offering Undo. */
export const confirmation = new Confirmation();
