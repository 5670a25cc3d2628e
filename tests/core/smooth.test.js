import { Damper, Spring, smooth } from "dampkit";
import fc from "fast-check";
import {
  Color,
  Euler,
  MeshBasicMaterial,
  Object3D,
  Quaternion,
  Vector2,
  Vector3,
  Vector4,
} from "three";
import { describe, expect, test } from "vitest";
import { between, expectWithin, forAll, runScript } from "./helpers.js";

const near = (numbers) => numbers.map((each) => expect.closeTo(each, 12));

describe.each([
  ["smooth", (value, target, dt = 1) => smooth(value, target, 1, dt)],
  ["a Damper", (value, target, dt = 1) => new Damper({ halfLife: 1, value }).toward(target, dt)],
])("the targets of %s", (_, halfway) => {
  test.each([
    [() => new Vector2(), [2, 4], [1, 2]],
    [() => new Vector3(), Float32Array.of(2, 4, 6), [1, 2, 3]],
    [() => new Vector3(), 2, [1, 1, 1]],
    [() => new Vector3(), { x: 2, y: 4, z: 6, name: "spawn" }, [1, 2, 3]],
    [() => new Vector2(), new Vector3(2, 4, 6), [1, 2]],
    [() => new Vector4(), 3, [1.5, 1.5, 1.5, 2]],
    [() => [0, 4], 2, [1, 3]],
    [() => new Color(0, 0, 0), [1, 0.5, 0], [0.5, 0.25, 0]],
    [() => ({ r: 0, g: 0, b: 0, a: 1 }), { r: 1, g: 1, b: 1, a: 0 }, [0.5, 0.5, 0.5, 0.5]],
    [() => ({ r: 0, g: 0, b: 0, a: 0.25 }), { r: 1, g: 1, b: 1 }, [0.5, 0.5, 0.5, 0.25]],
    [() => ({ r: 0, g: 0, b: 0, a: 0.25 }), [1, 1, 1], [0.5, 0.5, 0.5, 0.25]],
    [() => ({ r: 0, g: 0, b: 0, a: 0.25 }), 1, [0.5, 0.5, 0.5, 0.25]],
  ])("%# takes %j", (create, target, expected) => {
    const value = create();
    halfway(value, target);
    expect(value.toArray?.() ?? Object.values(value)).toEqual(near(expected));
  });

  test.each(["hotpink", "#0f8", "hsl(200, 50%, 40%)", 0xff8000, new Color("teal")])(
    "a Color takes %o",
    (target) => {
      const colour = new Color(0, 0, 0);
      halfway(colour, target);
      expect(colour.toArray()).toEqual(near(new Color(target).multiplyScalar(0.5).toArray()));
    },
  );

  test.each(["XYZ", "XZY", "YXZ", "YZX", "ZXY", "ZYX"])(
    "a Quaternion takes an Euler in %s",
    (order) => {
      const euler = new Euler(0.3, -1.1, 0.8, order);
      for (const target of [
        euler,
        euler.toArray(),
        ...(order === "XYZ" ? [[0.3, -1.1, 0.8]] : []),
      ]) {
        const object = new Object3D();
        object.rotation.order = order;
        halfway(object.quaternion, target, Infinity);
        expect(object.rotation.toArray().slice(0, 3)).toEqual(near([0.3, -1.1, 0.8]));
      }
    },
  );

  test.each([
    [new Vector3(), [1, 2], /^target must have length 3/],
    [new Vector3(), [1, "2", 3], /^target\[1\] must/],
    [new Vector3(), "red", /^target must/],
    [new Vector3(), undefined, /^target must/],
    [new Vector3(), NaN, /^target must/],
    [new Euler(), new Quaternion(), /^target must not be a quaternion/],
    [new Color(), "not a colour", /^target must be a colour/],
    [new Color(), NaN, /^target must/],
    [new Quaternion(), 1, /^target must/],
    [new Quaternion(), new Vector3(), /^target\.w must/],
    [new Quaternion(), { y: 1 }, /^target\.x must/],
    [new Quaternion(), [0, 0, 0, 0], /^target must be a rotation/],
    [new Quaternion(), [0, 0, 0, "XXY"], /^target\.order must/],
  ])("%o refuses %o", (value, target, message) => {
    const before = value.toArray();
    expect(() => halfway(value, target)).toThrow(message);
    expect(value.toArray()).toEqual(before);
  });
});

