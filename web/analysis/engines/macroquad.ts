import type { Engine } from "./engine.js";
import { rust } from "./rust.js";

export const macroquad: Engine = {
  ...rust,
  name: "macroquad",
  signs: ["macroquad", "get_frame_time", "next_frame"],
  habit: /macroquad|get_frame_time|next_frame\(/,
  usualClock: { text: "get_frame_time()", unit: "s" },
  loopWords: ["next_frame"],
  clocks: [[/\bget_frame_time\(\)$/, "s"]],
  timestamps: [[/\bget_time\(\)$/, "s"]],
  clockFor: ({ imports }) => {
    const isImported =
      imports.length === 0 || imports.some((path) => /^macroquad::prelude::\*/.test(path));
    return { text: `${isImported ? "" : "macroquad::time::"}get_frame_time()`, unit: "s" };
  },
  occasion: /is_\w+_(pressed|released)/,
};
