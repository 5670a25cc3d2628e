import { Damper, dampQuaternion, Spring } from "dampkit";
import fc from "fast-check";
import { Euler, Object3D, Quaternion, Vector3 } from "three";
import { describe, expect, test } from "vitest";
import {
  between,
  cuts,
  expectWithin,
  extreme,
  extremeSize,
  forAll,
  makeFollower,
  play,
  settle,
  spreadOver,
} from "./helpers.js";

const degree = Math.PI / 180;
const wrapped = (angle) => Math.atan2(Math.sin(angle), Math.cos(angle));
const axis = new Vector3(1, 2, -2).normalize();
const about = (angle, around = axis) => new Quaternion().setFromAxisAngle(around, angle);
const negated = ({ x, y, z, w }) => new Quaternion(-x, -y, -z, -w);
const expectSame = (actual, expected, tolerance = 1e-12) => {
  const sign = Math.sign(actual.dot(expected));
  for (const key of "xyzw") expectWithin(actual[key], sign * expected[key], tolerance);
};

test("a turret's lag behind a wrapped target is the same at any frame rate", () => {
  for (const dts of cuts(2)) {
    const turret = new Damper({ halfLife: 0.15, value: 0, space: "angle" });
    play(dts, (dt, time) => turret.track(wrapped(3 * time), dt));
    expectWithin(turret.value, 5.35085, 1e-6);
  }
});

test("a rotation eases in, and then settles exactly", () => {
  const target = about(90 * degree);
  const spring = new Spring({ halfLife: 0.15, value: new Quaternion() });
  const turned = (dt) => spring.toward(target, dt).angleTo(new Quaternion()) / degree;
  expectWithin(turned(1 / 60), 1.383317, 1e-6);
  expectWithin(turned(0.3 - 1 / 60), 76.335118, 1e-6);
  settle(spring, target);
  expect([spring.value.toArray(), spring.velocity]).toEqual([
    target.toArray(),
    { x: 0, y: 0, z: 0 },
  ]);
});

test("a rotation's velocity is in radians a second, about the world's axes", () => {
  const start = about(1);
  const spring = new Spring({
    halfLife: 1e9,
    value: start.clone(),
    velocity: { x: 0, y: 2, z: 0 },
  });
  expectSame(spring.toward(start, 0.25), about(0.5, new Vector3(0, 1, 0)).multiply(start), 1e-8);
});

