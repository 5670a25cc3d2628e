// What `smooth` remembers about an object between calls, for as long as the object lives.
import { wrongType } from "../check.js";
import { wasm } from "../wasm.js";
import { FollowerState } from "./follower-state.js";
import { record, rgb, rgba, shapeOf, shapeOrNone, spaceFor, type ValueShape } from "./shape.js";
import { isList } from "./targets.js";
import type { Space } from "./types.js";

type Fields = Record<string, number>;

/** The follower behind one way of calling `smooth` on an object. */
interface Mover {
  /** The keys of the target, if that is a plain record. */
  named: string[] | undefined;
  /** See `sizeOf`. */
  size: number;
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

/** What can change the shape between calls: an array's length, or whether a colour's alpha moves. */
function sizeOf(object: unknown, target: unknown): number {
  if (isList(object)) return object.length;
  return isList(target) ? target.length : (target as Fields | undefined)?.a === undefined ? 3 : 4;
}

function shapeFor(
  object: Fields,
  named: string[] | undefined,
  size: number,
  space: Space,
): ValueShape {
  if (space === "rotation") return shapeOf("object", object, space);
  const whole = shapeOrNone(object, space);
  if (!named) {
    if (whole) return whole === rgba && size < 4 ? rgb : whole;
    wrongType("object", object, "an array, vector or colour, unless target is like { y: 2 }");
  }
  if (!whole?.keys?.every((key) => named.includes(key))) return record(named);
  // As for a follower, a target may have more to it than the object has.
  const shared = named.filter((key) => typeof object[key] === "number");
  return shared.length > whole.size ? record(shared) : whole;
}

function newMover(object: Fields, target: unknown, asked: Space | undefined): Mover {
  const named: string[] | undefined = isRecord(target) ? [] : undefined;
  if (named) for (const key in target as Fields) named.push(key);
  const [size, space] = [sizeOf(object, target), spaceFor(object, asked)];
  const shape = shapeFor(object, named, size, space);
  const state = new FollowerState(shape, space, "object");
  state.adopt(object);
  shape.read("object", object, state.lastTarget);
  state.packed[wasm.headerHasTarget] = 1;
  return { named, size, space: asked, state };
}

/** A property keeps its velocity and last target when another way of calling takes it over. */
function handOver(from: FollowerState, to: FollowerState, object: Fields): void {
  const isAlike = from.space === to.space;
  for (let i = 0; i < to.shape.size; i++) {
    const key = to.shape.keys?.[i] ?? i;
    const at = from.shape.keys?.indexOf(`${key}`) ?? +key;
    if (!(at >= 0 && at < from.shape.size)) continue;
    to.velocity[i] = isAlike ? from.velocity[at] : 0;
    to.lastTarget[i] = isAlike ? from.lastTarget[at] : object[key];
  }
}

class Memory {
  /** In the order that they last moved the object. */
  private movers: Mover[] = [];

  moverFor(object: object, target: unknown, space: Space | undefined): Mover {
    const { movers } = this;
    const at = this.find(object, target, space);
    const mover = at < 0 ? newMover(object as Fields, target, space) : movers[at];
    for (let i = at + 1; i < movers.length; i++) {
      handOver(movers[i].state, mover.state, object as Fields);
    }
    return mover;
  }

  /** Only now is a new mover kept, so that a call which throws leaves nothing behind. */
  noteMoved(mover: Mover): void {
    const { movers } = this;
    if (mover === movers[movers.length - 1]) return;
    const at = movers.indexOf(mover);
    // It goes to the end by copyWithin, which unlike splice allocates nothing.
    if (at >= 0) movers.copyWithin(at, at + 1)[movers.length - 1] = mover;
    // A whole array keeps only its newest, or one that grows would pile them up.
    else this.movers = [...movers.filter(({ state }) => state.shape.keys || mover.named), mover];
  }

  private find(object: object, target: unknown, space: Space | undefined): number {
    const isNamed = isRecord(target);
    let at = this.movers.length;
    while (--at >= 0) {
      const mover = this.movers[at];
      const fits = mover.named
        ? isNamed && hasKeys(target, mover.named)
        : !isNamed && (mover.state.isPlainVector || mover.size === sizeOf(object, target));
      if (fits && mover.space === space) break;
    }
    return at;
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
