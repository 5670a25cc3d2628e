// Carries a long Float32Array to WASM memory and back, a batch at a time.
import { scratch } from "../wasm.js";

/** The same floats in the caller's array and in WASM memory. */
interface Mirror {
  own: Float32Array;
  copy: Float32Array;
}

/** An array of that length, in batches of that size. */
interface Cut {
  size: number;
  length: number;
  batches: Mirror[];
}

/** One of the four buffers of cpp/wasm/array_bindings.cpp. */
export class Channel {
  private readonly index: number;
  /** The views are kept with their array, so that a frame allocates nothing. */
  private readonly known = new WeakMap<Float32Array, Cut>();

  constructor(index: number) {
    this.index = index;
  }

  /** Copies in that batch of the array, and returns its length. */
  send(array: Float32Array, size: number, batch: number): number {
    let cut = this.known.get(array);
    if (cut?.size !== size || cut.length !== array.length) {
      cut = { size, length: array.length, batches: [] };
      for (let first = 0; first < array.length; first += size) {
        const own = array.subarray(first, first + size);
        cut.batches.push({
          own,
          copy: scratch.batch.subarray(this.start, this.start + own.length),
        });
      }
      this.known.set(array, cut);
    }
    const { own, copy } = cut.batches[batch];
    copy.set(own);
    return own.length;
  }

  /** Copies that batch back. */
  receive(array: Float32Array, batch: number): void {
    const { own, copy } = (this.known.get(array) as Cut).batches[batch];
    own.set(copy);
  }

  /** Fills that many floats with one item, over and over. */
  repeat(item: ArrayLike<number>, length: number): void {
    const { start } = this;
    scratch.batch.set(item, start);
    for (let done = item.length; done < length; done *= 2) {
      scratch.batch.copyWithin(start + done, start, start + Math.min(done, length - done));
    }
  }

  private get start(): number {
    return (this.index * scratch.batch.length) / 4;
  }
}

export const overlap = (a: Float32Array, b: Float32Array): boolean =>
  a.byteOffset < b.byteOffset + b.byteLength &&
  b.byteOffset < a.byteOffset + a.byteLength &&
  a.buffer === b.buffer;

/** Copies an input if writing one batch of the results would change what the next reads from it. */
export const apartFrom = (
  input: Float32Array,
  values: Float32Array,
  velocities?: Float32Array,
): Float32Array =>
  overlap(input, values) || (velocities && overlap(input, velocities)) ? input.slice() : input;
