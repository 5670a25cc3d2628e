import { wasm } from "../wasm.js";
import { Moving, type MovingOptions } from "./followers.js";
import { readLoosely } from "./targets.js";
import type { Components, Fitting, Loose } from "./types.js";

export interface GlideOptions<T> extends MovingOptions<T> {
  /** Seconds in which coasting loses half its speed. `Infinity` is no friction. */
  halfLife: number;
  /** Units per second, in the shape of `value`. It is copied. */
  velocity?: NoInfer<Loose<T>>;
}

/** Friction, in place of `v *= 0.95; x += v`. A flick goes as far at any frame rate. */
export class Glide<T = number> extends Moving<T> {
  constructor(options: GlideOptions<T>) {
    super(options, "linear");
    const { velocity = 0 } = options;
    this._setVelocity(velocity);
  }

  /** Units per second, in the shape of `value`. Change it, in place or whole, to give a flick. */
  get velocity(): Components<T> {
    return this._velocity as Components<T>;
  }

  set velocity(velocity: Components<T> | Loose<T>) {
    this._setVelocity(velocity);
  }

  /** Where coasting will end, in the shape of `value`. An array or object is new each time. */
  get destination(): Components<T> {
    const copy = this._state.copyWith(this._value, this._velocity);
    copy.run(wasm.actionAskSettled, 0); // takes in the value
    copy.run(wasm.actionFinish, 0);
    return copy.shape.write(copy.value, copy.shape.create()) as Components<T>;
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
    state.run(wasm.actionSteer, dt);
    return this._publish();
  }
}
