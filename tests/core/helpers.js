import fc from "fast-check";
import { expect } from "vitest";

fc.configureGlobal({ seed: 20_251, numRuns: 500 });

export const forAll = (...args) => fc.assert(fc.property(...args));
export const between = (min, max) =>
  fc.integer({ min: 0, max: 1e9 }).map((step) => min + ((max - min) * step) / 1e9);

/** Any finite double: zeros, denormals and 1e308 are as likely as everyday values. */
export const extreme = fc.oneof(
  fc.double({ noNaN: true, noDefaultInfinity: true }),
  between(-10, 10),
  fc.constantFrom(0, -0, 1, Number.MAX_VALUE, -Number.MAX_VALUE, Number.MIN_VALUE),
);
export const extremeSize = extreme.map(Math.abs);
export const share = fc.double({ min: 0, max: 1, noNaN: true });
export const frames = fc.array(between(0, 0.1), { minLength: 1, maxLength: 60 });

export const sum = (numbers) => numbers.reduce((total, each) => total + each, 0);

export function expectWithin(actual, expected, tolerance) {
  expect(Math.abs(actual - expected), `${actual} against ${expected}`).toBeLessThanOrEqual(
    tolerance,
  );
}

export const expectRelative = (actual, expected, tolerance) =>
  expectWithin(actual, expected, Math.abs(expected) * tolerance);

export function expectBetween(value, ...ends) {
  expect(value >= Math.min(...ends) && value <= Math.max(...ends), `${value} in ${ends}`).toBe(
    true,
  );
}
