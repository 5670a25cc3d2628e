import { finite, nonNegative, number, object, wrongLength, wrongNumber } from "../check.js";
import { wasm } from "../wasm.js";
import { Moving, type MovingOptions } from "./followers.js";
import { nameOf } from "./shape.js";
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

/** Friction, in place of `v *= 0.95; x += v`. A flick goes as far at any frame rate. */
export class Glide<T = number> extends Moving<T> {
  constructor(options: GlideOptions<T>) {
    super(options, "linear", true);
    const { velocity = 0, min, max, edgeHalfLife = wasm.defaultEdgeHalfLife } = options;
    this._setVelocity(velocity);
    this._state.row(wasm.rowMin).fill(-Infinity);
    this._state.row(wasm.rowMax).fill(Infinity);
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
    const copy = this._state.copyWith(this._value, this._velocity);
    copy.run(wasm.actionAskSettled, 0); // takes in the value
    copy.run(wasm.actionSnap, 0);
    return this._inShape(copy.value);
  }

  /** Chooses the velocity that ends there: for snap points. */
  set destination(destination: Components<T> | Loose<T>) {
    const { halfLife } = this;
    if (halfLife === 0 || halfLife === Infinity) {
      wrongNumber("halfLife", halfLife, "finite and above 0 to set a destination");
    }
    const state = this._state;
    state.readCurrent(this._value);
    state.target.set(state.callerValue);
    readLoosely(state.shape, "destination", destination, state.target);
    state.run(wasm.actionAim, 0);
    this._velocity = state.shape.write(state.velocity, this._velocity);
  }

  /** The lower bound. An array or object is a copy, so assign a whole one to change it. */
  get min(): Components<T> {
    return this._inShape(this._state.row(wasm.rowMin));
  }

  set min(min: Components<T> | Loose<T>) {
    this._setBound("min", min);
  }

  /** The upper bound. An array or object is a copy, so assign a whole one to change it. */
  get max(): Components<T> {
    return this._inShape(this._state.row(wasm.rowMax));
  }

  set max(max: Components<T> | Loose<T>) {
    this._setBound("max", max);
  }

  /** Of the spring that pulls a component back from past a bound. 0 stops dead. */
  get edgeHalfLife(): number {
    return this._state.packed[wasm.headerEdgeHalfLife];
  }

  set edgeHalfLife(halfLife: number) {
    nonNegative("edgeHalfLife", finite("edgeHalfLife", halfLife));
    this._state.packed[wasm.headerEdgeHalfLife] = halfLife;
  }

  /** One frame in which the velocity decays toward zero. Returns `value`. */
  coast(dt: number): T {
    return this._step(0, dt);
  }

  /** One frame in which the velocity decays toward this one, as a player's does. Returns `value`. */
  steer<const Given extends Loose<T>>(
    velocity: Given & Fitting<Given, T, "linear">,
    dt: number,
  ): T {
    return this._step(velocity, dt);
  }

  private _step(wanted: unknown, dt: number): T {
    const state = this._state;
    readLoosely(state.shape, "velocity", wanted, state.target.fill(0));
    state.readCurrent(this._value, this._velocity);
    state.run(wasm.actionToward, dt);
    return this._publish();
  }

  private _inShape(row: Float64Array): Components<T> {
    const { shape } = this._state;
    return shape.write(row, shape.create()) as Components<T>;
  }

  /** Unlike a target, a bound may be infinite, so `readLoosely` will not do. */
  private _setBound(name: "min" | "max", bound: unknown): void {
    const { shape } = this._state;
    const [min, max] = [this._state.row(wasm.rowMin), this._state.row(wasm.rowMax)];
    if (isList(bound) && bound.length !== shape.size) wrongLength(name, bound.length, shape.size);
    const parts = min.map((_, i) => {
      const partName = nameOf(shape, name, i);
      const key = isList(bound) ? i : (shape.keys?.[i] ?? i);
      const isForAll = typeof bound === "number" || typeof this._value === "number";
      const part = number(
        partName,
        isForAll ? bound : Reflect.get(object(name, bound) as object, key),
      );
      if (name === "min" && (part > max[i] || part === Infinity)) {
        wrongNumber(partName, part, `below Infinity and at most max (${max[i]})`);
      }
      if (name === "max" && (part < min[i] || part === -Infinity)) {
        wrongNumber(partName, part, `above -Infinity and at least min (${min[i]})`);
      }
      return part;
    });
    (name === "min" ? min : max).set(parts);
  }
}
