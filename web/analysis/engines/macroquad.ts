import { rust } from "../languages/rust/index.js";
import type { Engine } from "./engine.js";

export const macroquad: Engine = {
  name: "macroquad",
  language: rust,
  packages: /^macroquad\b/,
  signs: ["get_frame_time", "next_frame"],
  usualClock: { text: "get_frame_time()", unit: "s" },
  nextFrame: /\bnext_frame\(/,
  occasion: /is_\w+_(pressed|released)/,
  clocks: [[/\bget_frame_time\(\)$/, "s"]],
  timestamps: [[/\bget_time\(\)$/, "s"]],
  clockFor: ({ imports }) =>
    imports(/^macroquad::prelude::\*/)
      ? { text: "get_frame_time()", unit: "s", needs: "get_frame_time" }
      : { text: "macroquad::time::get_frame_time()", unit: "s" },
  floats: { types: /^(Vec[234]|Quat)$/ },
  pointer: /\bmouse_(delta_position|wheel)\(/,
};
