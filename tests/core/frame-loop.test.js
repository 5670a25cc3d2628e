// Glide and FixedStep.
import { Damper, FixedStep, Glide, lerp } from "dampkit";
import fc from "fast-check";
import { Vector3 } from "three";
import { describe, expect, test } from "vitest";
import {
  between,
  cuts,
  expectWithin,
  extreme,
  extremeSize,
  forAll,
  play,
  spreadOver,
} from "./helpers.js";

describe("Glide", () => {
  const flick = (options) => new Glide({ halfLife: 0.25, value: 0, velocity: 1000, ...options });

  test("a flick ends in the same place on any screen", () => {
    for (const dts of cuts(3)) {
      const glide = flick({ halfLife: 0.138549174 });
      play(dts, (dt) => glide.coast(dt));
      expectWithin(glide.value, 199.88, 0.005);
      expect([glide.settled, glide.velocity]).toEqual([true, 0]);
    }
  });

  test("a pause does not freeze it, or change where it is going", () => {
    const glide = flick();
    expectWithin(glide.destination, 360.67376, 1e-6);
    expectWithin(glide.coast(0.5), 270.50532, 1e-6);
    expectWithin(glide.destination, 360.67376, 1e-6);
    expect([glide.velocity, glide.settled]).toEqual([expect.closeTo(250, 10), false]);
  });

  test("a run-up is the same on any screen", () => {
    const end = (dts) => {
      const player = new Glide({ halfLife: 0.25, value: new Vector3() });
      play(dts, (dt) => player.steer([6, 0, 0], dt));
      return player.value.x;
    };
    expectWithin(end([1]), 3.97121, 1e-6);
    expect(spreadOver([[1], ...cuts(1)], end)).toBeLessThanOrEqual(1e-12);
  });

  test("every part of a long array stops at its destination", () => {
    const glide = flick({ value: new Float64Array(5000), velocity: 1000 });
    while (!glide.settled) glide.coast(0.5);
    expect([...new Set(glide.value)]).toEqual([expect.closeTo(250 / Math.LN2, 10)]);
    expect(glide.velocity.some(Boolean)).toBe(false);
  });

  test("the extremes of time and half-life", () => {
    expect([flick().coast(0), flick().coast(-1), flick({ halfLife: 0 }).coast(1)]).toEqual([
      0, 0, 0,
    ]);
    expectWithin(flick().coast(Infinity), 360.67376, 1e-6);
    expect(flick({ halfLife: 0 }).steer(3, 2)).toBe(6);
    const frictionless = flick({ halfLife: Infinity });
    expect([frictionless.coast(2), frictionless.destination]).toEqual([2000, Infinity]);
  });

  test("an error names its cause and changes nothing", () => {
    const glide = flick({ value: [0, 0] });
    expect(() => glide.steer([1], 1)).toThrow(/^velocity must/);
    expect(() => glide.coast()).toThrow(/^dt must/);
    expect(() => flick({ halfLife: -1 })).toThrow(/^halfLife must/);
    expect([glide.value, glide.velocity]).toEqual([
      [0, 0],
      [1000, 1000],
    ]);
  });

  test("extreme values stay finite", () => {
    forAll(
      extremeSize,
      extreme,
      extreme,
      fc.array(fc.tuple(extreme, extreme)),
      (halfLife, value, velocity, steps) => {
        const glide = new Glide({ halfLife, value, velocity });
        for (const step of steps) {
          expect([glide.steer(...step), glide.velocity].every(Number.isFinite)).toBe(true);
          expect(glide.destination).not.toBeNaN();
        }
      },
    );
  });
});

describe("FixedStep", () => {
  function stepsIn(options, dts) {
    const physics = new FixedStep(options);
    let steps = 0;
    const shares = dts.map((dt) => physics.advance(dt, () => steps++));
    expect(shares.every((share) => share >= 0 && share < 1)).toBe(true);
    return [steps, shares.at(-1)];
  }

  test("rounding never adds or drops a step", () => {
    forAll(fc.integer({ min: 1, max: 240 }), fc.integer({ min: 30, max: 360 }), (fps, screen) => {
      expect(stepsIn({ fps }, Array(screen).fill(1 / screen))).toEqual([fps, 0]);
    });
    expect(stepsIn({ fps: 60 }, Array(144 * 3600).fill(1 / 144))).toEqual([60 * 3600, 0]);
  });

  test("it returns what is left over, and drops time past maxSteps", () => {
    expect(stepsIn({ fps: 8 }, [0.25, -1, 0.03125])).toEqual([2, 0.25]);
    expect(stepsIn({ fps: 8 }, [60, 0.0625])).toEqual([8, 0.5]);
    expect(stepsIn({ fps: 8, maxSteps: 2 }, [Infinity])).toEqual([2, 0]);
  });

  test("by default it keeps up with any screen of 4 fps or more", () => {
    expect(stepsIn({ fps: 240 }, Array(24).fill(1 / 24))).toEqual([240, 0]);
    expect(stepsIn({ fps: 240 }, [1])).toEqual([60, 0]);
    expect(stepsIn({ fps: 1e300 }, [1])).toEqual([1e6, 0]);
  });

  test("a camera that tracks the blend of two steps does not shake", () => {
    const [physics, camera] = [
      new FixedStep({ fps: 60 }),
      new Damper({ halfLife: 0.05, value: 0 }),
    ];
    let [before, now] = [0, 0];
    const leads = Array.from({ length: 600 }, () => {
      const share = physics.advance(1 / 144, (dt) => {
        [before, now] = [now, now + 6 * dt];
      });
      const player = lerp(before, now, share);
      return player - camera.track(player, 1 / 144);
    });
    for (const lead of leads.slice(300)) expectWithin(lead, (6 * 0.05) / Math.LN2, 1e-9);
  });

  test("extreme values neither hang nor make a NaN", () => {
    forAll(extremeSize.filter(Boolean), fc.array(fc.oneof(extreme, between(0, 1))), (fps, dts) => {
      expect(stepsIn({ fps, maxSteps: 8 }, dts)[0]).toBeLessThanOrEqual(8 * dts.length);
    });
  });

  test("an error names its cause", () => {
    expect(() => new FixedStep({ fps: 0 })).toThrow(/^fps must/);
    expect(() => new FixedStep({ fps: 60, maxSteps: Infinity })).toThrow(/^maxSteps must/);
    expect(() => new FixedStep({ fps: 60 }).advance(1)).toThrow(/^step must/);
    expect(() => new FixedStep({ fps: 60 }).advance(NaN, () => {})).toThrow(/^dt must/);
  });
});
