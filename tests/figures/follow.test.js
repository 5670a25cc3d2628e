import { expect, test } from "vitest";
import { Model } from "../../web/figures/follow/model.js";
import { figure } from "./helpers.js";

const { settings } = await figure("follow");

test.each([false, true])("with spring %s, track keeps the cameras closer than toward", (spring) => {
  const [toward, track] = Model.for(settings({ spring })).state.rows;
  expect(toward.widest).toBeGreaterThan(5 * track.widest);
});
