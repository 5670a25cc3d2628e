import * as kit from "dampkit";
import { MathUtils } from "three";
import { expect, test } from "vitest";
import {
  between,
  expectBetween,
  expectRelative,
  expectWithin,
  extreme,
  extremeSize,
  forAll,
  frames,
  share,
  sum,
} from "./helpers.js";

const { damp, dampMoving, rateFromHalfLife } = kit;

test.each([
  ["lerp", [2, 4, 2], 6],
  ["clamp", [7, -Infinity, 5], 5],
  ["clamp01", [-2], 0],
  ["inverseLerp", [0, 10, 15], 1.5],
  ["inverseLerp", [4, 4, 15], 0],
  ["remap", [15, 0, 10, 100, 200], 250],
  ["remap", [15, 3, 3, 100, 200], 100],
  ["decayFactor", [1e-10, 1e-10], 1e-20],
  ["damp", [0, 100, 50, 1 / 30], 81.11244],
  ["damp", [1, 0, 4, 1 / 4], 0.3678794],
  ["damp", [0, 1, 1, 1e-20], 1e-20],
  ["damp", [1, 0, Math.LN2, 100], 2 ** -100],
  ["dampFraction", [0, 1, 0.9, 2], 0.99],
  ["dampMoving", [0, 0, 6, Math.LN2 / 0.15, 1], 4.714355039],
  ["dampMoving", [0, 0, 1, 1, 1e-20], 0.5e-20],
  ["rateFromHalfLife", [0.15], 4.620981],
  ["halfLifeFromRate", [16], 0.0433217],
  ["remainingAfter", [0.25, 1], 0.0625],
  ["iterativeLerp", [0, 1, 0.1, 2], 0.19],
  ["iterativeLerp", [0, 1, 0.75, 0.5], 0.5],
  ["framesToClose", [0.1, 0.9], 21.854345],
])("%s(%j) is %d", (name, args, expected) => expectRelative(kit[name](...args), expected, 2e-7));

test.each([
  ["damp", [1, 5, 3, 0], 1],
  ["damp", [1, 5, 3, -0.051], 1],
  ["damp", [1, 5, Infinity, 0], 1],
  ["damp", [1, 5, 0, Infinity], 1],
  ["damp", [1e20, 0.1, Infinity, 1e-9], 0.1],
  ["damp", [1e20, 0.1, 1, 1e300], 0.1],
  ["dampFraction", [1, 5, 1, 0.01], 5],
  ["dampFraction", [1, 5, 0, Infinity], 1],
  ["dampMoving", [1, 0.7, 0.1, Infinity, 0.01], 0.1],
  ["dampMoving", [1, 2, 5, 3, -1], 1],
  ["rateFromHalfLife", [0], Infinity],
  ["rateFromHalfLife", [-0], Infinity],
  ["rateFromHalfLife", [Infinity], 0],
  ["remainingAfter", [0, 0], 1],
  ["remainingAfter", [0, 1], 0],
  ["remainingAfter", [Infinity, Infinity], 1],
  ["framesToClose", [0, 0.5], Infinity],
  ["framesToClose", [0, 0], 0],
])("%s(%o) is exactly %d", (name, args, expected) => expect(kit[name](...args)).toBe(expected));

test("any split of a duration into frames gives the same result", () => {
  forAll(frames, between(0, 30), (dts, rate) => {
    const end = dts.reduce((x, dt) => damp(x, 3, rate, dt), -3);
    expectWithin(end, 3 - 6 * Math.exp(-rate * sum(dts)), 1e-13);
  });
});

test("so does any split behind a steady target", () => {
  forAll(frames, between(0.1, 30), (dts, rate) => {
    let [x, time] = [0, 0];
    for (const dt of dts) {
      x = dampMoving(x, 6 * time, 6 * (time + dt), rate, dt);
      time += dt;
    }
    expectWithin(x, 6 * time + (6 * Math.expm1(-rate * time)) / rate, 1e-12);
  });
});

test("damp agrees with three.js", () => {
  forAll(between(-9, 9), between(-9, 9), between(0, 50), between(0, 1), (...args) =>
    expectWithin(damp(...args), MathUtils.damp(...args), 1e-14),
  );
});

test("a first-order step never passes its target, whatever the values", () => {
  forAll(extreme, extreme, extreme, extremeSize, extreme, share, (x, from, to, rate, dt, part) => {
    expectBetween(damp(x, to, rate, dt), x, to);
    expectBetween(dampMoving(x, from, to, rate, dt), x, from, to);
    expectBetween(kit.dampFraction(x, to, part, dt), x, to);
    expectBetween(kit.iterativeLerp(x, to, part, dt), x, to);
    expectBetween(kit.decayFactor(rate, dt), 0, 1);
    expectBetween(kit.remainingAfter(rate, dt), 0, 1);
  });
});

test("extreme values never make a NaN", () => {
  forAll(extreme, extreme, extreme, extreme, extreme, share, share, (a, b, c, d, e, f, g) => {
    const size = Math.abs(a);
    const results = [kit.lerp(a, b, c), kit.inverseLerp(a, b, c), kit.remap(a, b, c, d, e)];
    results.push(kit.framesToClose(f, g), rateFromHalfLife(size), kit.halfLifeFromRate(size));
    results.push(kit.dampAngle(b, c, size, d), kit.clamp01(a), kit.clamp(b, -size, size));
    expect(results).not.toContain(NaN);
  });
});
