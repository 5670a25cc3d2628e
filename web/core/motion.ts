import { arrayType } from "./array.js";
import { number, wrongLength, wrongNumber } from "./check.js";
import { type Shape, shapeOf } from "./shape.js";
import { scratch, wasm } from "./wasm.js";

/** Runs one frame on the first `count` axes in the scratch buffer. */
export type Advance = (count: number, dt: number, tracking: boolean, isFloat32: boolean) => void;

/** Doubles in a C++ `Axis`: value, velocity, last target, target. */
const axisSize = 4;

/**
 * A follower's state, and its trip through the scratch buffer. Whatever can throw comes before
 * whatever is kept, so an error changes nothing.
 */
export class Motion {
  #value: unknown;
  #velocity: unknown;
  #isFloat32 = false;
  #hasTarget = false;
  #move = 0;
  readonly #shape: Shape;
  /** The value before rounding, so that a Float32Array neither stalls nor drifts. */
  readonly #exact: Float64Array;
  readonly #speeds: Float64Array;
  readonly #lastTarget: Float64Array;
  readonly #incoming: Float64Array;
  readonly #seen: Float64Array;
  readonly #tolerance: number;
  readonly #advance: Advance;

  constructor(value: unknown, tolerance: number, advance: Advance) {
    this.#tolerance = tolerance;
    this.#advance = advance;
    this.#shape = shapeOf(value);
    const row = () => new Float64Array(this.#shape.size);
    this.#exact = row();
    this.#speeds = row();
    this.#lastTarget = row();
    this.#incoming = row();
    this.#seen = row();
    this.value = value;
  }

  get value(): unknown {
    return this.#value;
  }

  set value(value: unknown) {
    this.#shape.read("value", value, this.#seen);
    const { size } = shapeOf(value);
    if (size !== this.#shape.size) wrongLength("value", size, this.#shape.size);
    this.#exact.set(this.#seen);
    this.#value = value;
    this.#isFloat32 = arrayType(value) === "Float32Array";
  }

  /** Gives the motion a velocity, of zero. A damper's has none. */
  addVelocity(): void {
    this.#velocity = this.#shape.write(this.#speeds, this.#shape.create());
  }

  get velocity(): unknown {
    return this.#velocity;
  }

  set velocity(velocity: unknown) {
    this.#shape.read("velocity", velocity, this.#incoming);
    this.#velocity = this.#shape.write(this.#incoming, this.#velocity);
  }

  get settled(): boolean {
    this.#refresh();
    for (let i = 0; i < this.#shape.size; i++) {
      if (this.#speeds[i] !== 0) return false;
      if (this.#hasTarget && this.#exact[i] !== this.#lastTarget[i]) return false;
    }
    return true;
  }

  snap(value: unknown): void {
    this.#readPosition("value", value);
    this.#move = 0;
    this.#land();
    this.#publish();
  }

  follow(target: unknown, dt: number, tracking: boolean): unknown {
    this.#readPosition("target", target);
    number("dt", dt);
    this.#refresh();
    const batch = scratch.axes.length / axisSize;
    if (!this.#hasTarget) this.#lastTarget.set(this.#exact);
    for (let start = 0; start < this.#shape.size; start += batch) {
      this.#advanceBatch(start, Math.min(start + batch, this.#shape.size), dt, tracking);
    }
    if (wasm.lands(this.#move, this.#tolerance)) this.#land();
    this.#move = scratch.extra[0];
    this.#publish();
    return this.#value;
  }

  #readPosition(name: string, position: unknown): void {
    const incoming = this.#incoming;
    this.#shape.read(name, position, incoming);
    for (let i = 0; this.#isFloat32 && i < incoming.length; i++) {
      if (Number.isFinite(Math.fround(incoming[i]))) continue;
      wrongNumber(`${name}[${i}]`, incoming[i], "small enough for a Float32Array");
    }
  }

  #advanceBatch(start: number, end: number, dt: number, tracking: boolean): void {
    const { axes } = scratch;
    for (let i = start, at = 0; i < end; i++, at += axisSize) {
      axes[at] = this.#exact[i];
      axes[at + 1] = this.#speeds[i];
      axes[at + 2] = this.#lastTarget[i];
      axes[at + 3] = this.#incoming[i];
    }
    this.#advance(end - start, dt, tracking, this.#isFloat32);
    for (let i = start, at = 0; i < end; i++, at += axisSize) {
      this.#exact[i] = axes[at];
      this.#speeds[i] = axes[at + 1];
      this.#lastTarget[i] = axes[at + 2];
    }
  }

  /** Takes in whatever the caller has done to the value and velocity since the last frame. */
  #refresh(): void {
    const exact = this.#exact;
    const seen = this.#seen;
    this.#shape.read("value", this.#value, seen);
    if (this.#velocity !== undefined) this.#shape.read("velocity", this.#velocity, this.#speeds);
    for (let i = 0; i < exact.length; i++) {
      if (!this.#isFloat32 || seen[i] !== Math.fround(exact[i])) exact[i] = seen[i];
    }
  }

  #land(): void {
    for (let i = 0; i < this.#shape.size; i++) {
      this.#exact[i] = this.#lastTarget[i] = this.#incoming[i];
      this.#speeds[i] = 0;
    }
  }

  #publish(): void {
    this.#hasTarget = true;
    this.#value = this.#shape.write(this.#exact, this.#value);
    if (this.#velocity !== undefined) {
      this.#velocity = this.#shape.write(this.#speeds, this.#velocity);
    }
  }
}
