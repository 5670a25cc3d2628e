import { Damper, Spring } from "dampkit";
import { Color, Euler, Quaternion, Vector2, Vector3, Vector4 } from "three";
import { describe, expect, test } from "vitest";
import {
  expectBetween,
  expectRelative,
  expectWithin,
  extreme,
  extremeSize,
  forAll,
  settle,
} from "./helpers.js";

describe.each([
  ["Damper", Damper],
  ["Spring", Spring],
])("%s", (_, Follower) => {
  const make = (options) => new Follower({ halfLife: 0.15, value: 0, ...options });

  test.each([
    ["an array", (n) => [n, n]],
    ["a Float32Array of several batches", (n) => new Float32Array(4099).fill(n)],
    ["a Vector2", (n) => new Vector2(n, n)],
    ["a Vector3", (n) => new Vector3(n, n, n)],
    ["a Vector4", (n) => new Vector4(n, n, n, n)],
    ["a Color", (n) => new Color(n, n, n)],
  ])("follows %s in place, reading it afresh", (_name, filled) => {
    const value = filled(100);
    const follower = make({ value });
    Object.assign(value, filled(2));
    expect(follower.toward(filled(4), 0.15)).toBe(value);
    for (const component of value) expectWithin(component, 3, 1e-12);
    settle(follower, filled(4));
    expect(value).toEqual(filled(4));
  });

  test("nothing moves when no time passes or the half-life is infinite", () => {
    expect([
      make().toward(5, 0),
      make().track(5, -0.051),
      make({ halfLife: 0 }).toward(5, 0),
    ]).toEqual([0, 0, 0]);
    expect(make({ halfLife: Infinity }).toward(5, Infinity)).toBe(0);
  });

  test("a half-life of 0 arrives exactly", () => {
    for (const method of ["toward", "track"])
      expect(make({ halfLife: 0, value: 7 })[method](0.1, 1e-9)).toBe(0.1);
  });

  test("it remembers a copy of the target, also when no time passes", () => {
    const follower = make({ value: [0] });
    const target = [8];
    follower.track(target, 0);
    expect(follower.settled).toBe(false);
    target[0] = 99;
    expectWithin(follower.track([8], 0.15)[0], 4, 1e-12);
  });

  test("moves of any size settle alike", () => {
    expectRelative(make().toward(0.001, 0.15), 0.0005, 1e-12);
    const frames = [0.001, 1, 1e11].map((target) => {
      const follower = make();
      expect(follower.settled).toBe(true);
      const count = settle(follower, target);
      expect(follower.value).toBe(target);
      return count;
    });
    expect(new Set(frames).size).toBe(1);
  });

  test("a small move after a huge one is still smooth", () => {
    const follower = make({ value: 1e11 });
    settle(follower, 0);
    follower.value = 1;
    expect(follower.settled).toBe(false);
    expectWithin(follower.toward(0, 0.15), 0.5, 1e-12);
  });

  test("it lands when rounding stops its progress, but not because a frame is short", () => {
    for (const value of [[1000], Float32Array.of(1000)]) {
      expect(make({ value: value.slice() }).toward([1000.1], 1e-20)[0]).toBe(1000);
      settle(make({ value, tolerance: 0 }), [1000.1]);
      expect(value).toEqual(value.map(() => 1000.1));
    }
    expect(settle(make({ value: 1, tolerance: 0 }), 0)).toBeGreaterThan(1000);
  });

  test("a Float32Array moves even by steps that are too small for it", () => {
    const follower = make({ value: Float32Array.of(1000), halfLife: 100 });
    for (let frame = 0; frame < 6000; frame++) follower.value = follower.toward([1000.1], 1 / 60);
    expectWithin(follower.value[0], 1000.05, 1e-4);
  });

  test("a long array lands all at once, when its slowest component does", () => {
    for (const slowest of [0, 4098]) {
      const long = make({ value: new Float64Array(4099) });
      const target = new Float64Array(4099).fill(1e-3).with(slowest, 1);
      expect(settle(long, target)).toBe(settle(make(), 1));
      expect(long.value).toEqual(target);
      long.value[slowest] = 0;
      expect(long.settled).toBe(false);
    }
  });

  test("a long array tracks from its value at first, in every batch", () => {
    const long = make({ value: new Float64Array(4099).fill(2) });
    const expected = make({ value: 2 }).track(5, 0.1);
    expect(new Set(long.track(new Float64Array(4099).fill(5), 0.1))).toEqual(new Set([expected]));
  });

  test("a typed array is checked in every element", () => {
    const follower = make({ value: new Float64Array(7) });
    for (const i of follower.value.keys()) {
      expect(() => follower.toward(new Float32Array(7).with(i, NaN), 1)).toThrow(`target[${i}]`);
    }
    expect(() => follower.toward(new BigInt64Array(7), 1)).toThrow(/^target\[0\] must/);
    expect(follower.toward(new Float64Array(7).fill(1e308), 60)[6]).toBe(1e308);
  });

  test("a vector is not disturbed by what another follower left in WASM memory", () => {
    const [follower, twin] = [make({ value: new Vector3() }), make()];
    const other = make({ value: new Vector4() });
    while (!twin.settled || twin.value === 0) {
      other.track(new Vector4(1e9, 1e9, 1e9, 1e9), 0.01);
      expect(follower.toward(new Vector3(0, 0, 1), 0.1).z).toBe(twin.toward(1, 0.1));
    }
  });

  test("a vector's error names the component", () => {
    const follower = make({ value: new Vector3() });
    expect(() => follower.toward({ x: 1, y: 1 }, 1)).toThrow(/^target.z must/);
    expect(() => follower.toward(new Vector3(), NaN)).toThrow(/^dt must/);
    expect(() => follower.toward(null, 1)).toThrow(/^target must be an object/);
    expect(() => follower.toward(new Quaternion(), 1)).toThrow("not be a quaternion");
    expect(() => make({ value: new Color() }).toward({ r: 1, g: NaN }, 1)).toThrow(/^target.g/);
  });

  test("old motion does not survive a snap", () => {
    const follower = make();
    follower.track(50, 0.1);
    follower.snap(10);
    expect([follower.settled, follower.track(10, 0.1)]).toEqual([true, 10]);
  });

  test("an error names its cause and changes nothing", () => {
    const [follower, twin] = [make({ value: [0, 0] }), make({ value: [0, 0] })];
    expect(() => follower.toward([5, 5])).toThrow(/^dt must/);
    expect(() => follower.track([5, NaN], 1)).toThrow(/^target\[1\] must/);
    expect(() => follower.track([5], 1)).toThrow(RangeError);
    expect(() => follower.snap([5, "5"])).toThrow(TypeError);
    expect(() => Object.assign(follower, { halfLife: -1 })).toThrow(/^halfLife must/);
    expect(() => Object.assign(follower, { value: 3 })).toThrow(/^value must/);
    expect(follower.track([1, 2], 0.1)).toEqual(twin.track([1, 2], 0.1));
  });

  test("it refuses what it cannot follow", () => {
    expect(() => make({ value: new Euler(), space: "rotation" })).toThrow(/^value must/);
    expect(() => make({ value: new Uint8Array(3) })).toThrow(/^value must/);
    expect(() => make({ halfLife: undefined })).toThrow(/^halfLife must/);
    expect(() => make({ value: Float32Array.of(0) }).toward([1e39], 1)).toThrow(
      /^target\[0\] must/,
    );
    const flat = make({ value: new Vector2() });
    expect(() => Object.assign(flat, { value: new Vector3() })).toThrow(/^value must/);
    expect(() => new Follower()).toThrow(/^options must/);
  });
});

test("a damper lands on the first frame with under 1e-4 left", () => {
  const frames = settle(new Damper({ halfLife: 0.15, value: 0 }), 1);
  expect(frames).toBe(Math.ceil(Math.log2(1e4) * 0.15 * 60));
});

test("a spring does not land while it swings through its target", () => {
  const spring = new Spring({ halfLife: 1, value: 0, dampingRatio: 0 });
  expectWithin(spring.toward(1, 1.5), 1, 1e-12);
  expectWithin(spring.toward(1, 1.5), 2, 1e-12);
});

test("a damper never passes its target, whatever the values", () => {
  forAll(extremeSize, extreme, extreme, extreme, (halfLife, value, target, dt) => {
    for (const method of ["toward", "track"]) {
      expectBetween(new Damper({ halfLife, value })[method](target, dt), value, target);
    }
  });
});
