interface Node {
  /** Of the list that ends here, or -1. */
  number: number;
  /** By the next number. They are small, so a list serves. */
  readonly next: (Node | undefined)[];
}

const newNode = (): Node => ({ number: -1, next: [] });

/** Numbers lists of small whole numbers from 0, in the order first met. Packing asks for every unit, and a text key costs far more. */
export class ListNumbering {
  private readonly root = newNode();
  private node = this.root;
  private count = 0;

  /** Adds to the current list. */
  push(value: number): void {
    const { next } = this.node;
    next[value] ??= newNode();
    this.node = next[value];
  }

  /** Returns the current list's number, and starts another. */
  finish(): number {
    const last = this.node;
    this.node = this.root;
    if (last.number < 0) last.number = this.count++;
    return last.number;
  }
}
