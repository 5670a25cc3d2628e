import { finite, knownOptions, nonNegative, number, wrongLength, wrongNumber } from "../check.js";
import { block, wasm } from "../wasm.js";
import { eachSlice, row, slot } from "./block.js";
import { Moving, type MovingOptions, movingOptions, TunedMotion } from "./followers.js";
import { noTarget } from "./motion.js";
import type { Shape } from "./shape.js";
import { isList, readLoosely } from "./targets.js";
import type { Components, Fitting, Loose } from "./types.js";

export interface GlideOptions<T> extends MovingOptions<T> {
  /** Seconds in which coasting loses half its speed. `Infinity` is no friction. */
  halfLife: number;
  /** Units per second, in the shape of `value`. It is copied. */
  velocity?: NoInfer<Loose<T>>;
  /** The lower bound, in the shape of `value`. It is copied. Default `-Infinity`. */
  min?: NoInfer<Loose<T>>;
  /** The upper bound, likewise. Default `Infinity`. */
  max?: NoInfer<Loose<T>>;
  /** Of the spring that pulls a component back from past a bound. Default 0.1; 0 stops dead. */
  edgeHalfLife?: number;
}

/** Its target is the velocity that it is steered toward. */
class GlideMotion extends TunedMotion {
  edgeHalfLife = 0;
  min: number[] = Array(this.shape.size).fill(-Infinity);
  max: number[] = Array(this.shape.size).fill(Infinity);

  override load(slice: Shape, value: unknown, velocity: unknown, wanted: unknown): void {
    super.load(slice, value, velocity, noTarget);
    block[row.target + 3] = 0;
    if (wanted !== noTarget) readLoosely(slice, "velocity", wanted, row.target);
    block[slot.edgeHalfLife] = this.edgeHalfLife;
    for (let i = 0; i < slice.size; i++) {
      // With no target to call it back, one that is held at a limit goes on from there.
      if (!this.isFloat) block[row.placed + i] = block[row.seen + i];
      block[row.min + i] = this.min[slice.first + i];
      block[row.max + i] = this.max[slice.first + i];
    }
  }

  override run({ size }: Shape): boolean {
    return wasm.glide(size, this.isFloat);
  }

  override isSettled(slice: Shape): boolean {
    return this.run(slice);
  }
}

const glideOptions = [...movingOptions, "velocity", "min", "max", "edgeHalfLife"];

/** Friction, in place of `v *= 0.95; x += v`. A flick goes as far at any frame rate. */
export class Glide<T = number> extends Moving<T> {
  /** @internal */
  declare protected readonly _state: GlideMotion;

  constructor(options: GlideOptions<T>) {
    super(knownOptions("options", options, glideOptions), "linear", GlideMotion);
    const { velocity = 0, min, max, edgeHalfLife = wasm.defaultEdgeHalfLife } = options;
    this._setVelocity(velocity);
    if (min !== undefined) this.min = min;
    if (max !== undefined) this.max = max;
    this.edgeHalfLife = edgeHalfLife;
  }

  /** Units per second, in the shape of `value`. Change it, in place or whole, to give a flick. */
  get velocity(): Components<T> {
    return this._velocity as Components<T>;
  }

  set velocity(velocity: Components<T> | Loose<T>) {
    this._setVelocity(velocity);
  }

  /** Where coasting will end, within the bounds. An array or object is new each time. */
  get destination(): Components<T> {
    return this._copyOf(row.value, ({ size }) => wasm.landGlide(size, this._state.isFloat));
  }

  /** Chooses the velocity that ends there: for snap points. */
  set destination(destination: Components<T> | Loose<T>) {
    const { halfLife } = this;
    if (halfLife === 0 || halfLife === Infinity) {
      wrongNumber("halfLife", halfLife, "finite and above 0 to set a destination");
    }
    const state = this._state;
    const read = (slice: Shape) => {
      this._load(slice);
      // A colour with no alpha leaves it where it is.
      block[row.target + 3] = block[row.placed + 3];
      readLoosely(slice, "destination", destination, row.target);
    };
    eachSlice(state.shape, read, (slice) => {
      wasm.aimGlide(slice.size, state.isFloat);
      this._velocity = slice.write(row.velocity, this._velocity);
    });
  }

  /** The lower bound. An array or object is a copy, so assign a whole one to change it. */
  get min(): Components<T> {
    return this._copyOf(row.min);
  }

  set min(min: Components<T> | Loose<T>) {
    this._setBound("min", min);
  }

  /** The upper bound. An array or object is a copy, so assign a whole one to change it. */
  get max(): Components<T> {
    return this._copyOf(row.max);
  }

  set max(max: Components<T> | Loose<T>) {
    this._setBound("max", max);
  }

  /** Of the spring that pulls a component back from past a bound. 0 stops dead. */
  get edgeHalfLife(): number {
    return this._state.edgeHalfLife;
  }

  set edgeHalfLife(halfLife: number) {
    nonNegative("edgeHalfLife", finite("edgeHalfLife", halfLife));
    this._state.edgeHalfLife = halfLife;
  }

  /** One frame in which the velocity decays toward zero. Returns `value`. */
  coast(dt: number): T {
    return this._step(0, false, dt);
  }

  /** One frame in which the velocity decays toward this one, as a player's does. Returns `value`. */
  steer<const Given extends Loose<T>>(
    velocity: Given & Fitting<Given, T, "linear">,
    dt: number,
  ): T {
    return this._step(velocity, false, dt);
  }

  /** One row of the block, in the value's shape, after any change to the block. */
  private _copyOf(index: number, change?: (slice: Shape) => void): Components<T> {
    const state = this._state;
    let copy = state.shape.create();
    eachSlice(state.shape, (slice) => {
      this._load(slice);
      change?.(slice);
      copy = slice.write(index, copy);
    });
    return copy as Components<T>;
  }

  /** Unlike a target, a bound may be infinite, so `readLoosely` will not do. */
  private _setBound(name: "min" | "max", bound: unknown): void {
    const { shape, min, max } = this._state;
    if (isList(bound) && bound.length !== shape.size) wrongLength(name, bound.length, shape.size);
    const parts = min.map((_, i) => {
      const partName = shape.nameOf(name, i);
      const key = isList(bound) ? i : (shape.keys?.[i] ?? i);
      const isForAll = typeof bound === "number" || typeof this._value === "number";
      const part = number(partName, isForAll ? bound : Object(bound)[key]);
      if (name === "min" && (part > max[i] || part === Infinity)) {
        wrongNumber(partName, part, `below Infinity and at most max (${max[i]})`);
      }
      if (name === "max" && (part < min[i] || part === -Infinity)) {
        wrongNumber(partName, part, `above -Infinity and at least min (${min[i]})`);
      }
      return part;
    });
    this._state[name] = parts;
  }
}
