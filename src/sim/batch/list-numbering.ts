interface Node {
  /** Of the list that ends here, or -1. */
  number: number;
  /** By the next number. They are small, so a list serves. */
  readonly next: (Node | undefined)[];
}

/** Numbers lists of small whole numbers from 0, in the order first met. Packing asks for every unit, and a text key costs far more. */
export class ListNumbering {
  readonly #root: Node = { number: -1, next: [] };
  #node = this.#root;
  #count = 0;

  /** Adds to the current list. */
  push(value: number): void {
    let next = this.#node.next[value];
    if (!next) {
      next = { number: -1, next: [] };
      this.#node.next[value] = next;
    }
    this.#node = next;
  }

  /** Returns the current list's number, and starts another. */
  finish(): number {
    const last = this.#node;
    this.#node = this.#root;
    if (last.number < 0) last.number = this.#count++;
    return last.number;
  }
}