test("its results are the follower's, and it says when they stop", () => {
  const tuning = fc.record(
    {
      halfLife: between(0, 0.3),
      dampingRatio: between(0.2, 2),
      track: fc.boolean(),
      maxSpeed: between(1, 30),
    },
    { requiredKeys: ["halfLife"] },
  );
  const script = fc.array(fc.tuple(fc.constantFrom([1, 2, 3], [-3, 0.5, 0]), between(0, 2)));
  forAll(
    fc.constantFrom(Vector3, Euler, Quaternion, Color),
    tuning,
    script,
    (Kind, options, steps) => {
      const follower = new (options.dampingRatio ? Spring : Damper)({
        ...options,
        value: new Kind(),
      });
      const object = new Kind();
      for (const [target, dt] of steps) {
        follower[options.track ? "track" : "toward"](target, dt);
        expect(smooth(object, target, options, dt)).toBe(!follower.settled);
        expect(object.toArray()).toEqual(follower.value.toArray());
      }
    },
  );
});

test("a record moves the numbers that it names, on any object, and adds nothing", () => {
  const [material, view, turn, weights] = [
    new MeshBasicMaterial(),
    { x: 0, y: 0, zoom: 1 },
    new Euler(),
    [0, 0],
  ];
  const keys = Reflect.ownKeys(material);
  smooth(material, { opacity: 0 }, 1, 1);
  smooth(view, { x: 2, y: 4, zoom: 3 }, 1, 1);
  smooth(turn, { y: 2 * Math.PI - 1 }, 1, 1);
  smooth(weights, { 1: 1 }, 1, 1);
  expect([material.opacity, ...Object.values(view), turn.y, ...weights]).toEqual(
    near([0.5, 1, 2, 2, -0.5, 0, 0.5]),
  );
  expect(Reflect.ownKeys(material)).toEqual(keys);
});

const spring = { halfLife: 0.15, dampingRatio: 1 };

test("calls for different properties do not disturb each other", () => {
  const view = { x: 0, y: 0, zoom: 1 };
  for (let frame = 0; frame < 24; frame++) {
    smooth(view, { x: 1 }, spring, 1 / 60);
    smooth(view, { y: 1 }, 0.2, 1 / 60);
    smooth(view, { zoom: 16 }, { halfLife: 0.4, space: "log" }, 1 / 60);
  }
  expect(view).toEqual({
    x: expect.closeTo(0.937668701, 8),
    y: expect.closeTo(0.75, 12),
    zoom: expect.closeTo(4, 12),
  });
});

test("a property keeps its velocity when the target is given another way", () => {
  const position = new Vector3();
  const targets = [{ x: 1 }, [1, 0, 0], { y: 0, x: 1 }, new Vector3(1, 0, 0), { x: 1, y: 0, z: 0 }];
  for (let frame = 0; frame < 40; frame++) smooth(position, targets[frame % 5], spring, 0.01);
  expectWithin(position.x, 0.937668701, 1e-9);
});

test("an array's elements keep their velocity too, and leave none behind", () => {
  const weights = [0, 0];
  const targets = [{ 0: 1 }, [1, 0], { 1: 0, 0: 1 }, Float32Array.of(1, 0)];
  for (let frame = 0; frame < 40; frame++) smooth(weights, targets[frame % 4], spring, 0.01);
  expectWithin(weights[0], 0.937668701, 1e-9);
  smooth(weights, { 0: 0 }, spring, 100);
  expect(smooth(weights, [0, 0], spring, 0.05)).toBe(false);
  expect(weights).toEqual([0, 0]);
});

