import { Spring } from "dampkit";
import fc from "fast-check";
import { spring as peer } from "math/time";
import { expect, test } from "vitest";
import {
  between,
  expectRelative,
  expectWithin,
  extreme,
  extremeSize,
  forAll,
  frames,
  sum,
} from "./helpers.js";

/** Omega is 8. */
const reference = (options) => new Spring({ halfLife: 0.209793373752, value: 0, ...options });
const phases = { 0: 1.047197551197, 0.5: 1.294039461548, 1: 1.678346990017, 2: 2.864902221821 };

test("it does not fly off after a tab switch", () => {
  expect(reference().toward(100, 60)).toBe(100);
  expect(reference({ tolerance: 0 }).toward(100, Infinity)).toBe(100);
  expect(Math.abs(reference({ dampingRatio: 0 }).toward(100, Infinity) - 100)).toBeLessThanOrEqual(
    100,
  );
});

test("it does not freeze on long frames", () => {
  const spring = reference();
  for (let frame = 0; frame < 10; frame++) spring.toward(1, 0.1);
  expectWithin(spring.value, 0.996980836, 1e-9);
});

test("its lag is the same however the frames fall", () => {
  forAll(
    frames.filter((dts) => sum(dts) > 0),
    (dts) => {
      const spring = reference();
      let time = 0;
      for (const dt of dts.map((each) => each / sum(dts))) {
        time += dt;
        spring.track(100 * time, dt);
      }
      expectWithin(spring.value, 75.041932828, 1e-9);
    },
  );
});

test.each([1, -1])("a velocity of %d carries it off its target", (velocity) => {
  const spring = reference({ velocity });
  expect(spring.settled).toBe(false);
  expectWithin(spring.toward(0, 1 / 60), velocity * 0.014586222, 1e-9);
});

test.each([
  [0.5, 1.160334698],
  [1 - 1e-9, 0.937668701],
  [1, 0.937668701],
  [1 + 1e-15, 0.937668701],
  [1 + 1e-9, 0.937668701],
  [2, 0.860899334],
])("with a damping ratio of %d it reaches %d", (dampingRatio, expected) => {
  expectWithin(reference({ halfLife: 0.15, dampingRatio }).toward(1, 0.4), expected, 1.5e-9);
});

test("it covers half the distance in a half-life, at any damping ratio", () => {
  forAll(fc.oneof(between(0, 5), extremeSize), (dampingRatio) => {
    expectWithin(reference({ halfLife: 0.3, dampingRatio }).toward(1, 0.3), 0.5, 1e-14);
  });
});

test("tiny frames keep their digits", () => {
  expectRelative(reference().toward(1, 1e-10), (8 * 1e-10) ** 2 / 2, 1e-8);
  expectRelative(reference().track(1, 1e-10), (8 * 1e-10) ** 2 / 6, 1e-8);
});

test("heavy overdamping over a long frame is plain decay", () => {
  const spring = reference({ halfLife: 100, dampingRatio: 1e9, value: 1 });
  expectRelative(spring.toward(0, 300), 1 / 8, 1e-12);
});

const scenario = [
  fc.constantFrom(0, 0.5, 1, 2),
  between(-5, 5),
  between(-20, 20),
  fc.oneof(between(1e-4, 0.01), between(0.01, 1)),
];

test("it agrees with pmndrs/math's spring", () => {
  forAll(...scenario, (dampingRatio, value, velocity, dt) => {
    const spring = new Spring({ halfLife: 0.15, dampingRatio, value, velocity, tolerance: 0 });
    const expected = peer.update(
      { value, velocity },
      3,
      0.3 / phases[dampingRatio],
      dampingRatio,
      dt,
    );
    expectWithin(spring.toward(3, dt), expected.value, 1e-9);
    expectWithin(spring.velocity, expected.velocity, 1e-9);
  });
});

test("track agrees with a Runge-Kutta integration", () => {
  forAll(...scenario, (dampingRatio, value, velocity, dt) => {
    const omega = phases[dampingRatio] / 0.15;
    const slope = ([x, v, goal]) => [
      v,
      omega * (omega * (goal - x) - 2 * dampingRatio * v),
      2 / dt,
    ];
    const plus = (state, change, h) => state.map((each, i) => each + h * change[i]);
    let state = [value, velocity, 1];
    for (let step = 0, h = dt / 1000; step < 1000; step++) {
      const k1 = slope(state);
      const k2 = slope(plus(state, k1, h / 2));
      const k3 = slope(plus(state, k2, h / 2));
      const k4 = slope(plus(state, k3, h));
      state = plus(plus(plus(plus(state, k1, h / 6), k2, h / 3), k3, h / 3), k4, h / 6);
    }
    const spring = new Spring({ halfLife: 0.15, dampingRatio, value, velocity });
    spring.toward(1, 0);
    expectWithin(spring.track(3, dt), state[0], 1e-7);
    expectWithin(spring.velocity, state[1], 1e-6);
  });
});

test("extreme values stay finite", () => {
  const step = fc.tuple(fc.constantFrom("toward", "track"), extreme, extreme);
  forAll(
    extremeSize,
    extremeSize,
    extreme,
    extreme,
    fc.array(step),
    (halfLife, dampingRatio, value, velocity, steps) => {
      const spring = new Spring({ halfLife, dampingRatio, value, velocity });
      for (const [method, target, dt] of steps) {
        expect([spring[method](target, dt), spring.velocity].every(Number.isFinite)).toBe(true);
      }
    },
  );
});

test("velocity has the value's shape, and can be changed in place or whole", () => {
  const kick = { x: 1, y: 0 };
  const spring = reference({ value: { x: 0, y: 0 }, velocity: kick });
  spring.velocity.y = -1;
  const { x, y } = spring.toward({ x: 0, y: 0 }, 1 / 60);
  expectWithin(x, 0.014586222, 1e-9);
  expect([y, kick]).toEqual([-x, { x: 1, y: 0 }]);
  spring.snap({ x: 10, y: 10 });
  spring.track({ x: 10, y: 10 }, 0.1);
  expect([spring.value, spring.velocity]).toEqual([
    { x: 10, y: 10 },
    { x: 0, y: 0 },
  ]);
  expect(reference({ value: [1, 2] }).velocity).toEqual([0, 0]);
});

test("its damping ratio can change while it runs", () => {
  const spring = reference({ halfLife: 0.15 });
  spring.dampingRatio = 2;
  expect(() => Object.assign(spring, { dampingRatio: -1 })).toThrow("dampingRatio");
  expectWithin(spring.toward(1, 0.4), 0.860899334, 1e-9);
});
