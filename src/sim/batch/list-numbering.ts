interface Node {
  /** Of the list that ends here, or -1. */
  number: number;
  readonly next: Map<number, Node>;
}

/** Numbers lists of numbers from 0, in the order first met. Packing asks for every unit, and a text key costs far more. */
export class ListNumbering {
  readonly #root: Node = { number: -1, next: new Map() };
  #node = this.#root;
  #count = 0;

  /** Adds to the current list. */
  push(value: number): void {
    let next = this.#node.next.get(value);
    if (!next) {
      next = { number: -1, next: new Map() };
      this.#node.next.set(value, next);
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
