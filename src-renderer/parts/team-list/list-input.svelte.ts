import { readTextFile, type TextFile } from './list-source';

function firstLine(text: string): string | undefined {
  return text.split('\n', 1)[0];
}

/** What a dialog for a list or a schedule has been given: typed text, a file, or both. */
export class ListInput<Choices extends object> {
  /** What is in the text box. */
  text = $state('');
  /** A file that is read as it is, such as a workbook. What was typed is kept until it is detached. */
  attached = $state.raw<File | null>(null);
  /** The encoding that the person chose for the file, if any. */
  encoding = $state<string | undefined>();
  /** What the person has said of the columns and rows. Another list starts with nothing said. */
  choices = $state.raw<Partial<Choices>>({});
  /** Goes up whenever another list takes the place of the last. */
  edition = $state(0);

  #opened = $state.raw<(TextFile & { readonly file: File; readonly inBox: boolean }) | null>(null);
  #reads = 0;

  /** The text file that the list came from. Null for a typed list or a workbook. */
  get textFile(): TextFile | null {
    return this.attached || this.text.trim() !== '' ? this.#opened : null;
  }

  /** Whether the file's text has been changed in the box. */
  get edited(): boolean {
    return !this.attached && this.#opened !== null && this.text !== this.#opened.editable;
  }

  /** A text file goes into the box if that is empty. Any other file is attached. */
  take(file: File): Promise<void> {
    this.#startAgain();
    return this.#read(file, undefined, this.text.trim() === '');
  }

  async chooseEncoding(encoding: string | undefined): Promise<void> {
    if (this.#opened) await this.#read(this.#opened.file, encoding, this.#opened.inBox);
  }

  /** Emptying the box is the end of the file that filled it. */
  type(text: string): void {
    if (firstLine(text) !== firstLine(this.text)) this.#startAgain();
    this.text = text;
    if (text.trim() === '') this.#opened = null;
  }

  detach(): void {
    this.#startAgain();
    this.attached = null;
    this.#opened = null;
  }

  #startAgain(): void {
    this.choices = {};
    this.edition++;
  }

  async #read(file: File, encoding: string | undefined, inBox: boolean): Promise<void> {
    const read = ++this.#reads;
    const textFile = await readTextFile(file, encoding);
    if (read !== this.#reads) return;
    const editable = inBox ? (textFile?.editable ?? null) : null;
    this.#opened = textFile && { ...textFile, file, inBox };
    this.encoding = encoding;
    this.attached = editable === null ? file : null;
    if (inBox) this.text = editable ?? '';
  }
}
