// What variables hold while a function is traced.
import type { Slot, Value } from "./values.js";

/** With no slot, the key is back to holding whatever outlived the last frame. */
export interface Entry {
  slot?: Slot;
  time: number;
}

export type Changes = Map<string, Entry>;

export class Memory {
  readonly #entries = new Map<string, Entry>();
  /** For each branch that is open, what its keys held before it. */
  readonly #before: Map<string, Entry | undefined>[] = [];
  #time = 0;

  get(key: string): Entry | undefined {
    return this.#entries.get(key);
  }

  set(key: string, value: Value | undefined): void {
    const before = this.#before.at(-1);
    if (before && !before.has(key)) before.set(key, this.#entries.get(key));
    this.#entries.set(key, { slot: value && { value, reads: 0 }, time: ++this.#time });
  }

  /** The last write to a key or to something that it is part of, and that thing's key. */
  latest(key: string): [string, Entry] | undefined {
    let found: [string, Entry] | undefined;
    for (let end = key.length; end > 0; end = key.lastIndexOf(".", end - 1)) {
      const whole = key.slice(0, end);
      const entry = this.#entries.get(whole);
      if (entry && (!found || entry.time > found[1].time)) found = [whole, entry];
    }
    return found;
  }

  /** Runs one branch of the code, takes back what it changed, and returns that. */
  branch(run: () => void): Changes {
    const before = new Map<string, Entry | undefined>();
    this.#before.push(before);
    run();
    this.#before.pop();
    const changes: Changes = new Map();
    for (const [key, old] of before) {
      changes.set(key, this.#entries.get(key) as Entry);
      if (old) this.#entries.set(key, old);
      else this.#entries.delete(key);
    }
    return changes;
  }
}
