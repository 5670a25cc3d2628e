import { expect, test } from "vitest";
import { simulate } from "../../web/figures/chase/model.js";
import { rowsOf } from "../../web/figures/chase/readout.js";
import { drawFootprints } from "../../web/stage/race/footprints.js";
import { blankSketch, figure, near } from "./helpers.js";

const { settings, locale } = await figure("chase");
const chase = (given) => simulate(settings(given), locale);
const verdictsOf = (given) => rowsOf(chase(given), locale).map(({ verdict }) => verdict);

test.each([
  [0, -3, -3, -3],
  [0.01, -2.4, -1.86, -2.729049623],
  [0.1, -1.374, 1.764653207, -0.77976315],
  [0.3, 0.675477066, 2.941813576, 1.5],
  [1.2, 2.864829603, 2.999999927, 2.9765625],
])("at %d s its state holds the known positions", (time, slow, fast, decay) => {
  const row = (label, ...positions) => ({
    label,
    positions: near(positions, 8),
    gap: expect.closeTo(positions[1] - positions[0], 8),
  });
  const rows = [
    row("Fixed factor", slow, fast),
    row("Decay", decay, decay),
    row("Fraction per second", decay, decay),
  ];
  expect(chase({ rows: "fixed decay fraction", time }).state).toEqual({ time, rows });
});

test("jitter is repeatable, and troubles only the inexact steps", () => {
  const rowsAt = (jitter) => chase({ rows: "scaled decay", jitter }).state.rows;
  const [scaled, decay] = rowsAt(1);
  expect(rowsAt(1)).toEqual([scaled, decay]);
  expect(decay.gap).toBeLessThan(1e-12);
  expect(rowsAt(0)[0].positions[0]).not.toBeCloseTo(scaled.positions[0], 3);
});

test("the exact sine and ball agree across frame rates, and the naive ones do not", () => {
  const rows = "sine ball sine-euler ball-euler";
  const [sine, ball, ...naive] = chase({ rows, fps: "15 144", time: 0.6 }).state.rows;
  expect(sine.positions).toEqual(near([6, 6], 9));
  expect(ball.positions).toEqual(near([3, 3], 9));
  for (const { gap } of naive) expect(gap).toBeGreaterThan(0.3);
});

test("no factor short of 1 reads as agreement", () => {
  const verdictAt = (factor) => verdictsOf({ rows: "fixed", hold: "", time: 0.1, factor })[0];
  for (let percent = 88; percent < 100; percent++) {
    expect(verdictAt(percent / 100)).not.toContain("0.00");
  }
  expect(verdictAt(1)).toBe("0.00 apart");
});

test("exact rows that have arrived still read as agreement", () => {
  const arrived = { rows: "decay spring friction", duration: 9, time: 9, jitter: 0.5 };
  for (const fps of ["30 144", "5 7 240"]) {
    for (const dampingRatio of [0.3, 0.9, 1]) {
      expect(verdictsOf({ ...arrived, fps, dampingRatio })).toEqual(Array(3).fill("0.00 apart"));
    }
  }
});

test("an overshoot is the verdict only if it is worse than the gap", () => {
  const verdictAt = (given) => verdictsOf({ rows: "scaled", ...given })[0];
  // One frame of 0.5 s covers 6 k dt = 13.86, and at 1 fps one of a second covers twice that.
  expect(verdictAt({ fps: "2 2", time: 0.5 })).toBe("7.86 too far");
  expect(verdictAt({ fps: "1 240", time: 1 })).toMatch(/^21\.7\d apart$/);
});

test("a hop joins one frame to the next, also over old footprints and after leaving the track", () => {
  const sketch = blankSketch(locale);
  const prints = [100, 110, 120, 110, 90, undefined, 50, 70];
  drawFootprints(sketch, { rate: 0, y: 0, prints, isBold: true });
  const hops = sketch.shapes.filter(({ kind }) => kind === "line");
  expect(hops.map(({ points }) => `${points[0][0]} to ${points.at(-1)[0]}`)).toEqual([
    "100 to 110",
    "110 to 120",
    "110 to 90",
    "50 to 70",
  ]);
});
