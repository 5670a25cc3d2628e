// Steps a follower that is too long for WASM memory, a slice of each row at a time.
import { scratch, wasm } from "../wasm.js";

/** The same numbers in a follower's state and in WASM memory. */
interface Mirror {
  own: Float64Array;
  inWasm: Float64Array;
}

/** Runs an action on the state that is in WASM memory, and says whether it has settled. */
export type Run = (action: number) => boolean;

/** Every view is made beforehand, so that a step allocates nothing. */
export function inBatches(packed: Float64Array, rowLength: number, run: Run): Run {
  const mirror = (ownStart: number, wasmStart: number, length: number): Mirror => ({
    own: packed.subarray(ownStart, ownStart + length),
    inWasm: scratch.follower.subarray(wasmStart, wasmStart + length),
  });
  const header = mirror(0, 0, wasm.headerSize);
  const rowCount = (packed.length - wasm.headerSize) / rowLength;
  const batches: { inputs: Mirror[]; outputs: Mirror[] }[] = [];
  for (let start = 0; start < rowLength; start += wasm.followerBatch) {
    const length = Math.min(wasm.followerBatch, rowLength - start);
    const inputs = Array.from({ length: rowCount }, (_, row) =>
      mirror(wasm.headerSize + row * rowLength + start, wasm.headerSize + row * length, length),
    );
    const outputs = [wasm.rowValue, wasm.rowVelocity, wasm.rowLastTarget].map((row) => inputs[row]);
    batches.push({ inputs, outputs });
  }

  function runEach(action: number): boolean {
    let settled = false;
    header.inWasm.set(header.own);
    for (let i = 0; i < batches.length; i++) {
      const { inputs, outputs } = batches[i];
      header.inWasm[wasm.headerRowLength] = inputs[0].own.length;
      header.inWasm[wasm.headerMoreToCome] = i < batches.length - 1 ? 1 : 0;
      for (const { own, inWasm } of inputs) inWasm.set(own);
      settled = run(action);
      for (const { own, inWasm } of outputs) own.set(inWasm);
    }
    header.own.set(header.inWasm);
    return settled;
  }

  return (action) => {
    const settled = runEach(action);
    // Only the last batch can tell that the whole has arrived, so the others land in a second pass.
    if (settled && packed[wasm.headerDt] > 0) runEach(wasm.actionSnap);
    return settled;
  };
}
