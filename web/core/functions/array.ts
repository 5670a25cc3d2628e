import { nonNegative, number, wrongLength, wrongType } from "../check.js";
import { scratch, wasm } from "../wasm.js";

/** Unlike `instanceof`, this holds for arrays from another frame or a test sandbox. */
export const arrayType = (value: unknown): string | undefined =>
  ArrayBuffer.isView(value) ? (value as Float32Array)[Symbol.toStringTag] : undefined;

function checkFloats(name: string, array: Float32Array, length?: number): void {
  if (arrayType(array) !== "Float32Array") wrongType(name, array, "a Float32Array");
  if (length !== undefined && array.length !== length) wrongLength(name, array.length, length);
}

function checkRates(rates: Float32Array): void {
  for (let start = 0; start < rates.length; start += scratch.rates.length) {
    const batch = rates.subarray(start, start + scratch.rates.length);
    scratch.rates.set(batch);
    if (wasm.anyNegativeRate(batch.length)) {
      const index = rates.findIndex((rate) => rate < 0);
      nonNegative(`rate[${index}]`, rates[index]);
    }
  }
}

/** Copies an input if writing one batch of `values` would change what the next reads from it. */
function apartFrom(values: Float32Array, input: Float32Array): Float32Array {
  const lead = values.byteOffset - input.byteOffset;
  const overlaps = lead > 0 && lead < input.byteLength && input.buffer === values.buffer;
  return overlaps ? input.slice() : input;
}

/**
 * `damp` on every element, in place, with SIMD. A NaN in the data stays in its own element.
 * @param rate One rate for all, or one for each element.
 * @returns `values`
 */
export function dampArray<Values extends Float32Array>(
  values: Values,
  targets: Float32Array,
  rate: number | Float32Array,
  dt: number,
): Values {
  checkFloats("values", values);
  checkFloats("targets", targets, values.length);
  if (typeof rate === "object") {
    checkFloats("rate", rate, values.length);
    checkRates(rate);
  } else {
    nonNegative("rate", rate);
  }
  const size = scratch.values.length;
  if (number("dt", dt) <= 0 || rate === 0) return values;

  const goals = apartFrom(values, targets);
  const rates = typeof rate === "object" ? apartFrom(values, rate) : rate;
  for (let start = 0; start < values.length; start += size) {
    const end = Math.min(start + size, values.length);
    scratch.values.set(values.subarray(start, end));
    scratch.targets.set(goals.subarray(start, end));
    if (typeof rates === "number") {
      wasm.dampBatch(end - start, rates, dt);
    } else {
      scratch.rates.set(rates.subarray(start, end));
      wasm.dampBatchEach(end - start, dt);
    }
    values.set(
      end - start < size ? scratch.values.subarray(0, end - start) : scratch.values,
      start,
    );
  }
  return values;
}
