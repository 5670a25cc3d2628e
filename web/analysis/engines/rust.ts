// Rust with its own loop. Bevy and macroquad build on this.
import { call, commonCalls, same } from "./calls.js";
import type { Engine } from "./engine.js";

export const rust: Engine = {
  name: "rust",
  language: "rust",
  signs: [],
  habit:
    /\bfn \w|\blet mut\b|&mut\b|\bf(32|64)\b|\d_f(32|64)|\.powf\(|\)\.exp\(\)|\b(Vec[23]|Quat)::[a-zA-Z]/,
  usualClock: { text: "dt", unit: "s" },
  callbacks: [],
  registrations: [],
  loopWords: [],
  clocks: [[/\b(dt|delta(\(\))?)\.as_secs_f(32|64)\(\)$/, "s"]],
  timestamps: [],
  calls: [call(/\.(extend|with_[xyz])$/, 2, same, { effect: "limit" }), ...commonCalls],
  maths: { exp: "f32::exp", pow: "f32::powf", max: "f32::max", suffix: "" },
  doubleMaths: { exp: "f64::exp", pow: "f64::powf", max: "f64::max", suffix: "" },
};
