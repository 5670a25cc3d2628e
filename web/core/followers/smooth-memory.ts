// What `smooth` remembers about each property that it has moved, for as long as the object lives.
import { part, unmoved } from "./block.js";
import { Motion } from "./motion.js";
import { record, type Shape, shapeOrNone, spaceFor } from "./shape.js";
import type { Space } from "./types.js";

const nothing = record([]);

/** As a motion, it has the states of the object's own components. */
export class Memory extends Motion {
  /** The shape of those, if it is an array, a vector or a colour. */
  readonly whole: Shape | undefined;
  /** The object's space, unless a call names another. */
  readonly ownSpace: Space;
  /** The states of any other properties. */
  private named: Map<string, number[]> | undefined = undefined;
  private sweepAtSize = 0;

  constructor(object: object, whole = shapeOrNone(object)) {
    super("object", object, whole ?? nothing, spaceFor(object));
    this.whole = whole;
    this.ownSpace = this.space;
  }

  /** Moves just those properties, as a motion of their own. */
  stepRecord(object: object, shape: Shape, target: unknown, tracking: boolean): boolean {
    const keys = shape.keys as string[];
    // A lone property of no vector, as in { opacity }, is stepped where it is kept.
    const isLone = keys.length === 1 && this.indexOf(keys[0]) < 0;
    const states = isLone ? this.stateOf(object, keys[0]) : unmoved(keys.length);
    if (!isLone) this.transfer(object, keys, states, false);
    const motion = new Motion("object", object, shape, this.space, states);
    motion.isSpring = this.isSpring;
    const isMoving = motion.step(object, undefined, target, tracking);
    if (!isLone) this.transfer(object, keys, states, true);
    return isMoving;
  }

  /** Copies those properties' states to `states`, or back. */
  private transfer(object: object, keys: string[], states: number[], isBack: boolean): void {
    for (let i = 0; i < keys.length; i++) {
      const index = this.indexOf(keys[i]);
      const home = index < 0 ? this.stateOf(object, keys[i]) : this.states;
      for (let j = 0, at = Math.max(0, index) * part.count; j < part.count; j++) {
        if (isBack) home[at + j] = states[i * part.count + j];
        else states[i * part.count + j] = home[at + j];
      }
    }
  }

  /** Which of the object's own components that is, or -1. */
  private indexOf(key: string): number {
    const { whole } = this;
    if (!whole || whole.keys) return whole?.keys?.indexOf(key) ?? -1;
    return Number(key) < whole.size ? Number(key) : -1;
  }

  private stateOf(object: object, key: string): number[] {
    this.named ??= new Map();
    const { named } = this;
    let state = named.get(key);
    if (!state) {
      // Deleted keys are swept out each time that the map has doubled, which keeps the cost linear.
      if (named.size >= this.sweepAtSize) {
        for (const known of named.keys()) if (!(known in object)) named.delete(known);
        this.sweepAtSize = 2 * named.size;
      }
      state = unmoved(1);
      named.set(key, state);
    }
    return state;
  }
}

const memories = new WeakMap<object, Memory>();

export function memoryOf(object: object): Memory {
  const known = memories.get(object);
  const list = known?.whole?.keys ? undefined : known?.whole;
  if (known && (!list || list.size === (object as number[]).length)) return known;
  // An array whose length has changed keeps the states of the elements that it still has.
  const memory = new Memory(object);
  Object.assign(memory.states, known?.states.slice(0, memory.states.length));
  memories.set(object, memory);
  return memory;
}
