export interface Question {
  readonly title: string;
  readonly text: string;
  /** What would be affected, a line each. */
  readonly items?: readonly string[];
  /** The label of the button that goes ahead. */
  readonly yes: string;
  /** The label of a gentler way to go ahead, which is the one advised. Only for `choose`. */
  readonly gentler?: string;
}

export type ConfirmAnswer = 'yes' | 'gentler' | 'no';

class Confirmation {
  open = $state.raw<(Question & { answer(given: ConfirmAnswer): void }) | null>(null);

  async ask(question: Question): Promise<boolean> {
    return (await this.choose(question)) === 'yes';
  }

  choose(question: Question): Promise<ConfirmAnswer> {
    this.open?.answer('no');
    return new Promise((resolve) => {
      const answer = (given: ConfirmAnswer): void => {
        this.open = null;
        resolve(given);
      };
      this.open = { ...question, answer };
    });
  }
}

/** Only for what has consequences that should be seen first. Prefer doing it and offering Undo. */
export const confirmation = new Confirmation();
