import { Damper, damp, frameRateSpread, lerp, Spring } from "dampkit";
import { MathUtils } from "three";
import { describe, expect, test } from "vitest";
import { expectRelative } from "./helpers.js";

const rate = Math.LN2 / 0.15;
const steady = (time) => -3 + 6 * time;
const sine = (time) => -3 + 3 * Math.sin(Math.PI * time);

test.each([
  ["a fixed factor", (x, target) => lerp(x, target, 0.1), [3.9, 2.0, 2.0]],
  ["k * dt", (x, target, dt) => lerp(x, target, rate * dt), [0.21, 0.22, 0.26]],
  ["three.js's damp", (x, target, dt) => MathUtils.damp(x, target, rate, dt), [0, 0.11, 0.14]],
])("it measures %s", (_, step, expected) => {
  const spreads = [3, steady, sine].map((target) => frameRateSpread(() => step, { target }).spread);
  expect(spreads.map((spread) => (spread < 1e-13 ? 0 : Number(spread.toPrecision(2))))).toEqual(
    expected,
  );
});

test("damp's is at most 1e-14", () => {
  const { spread } = frameRateSpread(() => (x, target, dt) => damp(x, target, rate, dt));
  expect(spread).toBeLessThanOrEqual(1e-14);
});

test("it says when, and counts a result that is not finite as infinite", () => {
  const options = { fps: [30, 144], durations: [0.01, 0.1, 0.3] };
  const { spread, seconds } = frameRateSpread(() => (x, target) => lerp(x, target, 0.1), options);
  expectRelative(spread, 1.374 + 1.764653207, 1e-9);
  expect(seconds).toBe(0.1);
  expect(frameRateSpread(() => () => NaN)).toEqual({ spread: Infinity, seconds: 0.05 });
});

test("jitter makes frames uneven, the same way each time", () => {
  const lengths = () => {
    const seen = [];
    frameRateSpread(() => (_x, _target, dt) => seen.push(dt), {
      fps: [30],
      durations: [1],
      jitter: 0.5,
    });
    return seen;
  };
  expect(Math.max(...lengths())).toBeGreaterThan(1.2 / 30);
  expect(lengths()).toEqual(lengths());
});

describe.each([
  ["Damper", Damper, undefined],
  ...[0, 0.5, 1 - 1e-9, 1, 1 + 1e-9, 2, 50].map((ratio) => [`Spring at ${ratio}`, Spring, ratio]),
])("%s", (_, Follower, dampingRatio) => {
  const spreadOf = (method, options) =>
    frameRateSpread((value) => {
      const follower = new Follower({ halfLife: 0.15, value, dampingRatio, tolerance: 0 });
      return (_x, target, dt) => follower[method](target, dt);
    }, options).spread;

  test.each([0, 1])("is exact behind still and steady targets, with jitter %d", (jitter) => {
    expect(spreadOf("toward", { jitter })).toBeLessThanOrEqual(1e-12);
    expect(spreadOf("track", { jitter, target: steady })).toBeLessThanOrEqual(1e-12);
  });

  if (dampingRatio !== 0) {
    test("is 20 times closer than its peers behind a sine", () => {
      expect(spreadOf("track", { target: sine })).toBeLessThanOrEqual(0.14 / 20);
    });
  }
});
