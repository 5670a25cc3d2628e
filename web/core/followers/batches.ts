// Steps a follower that is too long for WASM memory, a slice of each row at a time.
import { scratch, wasm } from "../wasm.js";

/** The same numbers in a follower's state and in WASM memory. */
interface Mirror {
  own: Float64Array;
  inWasm: Float64Array;
}

/** Every view is made beforehand, so that a step allocates nothing. */
export interface Batches {
  header: Mirror;
  slices: { inputs: Mirror[]; outputs: Mirror[] }[];
}

export function splitIntoBatches(packed: Float64Array, rowLength: number): Batches {
  const mirror = (ownStart: number, wasmStart: number, length: number): Mirror => ({
    own: packed.subarray(ownStart, ownStart + length),
    inWasm: scratch.follower.subarray(wasmStart, wasmStart + length),
  });
  const slices = [];
  for (let start = 0; start < rowLength; start += wasm.followerBatch) {
    const length = Math.min(wasm.followerBatch, rowLength - start);
    const slice = (row: number) =>
      mirror(wasm.headerSize + row * rowLength + start, wasm.headerSize + row * length, length);
    const outputs = [wasm.rowValue, wasm.rowVelocity, wasm.rowLastTarget].map(slice);
    slices.push({ inputs: [...outputs, slice(wasm.rowTarget), slice(wasm.rowShown)], outputs });
  }
  return { header: mirror(0, 0, wasm.headerSize), slices };
}

/** Runs an action on the state that is in WASM memory. */
export const runInWasm = (action: number): boolean =>
  action === wasm.actionSteer || action === wasm.actionFinish
    ? wasm.glide(action)
    : wasm.follow(action);

function runEach({ header, slices }: Batches, action: number): boolean {
  let settled = false;
  header.inWasm.set(header.own);
  for (let i = 0; i < slices.length; i++) {
    const { inputs, outputs } = slices[i];
    header.inWasm[wasm.headerRowLength] = inputs[0].own.length;
    header.inWasm[wasm.headerMoreToCome] = i < slices.length - 1 ? 1 : 0;
    for (const { own, inWasm } of inputs) inWasm.set(own);
    settled = runInWasm(action);
    for (const { own, inWasm } of outputs) own.set(inWasm);
  }
  header.own.set(header.inWasm);
  return settled;
}

export function runBatches(batches: Batches, action: number): boolean {
  const settled = runEach(batches, action);
  // Only the last batch could tell that it was time to land.
  const isFrame = action === wasm.actionToward || action === wasm.actionTrack;
  if (settled && isFrame) runEach(batches, wasm.actionSnap);
  if (settled && action === wasm.actionSteer) runEach(batches, wasm.actionFinish);
  return settled;
}
