import { arrayType } from "./array.js";
import { type Batches, runBatches, splitIntoBatches } from "./batches.js";
import { wrongLength, wrongNumber } from "./check.js";
import { type Shape, shapeOf } from "./shape.js";
import { scratch, wasm } from "./wasm.js";

/**
 * What a follower remembers, packed as in cpp/include/dampkit/detail/follower_state.hpp. A step
 * reads the caller's objects into it, runs C++ on a copy in WASM memory, and copies that back. So a
 * bad argument throws before anything has moved, and a getter may call back into the library.
 */
export class FollowerState {
  readonly shape: Shape;
  readonly value: Float64Array;
  readonly velocity: Float64Array;
  readonly target: Float64Array;
  private readonly shown: Float64Array;
  readonly packed: Float64Array;
  /** The part of WASM memory that `packed` is copied to, if it fits at once. */
  private readonly inWasm: Float64Array;
  private readonly batches: Batches | undefined;
  private probe: FollowerState | undefined;

  constructor(shape: Shape, tolerance: number) {
    const rowLength = Math.ceil(shape.size / wasm.laneWidth) * wasm.laneWidth;
    const packed = new Float64Array(wasm.headerSize + wasm.rowCount * rowLength);
    const row = (index: number) =>
      packed.subarray(wasm.headerSize + index * rowLength).subarray(0, shape.size);
    packed[wasm.headerTolerance] = tolerance;
    packed[wasm.headerRowLength] = rowLength;
    this.shape = shape;
    this.value = row(wasm.rowValue);
    this.velocity = row(wasm.rowVelocity);
    this.target = row(wasm.rowTarget);
    this.shown = row(wasm.rowShown);
    this.packed = packed;
    this.inWasm = scratch.follower.subarray(0, packed.length);
    this.batches = rowLength > wasm.followerBatch ? splitIntoBatches(packed, rowLength) : undefined;
    // Vue leaves a sealed object unwatched, and nothing in here is worth watching.
    Object.seal(this);
  }

  get halfLife(): number {
    return this.packed[wasm.headerHalfLife];
  }

  set halfLife(halfLife: number) {
    this.packed[wasm.headerHalfLife] = halfLife;
  }

  get dampingRatio(): number {
    return this.packed[wasm.headerDampingRatio];
  }

  /** Setting it turns a damper into a spring. */
  set dampingRatio(ratio: number) {
    this.packed[wasm.headerDampingRatio] = ratio;
    this.packed[wasm.headerPhase] = wasm.halfLifePhase(ratio);
  }

  /** Checks that `value` can be followed from now on, and notes how precisely it keeps numbers. */
  adopt(value: unknown): void {
    this.shape.read("value", value, this.shown);
    const { size } = shapeOf(value);
    if (size !== this.shape.size) wrongLength("value", size, this.shape.size);
    this.packed[wasm.headerIsFloat] = Number(arrayType(value) === "Float32Array");
  }

  readTarget(name: string, target: unknown): void {
    this.shape.read(name, target, this.target);
    if (this.packed[wasm.headerIsFloat] && arrayType(target) !== "Float32Array") {
      checkFitsFloats(name, this.target);
    }
  }

  /** Takes in whatever the caller has done since the last step. Without a velocity, it keeps its own. */
  readCurrent(value: unknown, velocity?: unknown): void {
    this.shape.read("value", value, this.shown);
    if (velocity !== undefined) this.shape.read("velocity", velocity, this.velocity);
  }

  /** Calls the C++ `follow`, and says whether the follower is settled. */
  run(action: number, dt: number): boolean {
    const { packed, inWasm, batches } = this;
    packed[wasm.headerDt] = dt;
    if (batches) return runBatches(batches, action);
    inWasm.set(packed);
    const settled = wasm.follow(action);
    packed.set(inWasm);
    return settled;
  }

  /** It asks a copy, because a setter or a watcher may ask in the middle of a step. */
  isSettled(value: unknown, velocity?: unknown): boolean {
    this.probe ??= new FollowerState(this.shape, 0);
    this.probe.packed.set(this.packed);
    this.probe.readCurrent(value, velocity);
    return this.probe.run(wasm.actionAskSettled, 0);
  }
}

function checkFitsFloats(name: string, row: Float64Array): void {
  for (let i = 0; i < row.length; i++) {
    if (Number.isFinite(Math.fround(row[i]))) continue;
    wrongNumber(`${name}[${i}]`, row[i], "small enough for a Float32Array");
  }
}
