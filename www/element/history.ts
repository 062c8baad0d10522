// Undo and redo.

/** Older states are forgotten, so that long play cannot fill the memory. */
const DEPTH = 500;

export class History<State> {
  private past: State[] = [];
  private future: State[] = [];

  constructor(public present: State) {}

  get canUndo() {
    return this.past.length > 0;
  }

  get canRedo() {
    return this.future.length > 0;
  }

  get previous(): State | undefined {
    return this.past.at(-1);
  }

  push(state: State) {
    if (this.past.push(this.present) > DEPTH) this.past.shift();
    this.replace(state);
  }

  replace(state: State) {
    this.present = state;
    this.future = [];
  }

  undo() {
    this.travel(this.past, this.future);
  }

  redo() {
    this.travel(this.future, this.past);
  }

  private travel(from: State[], to: State[]) {
    const state = from.pop();
    if (!state) return;
    to.push(this.present);
    this.present = state;
  }
}
