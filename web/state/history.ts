/** Undo and redo over immutable values. */
export class History<T> {
  #past: T[] = [];
  #future: T[] = [];
  #present: T;
  #gesture: string | undefined;

  constructor(first: T) {
    this.#present = first;
  }

  get present(): T {
    return this.#present;
  }

  get canUndo(): boolean {
    return this.#past.length > 0;
  }

  get canRedo(): boolean {
    return this.#future.length > 0;
  }

  /** Values pushed in a row under one gesture, such as a drag, are undone together. */
  push(value: T, gesture?: string): void {
    if (gesture === undefined || gesture !== this.#gesture) this.#past.push(this.#present);
    this.#present = value;
    this.#future = [];
    this.#gesture = gesture;
  }

  endGesture(): void {
    this.#gesture = undefined;
  }

  /** Corrects the present value without making a step. */
  amend(value: T): void {
    this.#present = value;
  }

  undo(): void {
    this.#move(this.#past, this.#future);
  }

  redo(): void {
    this.#move(this.#future, this.#past);
  }

  #move(from: T[], to: T[]): void {
    const value = from.pop();
    if (value === undefined) return;
    to.push(this.#present);
    this.#present = value;
    this.endGesture();
  }
}
