import { damp, fromHalfLife, rateFromHalfLife, Spring, toHalfLife, toSpring } from "dampkit";
import { expect, test } from "vitest";
import { expectRelative, expectWithin, extremeSize, forAll, share } from "./helpers.js";

const cases = [
  ["rate", 16, 0.0433217],
  ["timeConstant", 1, 0.6931472],
  ["fractionPerSecond", 0.9, 0.30103],
  ["factorPerFrame", 0.1, 0.1096469],
  ["speedTimesDelta", 5, 0.1327695],
  ["lenisLerp", 0.1, 0.1155245],
  ["cinemachineDampTime", 1, 0.150515],
  ["smoothTime", 0.25, 0.2097934],
  ["springItOnHalfLife", 1, 1.2106714],
];

test.each(cases)("%s %d is a half-life of %d", (kind, value, halfLife) => {
  expectWithin(toHalfLife(kind, value, 60), halfLife, 5e-8);
  expectRelative(fromHalfLife(kind, halfLife, 60), value, 1e-6);
});

test.each([30, 60, 120])("a converted factor keeps its feel at %d fps", (fps) => {
  const rate = rateFromHalfLife(toHalfLife("factorPerFrame", 0.1, 60));
  let gap = 500;
  for (let frame = 0; frame < fps / 2; frame++) gap = damp(gap, 0, rate, 1 / fps);
  expectWithin(gap, 21.195579, 1e-6);
});

test("a smooth time is a critically damped spring with omega = 2 / T", () => {
  const spring = new Spring({ halfLife: toHalfLife("smoothTime", 0.25), value: 1 });
  expectWithin(spring.toward(0, 0.25), 3 * Math.exp(-2), 1e-14);
});

test("Spring-It-On's half-life h is that of the envelope, with omega = 2 ln 2 / h", () => {
  const spring = new Spring({ halfLife: toHalfLife("springItOnHalfLife", 0.2), value: 1 });
  expectWithin(spring.toward(0, 0.2), (1 + 2 * Math.LN2) / 4, 1e-14);
});

test("extreme values convert to something from 0 up", () => {
  forAll(extremeSize, share, extremeSize.filter(Boolean), (size, part, fps) => {
    for (const [kind] of cases) {
      const value = { fractionPerSecond: part, factorPerFrame: part, speedTimesDelta: part * fps };
      expect(toHalfLife(kind, value[kind] ?? size, fps)).toBeGreaterThanOrEqual(0);
      expect(fromHalfLife(kind, size, fps)).toBeGreaterThanOrEqual(0);
    }
  });
});

test.each([
  [{ stiffness: 170, damping: 26 }, 0.128511, 0.997054],
  [{ stiffness: 300, damping: 20, mass: 2 }, 0.101263, 0.408248],
  [{ tension: 170, friction: 26 }, 0.128511, 0.997054],
  [{ tension: 300, friction: 20, mass: 2 }, 0.101263, 0.408248],
  [{ duration: 0.5, bounce: 0.3 }, 0.113641, 0.7],
  [{ duration: 0.5, bounce: -0.5 }, 0.227982, 2],
])("the spring %j has a half-life of %d and a damping ratio of %d", (spring, ...expected) => {
  expect(Object.values(toSpring(spring))).toEqual(
    expected.map((each) => expect.closeTo(each, 5.9)),
  );
});

test.each([
  [{ tension: 170 }, /^friction must/],
  [{ friction: 26 }, /^tension must/],
  [{ tension: 0, friction: 26 }, /^tension must/],
  [{ tension: 170, friction: 26, duration: 1 }, /^tension must be left out/],
])("the spring %j is refused in its own words", (spring, message) => {
  expect(() => toSpring(spring)).toThrow(message);
});

test("any spring converts to a tuning that Spring takes", () => {
  const above0 = extremeSize.filter(Boolean);
  forAll(above0, extremeSize, above0, share, (stiffness, damping, mass, part) => {
    const timed = [part, -part * 0.999].map((bounce) => ({ duration: damping, bounce }));
    for (const spring of [{ stiffness, damping, mass }, ...timed]) {
      expect(new Spring({ ...toSpring(spring), value: 0 }).toward(1, 0.1)).toBeGreaterThanOrEqual(
        0,
      );
    }
  });
});