describe.each([
  ["Damper", Damper, undefined],
  ["Spring", Spring, 1],
  ["a bouncy Spring", Spring, 0.3],
])("%s", (_, Follower, dampingRatio) => {
  const make = (options) =>
    makeFollower(Follower, { halfLife: 0.15, dampingRatio, tolerance: 0, ...options });
  const line = (method, target, dt, options) => make({ value: 0, ...options })[method](target, dt);

  test("zooms in and out alike", () => {
    expectWithin(make({ value: 1, space: "log" }).toward(100, 0.15), 10, 1e-12);
    expectWithin(make({ value: 100, space: "log" }).toward(1, 0.15), 10, 1e-12);
  });

  test("is exact behind a steady zoom, and leaves alone what is already there", () => {
    for (const dts of cuts(1)) {
      const zoom = make({ value: [1, 0.3, 7], space: "log" });
      play(dts, (dt, time) => zoom.track([Math.exp(2 * time), 0.3, 7], dt));
      expectWithin(zoom.value[0], Math.exp(line("track", 2, 1)), 1e-12);
      expect(zoom.value.slice(1)).toEqual([0.3, 7]);
    }
  });

  test("refuses a zoom that is not positive", () => {
    expect(() => make({ value: 0, space: "log" })).toThrow(/^value must be above 0/);
    const zoom = make({ value: { x: 1, y: 1 }, space: "log" });
    expect(() => zoom.toward([2, -1], 1)).toThrow(/^target\.y must be above 0/);
    expect(zoom.value).toEqual({ x: 1, y: 1 });
  });

  test("turns each angle of an Euler the short way, and its object follows", () => {
    const object = new Object3D();
    object.rotation.set(350 * degree, 0, 10 * degree, "YXZ");
    make({ value: object.rotation }).toward([10 * degree, -Math.PI, 1100 * degree], 0.15);
    const expected = new Euler(360 * degree, -90 * degree, 15 * degree, "YXZ");
    expect(object.rotation.toArray()).toEqual([
      ...[..."xyz"].map((key) => expect.closeTo(expected[key], 12)),
      "YXZ",
    ]);
    expectSame(object.quaternion, new Quaternion().setFromEuler(expected));
  });

  test("does not unwind when the caller wraps its angle", () => {
    const [kept, wrapping] = [0, 0].map((value) => make({ value, space: "angle" }));
    play(cuts(4)[1], (dt, time) => {
      for (const each of [kept, wrapping]) each.track(3 * time, dt);
      wrapping.value = wrapped(wrapping.value);
    });
    expectWithin(wrapping.value, wrapped(kept.value), 1e-12);
  });

  // The second half-life leaves the follower more than half a turn behind.
  test.each([0.15, 1.2])("is exact behind a steady turn, with a half-life of %d", (halfLife) => {
    const expected = line("track", 9, 3, { halfLife });
    for (const dts of cuts(3)) {
      const angle = make({ halfLife, value: 0, space: "angle" });
      const rotation = make({ halfLife, value: new Quaternion() });
      play(dts, (dt, time) => {
        angle.track(wrapped(3 * time), dt);
        rotation.track(about(wrapped(3 * time)), dt);
      });
      expectWithin(angle.value, expected, 1e-12);
      expectSame(rotation.value, about(expected));
    }
  });

  test("runs along three.js's slerp, whichever sign the target has", () => {
    const rotation = fc
      .tuple(between(-3, 3), between(-3, 3), between(-3, 3))
      .map((angles) => new Quaternion().setFromEuler(new Euler(...angles)));
    forAll(rotation, rotation, fc.constantFrom(...cuts(0.2)), (from, to, dts) => {
      fc.pre(from.angleTo(to) > 0.1 && Math.abs(from.dot(to)) > 1e-6); // three.js lerps small turns
      const follower = make({ value: from.clone() });
      for (const [i, dt] of dts.entries()) follower.toward(i % 2 ? negated(to) : to, dt);
      expectSame(follower.value, from.clone().slerp(to, line("toward", 1, 0.2)));
    });
  });

  test("behind a tumbling target, spreads a tenth of what dampQuaternion does", () => {
    const tumbling = (time) =>
      new Quaternion().setFromEuler(new Euler(2 * time, 3 * time, Math.sin(2 * time)));
    const spread = (create) =>
      Math.max(
        ...[0.5, 1, 1.5, 2].map((seconds) =>
          spreadOver(
            cuts(seconds),
            (dts) => {
              const value = new Quaternion();
              const step = create(value);
              play(dts, (dt, time) => step(tumbling(time), dt));
              return value;
            },
            (a, b) => a.angleTo(b),
          ),
        ),
      );
    const peer = spread(
      (value) => (target, dt) => dampQuaternion(value, target, Math.LN2 / 0.15, dt),
    );
    const ours = spread((value) => {
      const follower = make({ value });
      return (target, dt) => follower.track(target, dt);
    });
    expect(ours).toBeLessThan(peer / 10);
  });

  test.each([
    ["linear", 2, 5],
    ["angle", 3, -3 + 40 * Math.PI],
    ["log", 3, 1],
    ["rotation", [0, 0, 0, 1], [0, 3, 0, -4]],
    ["rotation", Float32Array.of(0, 0, 0, 1), [0.1, 0.2, 0.3]],
  ])("settles, snaps and waits in %s space", (space, start, target) => {
    for (const tolerance of [1e-4, 0]) {
      const follower = make({ value: structuredClone(start), space, tolerance });
      expect([follower.settled, follower.toward(target, 0), follower.settled]).toEqual([
        true,
        start,
        false,
      ]);
      settle(follower, target);
      const rested = structuredClone(follower.value);
      expect([follower.track(target, 0.1), follower.settled]).toEqual([rested, true]);
      follower.snap(start);
      expect([follower.value, follower.settled]).toEqual([start, true]);
    }
  });

  test("stays finite, positive or of unit length, whatever the values", () => {
    const four = fc.tuple(extreme, extreme, extreme, extreme.filter(Boolean));
    const step = fc.tuple(fc.constantFrom("toward", "track"), four, extreme);
    const limit = fc.oneof(extremeSize, fc.constant(Infinity));
    const space = fc.constantFrom("linear", "angle", "log", "rotation");
    forAll(
      space,
      extremeSize,
      limit,
      four,
      four,
      fc.array(step, { maxLength: 5 }),
      (space, halfLife, maxSpeed, start, kick, steps) => {
        const allowed = (row) => row.map((each) => (space === "log" ? Math.abs(each) || 1 : each));
        const velocity = kick.slice(0, space === "rotation" ? 3 : 4);
        const follower = make({ space, halfLife, maxSpeed, value: allowed(start), velocity });
        for (const [method, target, dt] of steps) {
          const value = follower[method](allowed(target), dt);
          expect([...value, ...Object.values(follower.velocity ?? [])].every(Number.isFinite)).toBe(
            true,
          );
          if (space === "log") expect(Math.min(...value)).toBeGreaterThan(0);
          if (space === "rotation" && dt > 0) expectWithin(Math.hypot(...value), 1, 1e-14);
        }
      },
    );
  });
});
