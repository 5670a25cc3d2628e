// What `smooth` remembers about an object between calls, for as long as the object lives.
import { FollowerState } from "./follower-state.js";
import { defaultTolerance } from "./moving.js";
import { record, type Shape, shapeOf, shapeOrNone, spaceFor } from "./shape.js";
import type { Space } from "./values.js";
import { wasm } from "./wasm.js";

type Fields = Record<string, number>;

/** The follower behind one way of calling `smooth` on an object. */
interface Mover {
  /** The keys of the target, if that is a plain record. */
  named: string[] | undefined;
  space: Space | undefined;
  state: FollowerState;
}

function isRecord(target: unknown): target is Fields {
  if (typeof target !== "object" || !target) return false;
  const prototype = Object.getPrototypeOf(target);
  return prototype === Object.prototype || !prototype || !Object.getPrototypeOf(prototype);
}

/** Unlike a comparison with `Object.keys`, this allocates nothing. */
function hasKeys(target: Fields, keys: string[]): boolean {
  let count = 0;
  for (const key in target) if (key !== keys[count++]) return false;
  return count === keys.length;
}

function shapeFor(object: Fields, named: string[] | undefined, space: Space): Shape {
  if (!named || space === "rotation") return shapeOf("object", object, space);
  const whole = shapeOrNone(object, space);
  if (!whole?.keys?.every((key) => named.includes(key))) return record(named);
  // As for a follower, a target may have more to it than the object has.
  const shared = named.filter((key) => typeof object[key] === "number");
  return shared.length > whole.size ? record(shared) : whole;
}

class Memory {
  private readonly movers: Mover[] = [];
  /** For each property, the mover that moved it last. */
  private readonly owners = new Map<string, Mover>();
  private latest: Mover | undefined;

  moverFor(object: object, target: unknown, space: Space | undefined): Mover {
    const mover = this.find(target, space) ?? this.add(object as Fields, target, space);
    if (mover !== this.latest) this.handOver(mover, object as Fields);
    return mover;
  }

  noteMoved(mover: Mover): void {
    if (mover === this.latest) return;
    this.latest = mover;
    for (const key of mover.state.shape.keys ?? []) this.owners.set(key, mover);
  }

  private find(target: unknown, space: Space | undefined): Mover | undefined {
    const isNamed = isRecord(target);
    for (let i = 0; i < this.movers.length; i++) {
      const mover = this.movers[i];
      const fits = mover.named ? isNamed && hasKeys(target, mover.named) : !isNamed;
      if (fits && mover.space === space) return mover;
    }
    return undefined;
  }

  private add(object: Fields, target: unknown, asked: Space | undefined): Mover {
    const named: string[] | undefined = isRecord(target) ? [] : undefined;
    if (named) for (const key in target as Fields) named.push(key);
    const space = spaceFor(object, asked);
    const state = new FollowerState(
      shapeFor(object, named, space),
      space,
      defaultTolerance,
      "object",
    );
    state.adopt(object);
    const mover = { named, space: asked, state };
    this.movers.push(mover);
    return mover;
  }

  /** A property keeps its velocity and last target when another way of calling takes it over. */
  private handOver(mover: Mover, object: Fields): void {
    const { state } = mover;
    const { keys = [] } = state.shape;
    for (let i = 0; i < keys.length; i++) {
      const owner = this.owners.get(keys[i])?.state;
      if (owner === state) continue;
      const at =
        owner?.space === state.space ? (owner.shape.keys as string[]).indexOf(keys[i]) : -1;
      state.velocity[i] = owner?.velocity[at] ?? 0;
      state.lastTarget[i] = owner?.lastTarget[at] ?? object[keys[i]];
      state.packed[wasm.headerHasTarget] = 1;
    }
  }
}

const memories = new WeakMap<object, Memory>();

export function memoryOf(object: object): Memory {
  let memory = memories.get(object);
  if (!memory) {
    memory = new Memory();
    memories.set(object, memory);
  }
  return memory;
}
