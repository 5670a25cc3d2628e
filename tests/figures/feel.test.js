import { expect, test } from "vitest";
import { Model } from "../../web/figures/feel/model.js";
import { scene } from "../../web/figures/feel/scene.js";
import { figure, isFiniteThroughout, near } from "./helpers.js";

const { settings, locale } = await figure("feel");
const feel = (motion, given, previous) => Model.for(settings({ motion, ...given }), previous, true);
const verdictOf = ({ motion, run }) => motion.verdict(locale, run.halves, run.widest);
const ledge = 1.44;

/** The positions after each of that many frames of the display. */
const watch = (model, seconds, length) =>
  Array.from({ length }, () => {
    model.advance(seconds);
    return model.state.positions;
  });

test("the documented rate clears the ledge, and the documented ratio blows up", () => {
  expect(feel("jump", { fps: "83 84" }).state.positions).toEqual([0, ledge]);
  expect(verdictOf(feel("spring", { dampingRatio: 0.6 }))).toContain("apart");
  expect(verdictOf(feel("spring", { dampingRatio: 0.65 }))).toBe("30 fps blows up");
  const exact = feel("spring", { dampingRatio: 0.65, method: "exact" });
  expect(exact.state.positions).toEqual(near([0, 0], 2));
});

test.each([60, 144])(
  "on a %i Hz display, the slow half misses the ledge and the kart judders",
  (display) => {
    const jump = feel("jump");
    jump.tap(1);
    const heights = watch(jump, 1 / display, 0.75 * display);
    const highest = [0, 1].map((half) => Math.max(...heights.map((each) => each[half])));
    expect(highest).toEqual(near([4 / 3, 1.465], 2));
    expect(heights.at(-1)).toEqual([0, ledge]);
    expect(jump.isOver).toBe(true);

    const shake = (method) => {
      const places = watch(feel("physics", { method }), 1 / display, display / 4).flat();
      return Math.max(...places) - Math.min(...places);
    };
    expect(shake("naive")).toBeGreaterThan(0.2);
    expect(shake("exact")).toBeLessThan(1e-6);
  },
);

test.each(["naive", "exact"])("the %s list bounces at its end", (method) => {
  const model = feel("flick", { method, fps: "25 25" });
  // One flick takes an exact list only part of the way.
  if (method === "exact") {
    model.tap(-1);
    expect(watch(model, 0.1, 25).at(-1)).toEqual(near([4, 4], 1));
  }
  model.tap(-1);
  const seen = watch(model, 0.1, 25);
  expect(Math.min(...seen.flat())).toBeLessThan(0.9);
  expect(seen.at(-1)).toEqual(near([1, 1], 1));
  expect(model.isOver).toBe(true);
});

test("naive lists end far apart, flick after flick", () => {
  const model = feel("flick");
  for (const side of [1, 1, 1, -1, -1]) {
    model.tap(side);
    const [slow, fast] = watch(model, 0.1, 80).at(-1);
    expect(Math.abs(fast - 10)).toBeCloseTo(2.1, 0);
    expect(Math.abs(slow - fast)).toBeGreaterThan(5);
  }
});

test.each([
  ["jump", [{}]],
  ["flick", [{}]],
  ["spring", [{ dampingRatio: 0 }, { dampingRatio: 10 }]],
  ["physics", [{ physicsRate: 1 }, { physicsRate: 1000 }]],
])("the %s holds at both ends of every setting", (motion, ends) => {
  let model;
  for (const method of ["naive", "exact"]) {
    for (const fps of ["1 1000", "1000 1", "1 1"]) {
      for (const end of ends) {
        model = feel(motion, { method, fps, ...end }, model);
        for (const dt of [0.001, 1, 1, 1, 1, 1, 1, 1]) {
          model.advance(dt);
          expect(isFiniteThroughout(model, scene, locale), `${method} ${fps}`).toBe(true);
        }
        if (method === "exact") expect(model.state.widest, fps).toBeLessThan(1e-6);
      }
    }
  }
});
