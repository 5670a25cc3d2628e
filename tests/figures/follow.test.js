import { expect, test } from "vitest";
import { Model } from "../../web/figures/follow/model.js";
import { figure } from "./helpers.js";

const { settings } = await figure("follow");

test.each([false, true])("with spring %s, track keeps the cameras closer than toward", (spring) => {
  const [toward, track] = Model.for(settings({ spring })).state.rows;
  expect(toward.widest).toBeGreaterThan(5 * track.widest);
});

test("on even frames, cameras that track agree to within the path's curve", () => {
  const [, track] = Model.for(settings({ jitter: 0, halfLife: 0.15 })).state.rows;
  expect(track.widest).toBeLessThan(0.003);
});
