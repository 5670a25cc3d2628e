// One frame of the reader's code, as values that are worked out from other values.
import type { Operation } from "./calls.js";
import type { Place } from "./source.js";

/** With no `run`, it is a name's value when the frame starts, or else something unknown. */
export interface Value {
  /** Above the ids of its parts. */
  id: number;
  place: Place;
  parts: Value[];
  run?: Operation;
  name?: string;
  /** The names that it depends on. */
  names: Set<string>;
}

export class Graph {
  readonly values: Value[] = [];
  readonly #byKey = new Map<string, Value>();

  /** The same `kind` of the same parts is one value, however often it is written. */
  add(kind: string, place: Place, parts: Value[], more: Pick<Value, "run" | "name"> = {}): Value {
    const key = `${kind} ${parts.map(({ id }) => id)}`;
    const names = new Set(more.name ? [more.name] : parts.flatMap((part) => [...part.names]));
    const value = this.#byKey.get(key) ?? { id: this.values.length, place, parts, names, ...more };
    this.#byKey.set(key, value);
    this.values[value.id] = value;
    return value;
  }
}

/** All that `results` need, in the order to work it out. What is behind `given` is not needed. */
export function neededFor(results: Value[], given?: Value): Value[] {
  const needed = new Set(results);
  for (const value of needed) if (value !== given) for (const part of value.parts) needed.add(part);
  needed.delete(given as Value);
  return [...needed].sort((a, b) => a.id - b.id);
}

/** Fills in `numbers`, by id. Values with no `run` must be there already. */
export function evaluate(values: Value[], numbers: number[]): void {
  for (const { id, run, parts } of values) {
    if (run) numbers[id] = run(...parts.map((part) => numbers[part.id]));
  }
}