test.each([[[1, 1, 1]], [1], [new Color()]])(
  "a colour sent to %o leaves alpha's call alone",
  (to) => {
    const colour = { r: 0, g: 0, b: 0, a: 0 };
    for (let frame = 0; frame < 15; frame++) {
      smooth(colour, to, spring, 0.01);
      smooth(colour, { a: 1 }, spring, 0.01);
    }
    expect(Object.values(colour)).toEqual(near([0.5, 0.5, 0.5, 0.5]));
    smooth(colour, [0, 0, 0, 0], 0, 1);
    expect(colour.a).toBe(0);
  },
);

test("however a frame's moves are split into calls, the motion is one spring's", () => {
  const kinds = [() => [0, 0, 0], () => ({ x: 0, y: 0, z: 0 }), () => ({ r: 0, g: 0, b: 0, a: 0 })];
  const frames = fc.array(fc.tuple(fc.nat(4), between(-5, 5), between(0.001, 0.01)));
  forAll(fc.constantFrom(...kinds), frames, (create, script) => {
    const object = create();
    const keys = Object.keys(object);
    const twin = new Spring({ ...spring, value: 0 });
    for (const [split, to, dt] of script) {
      const named = (some) => Object.fromEntries(some.map((key) => [key, to]));
      const parts = split
        ? [keys.slice(split), keys.slice(0, split)].map(named)
        : [keys.map(() => to)];
      for (const part of parts) smooth(object, part, { ...spring, track: true }, dt);
      twin.track(to, dt);
      for (const key of keys) expectWithin(object[key], twin.value, 1e-9);
    }
  });
});

test("an array may grow and shrink between calls", () => {
  const bars = [];
  expect(() => smooth(bars, [1], spring, 0.05)).toThrow(/^target must have length 0/);
  for (const length of [1, 3, 2]) {
    while (bars.length < length) bars.push(0);
    bars.length = length;
    smooth(bars, Array(length).fill(1), spring, 0.05);
  }
  expect(bars[0]).toBeCloseTo(0.5, 12);
  smooth(bars, 1, spring, 0.05);
  expect(bars[1]).toBeCloseTo(0.5, 12);
});

test("an error names the argument and changes nothing", () => {
  const [object, twin] = [{ a: 0, name: "box" }, { a: 0 }];
  for (const each of [object, twin]) smooth(each, { a: 1 }, spring, 0.1);
  for (const [args, message] of [
    [[5, 1, 0.1, 1], /^object must/],
    [[object, [1], 0.1, 1], /^object must/],
    [[object, { b: 1 }, 0.1, 1], /^object\.b must/],
    [[object, { a: 2, name: 1 }, 0.1, 1], /^object\.name must/],
    [[object, { a: "1" }, 0.1, 1], /^target\.a must/],
    [[object, { a: 2 }, "0.1", 1], /^tuning must/],
    [[object, { a: 2 }, -1, 1], /^halfLife must/],
    [[object, { a: 2 }, { halfLife: 1, dampingRatio: -1 }, 1], /^dampingRatio must/],
    [[object, { a: 2 }, { halfLife: 1, space: "polar" }, 1], /^space must/],
    [[object, { a: 2 }, { halfLife: 1, track: "yes" }, 1], /^track must/],
    [[object, { a: 2 }, 0.1], /^dt must/],
  ]) {
    expect(() => smooth(...args)).toThrow(message);
  }
  for (const each of [object, twin]) smooth(each, { a: 1 }, spring, 0.1);
  expect(object.a).toBe(twin.a);
});

test("it does not keep its object alive", () => {
  const script = `
    import { smooth } from "dampkit";
    const gone = new WeakRef({ x: 0, y: 0 });
    smooth(gone.deref(), [1, 1], 1, 1);
    await new Promise((resolve) => setTimeout(resolve));
    gc();
    console.log(String(gone.deref()));`;
  expect(runScript(script, "--expose-gc")).toBe("undefined");
});
